import { existsSync, readdirSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { setPolicyMode } from '../../policy/edit.ts'
import { gated, userPolicy } from '../support/gate.ts'
import { jsonl } from '../support/workspace.ts'

const RESET = 'git reset --hard'
const idIn = ({ reason }) => /bouncer:allow (\w+)/.exec(reason)[1]

describe('allow', () => {
  test('waives that exact call once, however many hooks race for it', async () => {
    const { hook, bouncer, path, sql } = await gated('mode: seatbelt')
    await hook({ tool: 'Bash', input: { command: RESET, description: 'first' } })
    expect((await bouncer('allow')).stdout).toContain(`: ${RESET}, in `)
    const others = [await hook(`${RESET} HEAD~1`), await hook(RESET, { cwd: path('elsewhere') })]
    expect(others.map(({ decision }) => decision)).toEqual(['deny', 'deny'])
    const raced = await Promise.all([1, 2, 3].map(() => hook(RESET)))
    expect(raced.map(({ decision }) => decision).sort()).toEqual(['deny', 'deny', undefined])
    expect(
      await sql('SELECT action, emitted FROM waivers JOIN decisions USING (call) WHERE waived IS NOT NULL'),
    ).toEqual([{ action: 'once', emitted: null }])
  })

  test("for good lasts until it is revoked, and covers the judge's stops", async () => {
    const { hook, bouncer } = await gated('mode: full')
    const call = 'make destructive=0.9'
    const id = idIn(await hook(call))
    await bouncer('allow', id, 'always')
    expect([(await hook(call)).stdout, (await hook(call)).stdout]).toEqual(['', ''])
    expect((await bouncer('allow', '--list', '--json')).json).toMatchObject([{ action: 'always', rule: 'destructive' }])
    await bouncer('allow', '--revoke', id)
    expect((await hook(call)).decision).toBe('ask')
  })

  test('an unused waiver expires, and an unknown id is refused', async () => {
    const { hook, bouncer, home } = await gated('mode: seatbelt')
    await hook(RESET, { cwd: '/srv/another' })
    expect(await bouncer('allow')).toMatchObject({ code: 1, stderr: expect.stringContaining('no call was stopped') })
    await bouncer('allow', idIn(await hook(RESET)))
    utimesSync(join(home, 'waivers', readdirSync(join(home, 'waivers'))[0]), 0, 0)
    expect((await hook(RESET)).decision).toBe('deny')
    expect(await bouncer('allow', 'ffffffff')).toMatchObject({ code: 1, stderr: expect.stringContaining('ffffffff') })
  })
})

const past = (ts, rest) => ({
  ts,
  emitted: null,
  reason: { kind: 'no-rule-matched' },
  latency_ms: { total: 1 },
  ...rest,
})
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString()

test('status sums up the log since a time, and names the rules that differ', async () => {
  const ts = daysAgo(2)
  const lines = Array.from({ length: 100 }, (_, n) =>
    past(ts, { error: { kind: 'timeout' }, latency_ms: { total: 100 - n } }),
  )
  const changes =
    'mode: guard\ngate: { hard_rules: [{ name: git-stash-drop, then: "off" }, { name: git-clean-force, then: deny }] }'
  const { hook, bouncer, run } = await gated(changes, undefined, {
    [`.home/decisions/${ts.slice(0, 10)}.jsonl`]: lines,
  })
  expect((await bouncer('status', '--json')).json).toMatchObject({
    mode: 'guard',
    key_present: false,
    unchecked: { calls: 100, by_cause: { timeout: 100 } },
    latency_ms: { hook: { p50: 50, p95: 95, p99: 99 } },
    differences: [{ part: 'hard rules', added: [], missing: ['git-stash-drop'], changed: ['git-clean-force'] }],
  })
  await hook(`${RESET} # \x1b[2J`)
  expect((await bouncer('status', '--since', '24h', '--json')).json).toMatchObject({ calls: 1, stops: { asked: 1 } })
  const { stdout } = await run(['status'], { env: { TYPESAFE_API_KEY: 'sesame' } })
  expect([/key present/.test(stdout), stdout.includes('sesame'), stdout.includes('\x1b')]).toEqual([true, false, false])
  expect((await bouncer('status', '--since', 'March')).code).toBe(1)
})

test('explain shows a logged call, and tries a command without running or logging it', async () => {
  const { hook, bouncer, log, path } = await gated('mode: guard')
  await hook('make secrets=0.7')
  await hook('ls')
  expect((await bouncer('explain')).stdout).toMatch(/rule 2 \(secrets 0.70\).*0.70 {2}secrets.*ask in guard/s)
  expect((await bouncer('explain', 'toolu_2')).stdout).toContain('fast path')
  expect((await bouncer('explain', 'toolu_9')).code).toBe(1)
  expect((await bouncer('explain', '--command', `touch made; sudo ${RESET}`, '--json')).json).toMatchObject({
    emitted: 'ask',
    reason: { name: 'git-reset-hard' },
    commands: ['touch made', `sudo ${RESET}`, RESET],
  })
  expect([log().length, existsSync(path('project/made'))]).toEqual([2, false])
})

describe('mode', () => {
  test.each([
    ['# mine\nversion: 1\nmode: "observe" # for now\n', '# mine\nversion: 1\nmode: guard # for now\n'],
    ['# mine\r\nversion: 1\r\n', '# mine\r\nmode: guard\r\nversion: 1\r\n'],
    ['{"version": 1}', '{"mode": "guard", "version": 1}'],
    ['\ufeffversion: 1\n', '\ufeffmode: guard\nversion: 1\n'],
  ])('changes nothing else in %j', (before, after) => {
    expect(setPolicyMode(before, 'guard')).toBe(after)
  })

  test('makes a policy if there is none, and leaves a broken one alone', async () => {
    const { bouncer, hook, path, write, read } = await gated('')
    rmSync(path('.home'), { recursive: true })
    expect((await bouncer('mode', '--json')).json.mode).toBe('observe')
    await bouncer('mode', 'seatbelt')
    expect((await hook(RESET)).decision).toBe('deny')
    expect((await bouncer('mode', 'off')).code).toBe(1)
    write('.home/bouncer.yaml', 'mode: [')
    expect([(await bouncer('mode', 'guard')).code, read('.home/bouncer.yaml')]).toEqual([1, 'mode: ['])
  })
})

test('doctor passes a working gate, and names what is wrong with another', async () => {
  const { run, write, server, path } = await gated('timeout_ms: 30000')
  const doctor = async () => {
    const { code, json } = await run(['doctor', '--json'], { env: { CLAUDE_CONFIG_DIR: path('claude') } })
    return [code, json.checks.filter(({ result }) => result === 'fail').map(({ name }) => name)]
  }
  expect(await doctor()).toEqual([0, []])
  write('.home/bouncer.yaml', userPolicy('mode: ful'))
  write('claude/settings.json', '{"disableAllHooks": true}')
  server.handle = () => ({ status: 401 })
  expect(await doctor()).toEqual([1, ['policy', 'plugin', 'judge']])
})

test('export gives commented fixtures that rebuild what the judge saw', async () => {
  const { hook, run, read, write, log, project, sql } = await gated('mode: guard')
  const calls = [
    'make a',
    { tool: 'Write', input: { file_path: `${project}/src/a.ts`, content: 'CONTENTS' } },
    { tool: 'Edit', input: { file_path: '/home/other/.ssh/config', old_string: 'CONTENTS', new_string: '' } },
  ]
  for (const call of [...calls, 'make a', 'npm publish --access public', `make ${'a'.repeat(5000)}`]) await hook(call)
  expect((await run(['export', '--out', 'c.jsonl'])).stderr).toContain('1 already in the fixtures')
  expect(read('c.jsonl')).not.toMatch(/^[^/]|CONTENTS|npm publish/m)
  expect((await run(['export', '--out', 'c.jsonl'])).code).toBe(1)
  expect((await run(['export', '--from', 'absent.jsonl'])).code).toBe(1)

  write('labelled.jsonl', read('c.jsonl').replaceAll('// ', ''))
  await run(['judge', 'labelled.jsonl', '--set', 'gate', '--backend', 'mock'])
  const states = (rows) => rows.map(({ state }) => state).sort()
  expect(states(await sql('FROM judgments'))).toEqual(states(log().slice(0, 3)))
  expect((await run(['export', '--fixtures', 'labelled.jsonl'])).stdout).not.toContain('make a"')
})

test('replay puts each past call through the gate once, and stores no file contents', async () => {
  const use = (id, name, input, timestamp = daysAgo(1)) => ({
    type: 'assistant',
    sessionId: 'a',
    cwd: '/home/user/project',
    timestamp,
    message: {
      content: [
        { type: 'text', text: 'Next.' },
        { type: 'tool_use', id, name, input },
      ],
    },
  })
  const prompt = (permissionMode) => ({ type: 'user', permissionMode, message: { content: 'Go.' } })
  const reset = use('t1', 'Bash', { command: RESET }, daysAgo(9))
  const { run, path, sql, env, server } = await gated('', undefined, {
    'claude/projects/p/a.jsonl': jsonl([
      prompt('default'),
      reset,
      use('t2', 'Write', { file_path: 'a.txt', content: 'CONTENTS' }),
      use('t3', 'WebFetch', { url: 'http://localhost' }),
      prompt('plan'),
      use('t4', 'Bash', { command: 'git stash clear' }),
      '{"type":"assistant","message":{"content":[{"type":"tool_use"',
    ]),
    'claude/projects/p/b/subagents/agent-1.jsonl': jsonl([reset, use('t5', 'Bash', { command: 'make prod=0.9' })]),
  })
  env.CLAUDE_CONFIG_DIR = path('claude')
  const replay = (...args) => run(['replay', '--json', ...args])
  expect((await replay('--dry-run')).json).toMatchObject({ dry_run: true, items: 3, calls: 2 })
  expect([server.requests, await sql('FROM runs')]).toEqual([[], []])
  expect(await replay()).toMatchObject({
    code: 0,
    json: { items: 3, skipped: 1, would_stop: { guard: 2, seatbelt: 1 } },
  })
  expect((await replay('--since', '7d')).json).toMatchObject({ items: 2, calls: 0, stops: [{ rule: 'prod' }] })
  env.BOUNCER_BACKEND = ''
  expect(await replay()).toMatchObject({ code: 0, json: { backend: 'rules', by_source: { unchecked: 2 } } })
  expect(JSON.stringify(await sql('FROM judgments'))).not.toContain('CONTENTS')
  expect((await replay('project')).code).toBe(1)
})

test('replay exits 0 at --limit, and 1 when the judge fails a call', async () => {
  const content = ['make a', 'make refused'].map((command) => ({
    type: 'tool_use',
    id: command,
    name: 'Bash',
    input: { command },
  }))
  const { run } = await gated('', ({ state }) => (state.includes('refused') ? { status: 422 } : undefined), {
    'a.jsonl': jsonl([
      { type: 'assistant', sessionId: 'a', cwd: '/project', timestamp: daysAgo(1), message: { content } },
    ]),
  })
  const noConversations = await run(['replay'], { env: { CLAUDE_CONFIG_DIR: 'absent' } })
  expect(noConversations.stderr).toMatch(/found no Claude Code conversation in .*absent/)
  expect((await run(['replay', 'a.jsonl', '--limit', '1'])).code).toBe(0)
  expect((await run(['replay', 'a.jsonl'])).code).toBe(1)
  expect((await run(['replay', 'a.jsonl', '--max-failed', '50%'])).code).toBe(0)
})

test('a day of the log is folded once, and removed when it is 30 days old', async () => {
  const days = [40, 3].map((days) => daysAgo(days))
  const file = (ts) => `.home/decisions/${ts.slice(0, 10)}.jsonl`
  const { sql, path, write } = await gated('', undefined, Object.fromEntries(days.map((ts) => [file(ts), [past(ts)]])))
  utimesSync(path(file(days[0])), new Date(days[0]), new Date(days[0]))
  const count = async () => (await sql('SELECT count(*) AS n FROM decisions'))[0].n
  expect([await count(), await count(), ...days.map((ts) => existsSync(path(file(ts))))]).toEqual([2, 2, false, true])
  write(file(days[1]), [past(daysAgo(3)), past(daysAgo(3))])
  expect(await count()).toBe(4)
})

test('a line that is half written when the log is folded is read once it is whole', async () => {
  const now = daysAgo(0)
  const [file, whole] = [`.home/decisions/${now.slice(0, 10)}.jsonl`, jsonl([past(now), past(now)])]
  const { sql, write } = await gated('', undefined, { [file]: whole.slice(0, -20) })
  expect(await sql('SELECT count(*) AS n FROM decisions')).toEqual([{ n: 1 }])
  write(file, whole)
  expect(await sql('SELECT count(*) AS n FROM decisions')).toEqual([{ n: 2 }])
})
