import { chmodSync, readFileSync } from 'node:fs'
import { Command } from 'commander'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openrouterCommand } from '../../cli/agent/openrouter.ts'
import { formatReply } from '../../hook/agents/claude-code/reply.ts'
import { createClaudeCodeReasoner } from '../../models/reasoners/claude-code.ts'
import { workspace } from '../support/workspace.ts'

const request = { state: '{}', questions: { spam: { type: 'noul', instructions: 'Spam?' } } }

function standIn(script, files = {}) {
  const { dir, path } = workspace({ claude: `#!/bin/sh\n${script}\n`, ...files })
  chmodSync(path('claude'), 0o755)
  return { path, env: { PATH: `${dir}:/usr/bin:/bin`, HOME: dir } }
}

function failing(result) {
  const printed = JSON.stringify({ type: 'result', subtype: 'success', is_error: true, ...result })
  const { env } = standIn('cat >/dev/null; cat "$HOME/result"; exit 1', { result: printed })
  const backend = createClaudeCodeReasoner({ timeoutMs: 10_000, env })
  onTestFinished(() => backend.close())
  return backend.ask(request)
}

test.each([
  [{ api_error_status: null, api_error: 'no_credential', result: 'x' }, 'auth', 'run'],
  [{ api_error_status: null, result: 'Not logged in · Please run /login' }, 'auth', 'run'],
  [{ api_error_status: 400, result: 'Credit balance is too low' }, 'billing', 'run'],
  [{ api_error_status: 402, result: 'API Error: 402' }, 'billing', 'run'],
  [{ api_error_status: 429, api_error: 'usage_limit_reached', result: 'x' }, 'billing', 'run'],
  [{ api_error_status: 429, result: "You've hit your weekly limit" }, 'billing', 'run'],
  [{ api_error_status: 404, result: "There's an issue with the selected model" }, 'invalid_request', 'run'],
  [{ api_error_status: 429, result: 'API Error: Request rejected (429)' }, 'unavailable', 'item'],
  [{ api_error_status: 400, result: 'Prompt is too long' }, 'invalid_request', 'item'],
])('the result %j is %s, of scope %s', async (result, kind, scope) => {
  await expect(failing(result)).rejects.toMatchObject({ kind, scope })
})

test('a failed call counts the tokens it used', async () => {
  const modelUsage = { haiku: { inputTokens: 20, outputTokens: 12 } }
  await expect(failing({ result: '{"answers": {"spam": false}}', modelUsage })).rejects.toMatchObject({
    billed: { inputTokens: 20, outputTokens: 12 },
  })
})

async function answering(variables, result = {}) {
  const printed = JSON.stringify({ type: 'result', result: '{"answers": {"spam": true}}', ...result })
  const { env, path } = standIn('cat >/dev/null; env >"$HOME/seen"; cat "$HOME/result"', { result: printed })
  const backend = createClaudeCodeReasoner({ timeoutMs: 10_000, env: { ...env, ...variables } })
  onTestFinished(() => backend.close())
  return { backend, reply: await backend.ask(request), seen: readFileSync(path('seen'), 'utf8') }
}

test.each([[{}], [{ ANTHROPIC_BASE_URL: 'https://api.anthropic.com' }]])(
  'the client does not get ANTHROPIC_API_KEY, with %j',
  async (variables) => {
    const { seen } = await answering({ ANTHROPIC_API_KEY: 'metered', CLAUDE_CODE_OAUTH_TOKEN: 'login', ...variables })
    expect(seen).not.toContain('metered')
    expect(seen).toContain('CLAUDE_CODE_OAUTH_TOKEN=login')
  },
)

test('a gateway gets its key, and the user is told', async () => {
  const { seen, backend } = await answering({ ANTHROPIC_API_KEY: 'own', ANTHROPIC_BASE_URL: 'https://gateway.example' })
  expect(seen).toContain('ANTHROPIC_API_KEY=own')
  expect(backend.caveat).toContain('ANTHROPIC_API_KEY')
})

test('a user with a key and no login is told how to use the key', async () => {
  const signedOut = answering({ ANTHROPIC_API_KEY: 'metered' }, { is_error: true, result: 'Not logged in' })
  await expect(signedOut).rejects.toThrow('--reasoning anthropic')
})

test("a reply has the client's cached tokens and price", async () => {
  const haiku = { inputTokens: 7, cacheReadInputTokens: 500, cacheCreationInputTokens: 30, outputTokens: 12 }
  const { reply } = await answering({}, { modelUsage: { haiku }, total_cost_usd: 0.002 })
  expect(reply).toMatchObject({ inputTokens: 537, cacheReadTokens: 500, cacheWriteTokens: 30, dollars: 0.002 })
})

test('openrouter leaves no other provider switched on', () => {
  const { env, path } = standIn('env >"$HOME/seen"')
  const switches = ['BEDROCK', 'MANTLE', 'ANTHROPIC_AWS', 'ANTHROPIC_GOOGLE_CLOUD', 'GATEWAY'].map(
    (name) => `CLAUDE_CODE_USE_${name}`,
  )
  onTestFinished(() => void vi.unstubAllEnvs())
  for (const [name, value] of Object.entries({ ...env, OPENROUTER_API_KEY: 'k' })) vi.stubEnv(name, value)
  for (const name of switches) vi.stubEnv(name, '1')
  const program = new Command()
  openrouterCommand(program, (run) => (args) => run({ env: process.env }, args))
  program.parse(['openrouter'], { from: 'user' })
  const seen = readFileSync(path('seen'), 'utf8')
  expect(switches.filter((name) => seen.includes(name))).toEqual([])
})

test("a hook's message keeps under the client's limit once it is escaped", () => {
  expect(formatReply({ message: '\u001b'.repeat(3000) }, { name: 'Stop' }).systemMessage.length).toBeLessThan(10_000)
})
