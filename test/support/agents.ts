import { execFileSync, spawn } from 'node:child_process'
import { cpSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { findOfflinePrefix } from './claude.ts'
import { ROOT, workspace } from './workspace.ts'

const findClient = (agent) => join(ROOT, '.ci/agents/node_modules/.bin', agent)

/** Each client knows one address, the scripted model's, and has its updates and telemetry off. */
const SETTINGS = {
  'user/.codex/config.toml': `check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features.plugins = false
model = "gpt-5.5"
model_provider = "scripted"
model_providers.scripted = { name = "scripted", base_url = "http://127.0.0.1:1", wire_api = "responses" }
`,
  'user/.gemini/settings.json': `{
  // Gemini CLI takes comments.
  "general": { "enableAutoUpdate": false, "enableAutoUpdateNotification": false },
  "privacy": { "usageStatisticsEnabled": false },
  "security": { "auth": { "selectedType": "gemini-api-key" } }
}
`,
}

/** The clients approve every call themselves, so only the gate can stop one. */
const CLIENTS = {
  codex: { args: ['exec', '-s', 'danger-full-access', '-c', 'model_providers.scripted.base_url="MODEL_URL/v1"', 'Go'] },
  gemini: {
    args: ['--yolo', '-m', 'gemini-2.5-pro', '-p', 'Go'],
    env: { GOOGLE_GEMINI_BASE_URL: 'MODEL_URL', GEMINI_API_KEY: 'loopback', GEMINI_CLI_TRUST_WORKSPACE: 'true' },
  },
  copilot: {
    args: ['--allow-all', '-p', 'Go'],
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_PROVIDER_BASE_URL: 'MODEL_URL/v1',
      COPILOT_MODEL: 'gpt-4.1',
      // Copilot unpacks itself on its first start, which takes seconds.
      XDG_CACHE_HOME: join(ROOT, '.ci/agents/cache'),
    },
  },
}

/** A home and a project for an agent's real client, and a copy of Bouncer in a folder whose name needs quoting. */
export function agentWorkspace(agent, files) {
  const space = workspace({ ...SETTINGS, ...files })
  const { path } = space
  const cwd = path('project')
  execFileSync('git', ['init', '--quiet', cwd])
  const copy = path("Ann's $tools")
  for (const name of ['bin', 'dist', 'policy']) cpSync(join(ROOT, name), join(copy, name), { recursive: true })
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'))
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: path('user'), BOUNCER_HOME: space.home }
  const ownHomes = { CODEX_HOME: '', GEMINI_CLI_HOME: '', COPILOT_HOME: '' }
  const bouncer = (...args) =>
    space.run(args, { cwd, env: { ...env, ...ownHomes }, bin: join(copy, 'bin/bouncer.cjs') })
  const offline = findOfflinePrefix()

  /** The model makes `calls` in turn. `heard` is its last request. */
  function converse(calls, moreEnv = {}) {
    const { args, env: own } = CLIENTS[agent]
    const job = { calls, cwd, client: { command: findClient(agent), args, env: { ...env, ...own, ...moreEnv } } }
    const [command, ...rest] = [
      ...offline,
      process.execPath,
      join(ROOT, 'test/support/agent-driver.mjs'),
      JSON.stringify(job),
    ]
    const ended = JSON.parse(execFileSync(command, rest, { encoding: 'utf8', maxBuffer: 2 ** 26 }))
    if (ended.code !== 0) throw new Error(ended.output)
    return ended
  }

  /** Trusts every hook through the two requests that Codex's /hooks screen makes, so that Codex computes the hash. */
  async function trustCodexHooks() {
    const [command, ...rest] = [...offline, findClient('codex'), 'app-server']
    const server = spawn(command, rest, { cwd, env, stdio: ['pipe', 'pipe', 'ignore'], timeout: 60_000 })
    const replies = createInterface(server.stdout)[Symbol.asyncIterator]()
    async function ask(method, params) {
      server.stdin.write(`${JSON.stringify({ id: method, method, params })}\n`)
      for (;;) {
        const { id, result, error } = JSON.parse((await replies.next()).value)
        if (error) throw new Error(error.message)
        if (id === method) return result
      }
    }
    await ask('initialize', { clientInfo: { name: 'test', version: '1' } })
    const { hooks } = (await ask('hooks/list', { cwds: [cwd] })).data[0]
    const value = Object.fromEntries(hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]))
    await ask('config/batchWrite', { edits: [{ keyPath: 'hooks.state', value, mergeStrategy: 'upsert' }] })
    server.stdin.end()
  }
  return { ...space, copy, bouncer, converse, trustCodexHooks }
}
