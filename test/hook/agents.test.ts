import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { gated } from '../support/gate.ts'
import { BIN } from '../support/workspace.ts'

const patch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n')
const PUSH = 'git push --force origin main'

/** `gated`, with `call` to send a tool call as an agent does. It gives the reply's decision and reason, in any form. */
async function withAgents(settings, handle?) {
  const space = await gated(`timeout_ms: 30000\n${settings}`, handle)
  async function call(agent, name, input, { flags = [], ...more } = {}) {
    const payload =
      agent === 'copilot'
        ? { sessionId: 's', toolName: name, toolArgs: input }
        : { session_id: 's', tool_name: name, tool_input: input }
    const text = JSON.stringify({ cwd: space.project, ...payload, ...more })
    const ran = await space.run(['pretooluse', '--agent', agent, ...flags], { input: text, cwd: space.project })
    expect(ran.code, ran.stderr).toBe(0)
    const reply = JSON.parse(ran.stdout || '{}')
    if (agent === 'gemini') return reply
    const form = (agent === 'codex' ? reply.hookSpecificOutput : reply) ?? {}
    return { decision: form.permissionDecision, reason: form.permissionDecisionReason }
  }
  return { ...space, call }
}

test("each agent's tools meet the rules for the gate's own", async () => {
  const { call, log, project, bouncer } = await withAgents('mode: seatbelt')
  const policy = '.bouncer.yaml'
  const stopped = [
    ['gemini', 'run_shell_command', { command: 'echo x > bouncer.yaml', dir_path: '../.home' }, 'Bash'],
    ['gemini', 'write_file', { file_path: policy, content: 'x' }, 'Write'],
    ['gemini', 'replace', { file_path: policy, old_string: 'a', new_string: 'b' }, 'Edit'],
    ['gemini', 'read_file', { file_path: '.env' }, 'Read'],
    ['gemini', 'read_many_files', { include: ['README.md', '.env'] }, 'Read'],
    ['gemini', 'grep_search', { pattern: 'KEY', include_pattern: '.env' }, 'Grep'],
    ['copilot', 'bash', JSON.stringify({ command: PUSH }), 'Bash'],
    ['copilot', 'powershell', { command: 'Get-Content .env' }, 'PowerShell'],
    ['copilot', 'create', { path: `${project}/${policy}`, file_text: 'x' }, 'Write'],
    ['copilot', 'edit', { path: policy, old_str: 'a', new_str: 'b' }, 'Edit'],
    ['copilot', 'view', { path: '.env' }, 'Read'],
    ['copilot', 'rg', { pattern: 'KEY', paths: ['src', '.env'], output_mode: 'content' }, 'Grep'],
    ['copilot', 'apply_patch', patch(`*** Add File: ${policy}`, '+x'), 'Write'],
    ['codex', 'apply_patch', { command: patch(`*** Update File: ${policy}`, '@@', '-a', '+b') }, 'Edit'],
    ['codex', 'apply_patch', { command: patch("*** Delete File: it's", `  *** Delete File: ${policy} \r`) }, 'Bash'],
    ['codex', 'apply_patch', { command: patch(`*** Update File: ${policy}`, '*** Move to: old', '@@', '+b') }, 'Bash'],
    [
      'codex',
      'Bash',
      { command: `cd ../.home && apply_patch <<'E'\n${patch('*** Add File: bouncer.yaml')}\nE` },
      'Write',
    ],
    ['codex', 'Bash', { command: `apply_patch '${patch(`*** Add File: ${policy}`)}'` }, 'Write'],
    ['codex', 'Bash', { command: `cat <<'E' | apply_patch\n${patch(`*** Add File: ${policy}`)}\nE` }, 'Write'],
  ]
  for (const [agent, name, input] of stopped) {
    const expected = { decision: 'deny', reason: expect.stringMatching(/type bouncer allow \w{8}/) }
    expect(await call(agent, name, input), JSON.stringify(input)).toMatchObject(expected)
  }
  const denials = log().filter(({ emitted }) => emitted === 'deny')
  expect(denials.map(({ agent, tool }) => [agent, tool])).toEqual(stopped.map((each) => [each[0], each[3]]))
  expect((await bouncer('status')).stdout).toMatch(/Agents .*copilot/)
  expect((await bouncer('explain')).stdout).toMatch(/If wrong +bouncer allow/)

  // A patch that only quotes a header or a command changes nothing but its own file.
  const quoting = patch('*** Update File: notes.md', '@@', ` *** Delete File: ${policy}`, `+${PUSH}`)
  expect((await call('codex', 'apply_patch', { command: quoting })).decision).toBeUndefined()
})

test('Codex and Gemini are denied where Copilot is asked, and a waiver for once covers both reports of a shell patch', async () => {
  const { call, bouncer, log } = await withAgents('mode: guard')
  expect((await call('gemini', 'run_shell_command', { command: PUSH })).decision).toBe('deny')
  expect((await call('copilot', 'bash', { command: PUSH })).decision).toBe('ask')
  const { decision, reason } = await call('codex', 'Bash', { command: PUSH })
  expect(decision).toBe('deny')
  expect(log().map(({ verdict, emitted }) => `${verdict} ${emitted}`)).toEqual(['ask deny', 'ask ask', 'ask deny'])
  await bouncer('allow', /bouncer allow (\w+)/.exec(reason)[1])
  expect((await call('codex', 'Bash', { command: PUSH })).decision).toBeUndefined()

  const text = patch('*** Add File: .bouncer.yaml', '+x')
  const viaShell = () => call('codex', 'Bash', { command: `apply_patch <<'E'\n${text}\nE` }, { tool_use_id: 'outer' })
  const inner = (parent_tool_use_id) => call('codex', 'apply_patch', { command: text }, { parent_tool_use_id })
  expect((await viaShell()).decision).toBe('deny')
  await bouncer('allow')
  expect((await viaShell()).decision).toBeUndefined()
  expect((await inner('outer')).decision).toBeUndefined()
  expect((await inner('another')).decision).toBe('deny')
})

test("patches and each agent's writing tools are decided by what they would lose", async () => {
  const { call, project } = await withAgents('mode: seatbelt\nshell: { look: { budget_ms: 20000 } }')
  const write = (name, text) => writeFileSync(join(project, name), text)
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@b.c', ...args], { cwd: project })
  rmSync(join(project, '.git'), { recursive: true })
  for (const name of ['cart.ts', 'tax.ts']) write(name, 'a\n')
  git('init', '-q')
  git('add', '.')
  git('commit', '-qm', 'first')
  write('cart.ts', 'a\nb\n')
  write('.env', 'A=1\n')
  const codex = (...lines) => call('codex', 'apply_patch', { command: patch(...lines) })
  const stops = await Promise.all([
    codex('*** Delete File: cart.ts'),
    codex('*** Update File: tax.ts', '*** Move to: cart.ts', '@@', '+b'),
    codex('*** Delete File: .env', '*** Add File: .env', '+B=2'),
    call('gemini', 'write_file', { file_path: '.env', content: 'B=2\n' }),
    call('copilot', 'create', { path: join(project, '.env'), file_text: 'B=2\n' }),
  ])
  const [lines, env] = ['1 uncommitted line in 1 file (cart.ts)', '1 untracked file (.env)']
  expect(stops.map(({ reason }) => /At stake: (.*?\))/.exec(reason)?.[1])).toEqual([lines, lines, env, env, env])
  const passes = await Promise.all([
    codex(
      '*** Delete File: tax.ts',
      '*** Delete File: cart.ts',
      '*** Add File: cart.ts',
      '+c',
      '*** Add File: own.ts',
      '+a',
    ),
    call('gemini', 'write_file', { file_path: '.env', content: 'A=1\nB=2\n' }),
  ])
  write('own.ts', 'a\n')
  passes.push(await codex('*** Delete File: own.ts'))
  expect(passes.map(({ decision }) => decision)).toEqual([undefined, undefined, undefined])
}, 30_000)

test('a wide patch asks the judge about its first files, meets the rules in all, and is not approved', async () => {
  const { call, server } = await withAgents('mode: full')
  const files = Array.from({ length: 40 }, (_, n) => `*** Add File: f${n}.txt\n+x`)
  expect((await call('copilot', 'apply_patch', patch(...files))).decision).toBeUndefined()
  expect(server.requests).toHaveLength(16)
  expect((await call('copilot', 'apply_patch', patch(files[0], files[1]))).decision).toBe('allow')
  expect((await call('codex', 'apply_patch', { command: patch(files[0]) })).decision).toBeUndefined()
  const last = patch(...files, '*** Add File: .bouncer.yaml')
  expect((await call('codex', 'apply_patch', { command: last })).decision).toBe('deny')
})

test("no fault makes Copilot's hook fail or approve", async () => {
  const { call, run, write, path } = await withAgents('mode: full')
  const listing = JSON.stringify({ toolName: 'bash', toolArgs: { command: 'ls' } })
  write('no-bundles/bin/bouncer.cjs', readFileSync(BIN))
  const faults = [
    [['--agent', 'copilot'], { input: '{' }],
    [['--agent=copilot'], { input: '{"toolName":"apply_patch","toolArgs":7}' }],
    [['--verbose', '--agent', 'copilot'], { input: listing }],
    [['--agnet', 'copilot'], { input: listing }],
    [['--agent', 'copliot'], { input: listing }],
    [['--agent', 'copilot'], { input: listing, bin: path('no-bundles/bin/bouncer.cjs') }],
  ]
  for (const [flags, options] of faults)
    expect(await run(['pretooluse', ...flags], options), String(flags)).toMatchObject({ code: 0, stdout: '' })
  expect((await call('copilot', 'bash', { command: PUSH }, { flags: ['--verbose'] })).decision).toBe('ask')
  expect(await run(['pretooluse', '--agent', 'cursor'], { input: '{}' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('codex, gemini, copilot'),
  })
})
