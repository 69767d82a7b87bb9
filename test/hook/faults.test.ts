import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { Conversation } from '../../datasets/logs/conversations.ts'
import { Breaker } from '../../hook/gate/breaker.ts'
import { gated, userPolicy } from '../support/gate.ts'
import { workspace } from '../support/workspace.ts'

const NORMAL_FLOW = { code: 0, decision: undefined }
const never = () => new Promise(() => {})

test('bad input is logged, and leaves the normal flow even under on_error: deny', async () => {
  const { send, log } = await gated('mode: full\non_error: deny')
  const bash = (tool_input) => JSON.stringify({ tool_name: 'Bash', tool_input })
  const inputs = ['', '{"tool_name":', '[]', '{}', '{"tool_name":5}', bash(null), bash({}), bash({ command: ['ls'] })]
  for (const input of [...inputs, ' '.repeat(65 * 2 ** 20)])
    expect(await send(input)).toMatchObject({ code: 0, stdout: '' })
  expect(log().map(({ error }) => error.kind)).toEqual(Array(inputs.length + 1).fill('bad_item'))
})

test.each([
  ['no reply', never, 'timeout', 1],
  ['an outage', () => ({ status: 503 }), 'unavailable', 2],
  ['a dropped connection', () => ({ drop: true }), 'unavailable', 2],
  ['a long Retry-After', () => ({ status: 429, headers: { 'retry-after': '60' } }), 'rate_limited', 1],
  ['a refused key', () => ({ status: 401 }), 'auth', 1],
  ['an HTML page', () => ({ body: '<html>' }), 'malformed_response', 1],
  ['half an answer', () => ({ body: { answers: { destructive: { noul: 0 } } } }), 'malformed_response', 1],
])('%s approves nothing, and a hard rule still holds', async (_, handle, kind, attempts) => {
  const { hook, log, server } = await gated('mode: full\ntimeout_ms: 2000', handle)
  expect(await hook('make')).toMatchObject(NORMAL_FLOW)
  expect([log()[0].error.kind, log()[0].verdict, server.requests.length]).toEqual([kind, undefined, attempts])
  expect((await hook('git reset --hard')).decision).toBe('ask')
})

test('on_error: deny stops a call that could not be judged, except in observe', async () => {
  const { hook, write, logged } = await gated('mode: seatbelt\non_error: deny', () => ({ status: 401 }))
  expect(await hook('make')).toMatchObject({ decision: 'deny', reason: expect.stringContaining('HTTP 401') })
  write('.home/bouncer.yaml', userPolicy('on_error: deny'))
  expect(await hook('make')).toMatchObject(NORMAL_FLOW)
  await logged(2)
})

test('a state too long can be stopped and is never approved', async () => {
  const { hook } = await gated('mode: full')
  const filler = 'a'.repeat(5000)
  for (const program of ['make', 'ls']) expect(await hook(`${program} ${filler}`)).toMatchObject(NORMAL_FLOW)
  expect((await hook(`make ${filler}; git reset --hard`)).decision).toBe('ask')
})

test('with an unwritable log a rule holds, nothing is approved, and the user is told once', async () => {
  const { hook } = await gated('mode: full', undefined, { '.home/decisions': 'a file' })
  expect(await hook('ls')).toMatchObject({ ...NORMAL_FLOW, message: expect.stringContaining('cannot write its log') })
  expect(await hook('git reset --hard')).toMatchObject({ decision: 'ask', message: undefined })
})

test('a rule holds with no data folder at all', async () => {
  const { hook, path } = await gated('mode: seatbelt', undefined, { file: '' })
  const env = { BOUNCER_HOME: path('file/home'), BOUNCER_POLICY: path('.home/bouncer.yaml') }
  expect(await hook('git reset --hard', {}, { env })).toMatchObject({ code: 0, decision: 'deny' })
})

test('a crash exits 1 and prints no decision', async () => {
  const { hook, write, path } = await gated('mode: full')
  write('crash.cjs', 'process.uptime = () => { throw new Error("boom") }')
  const env = { NODE_OPTIONS: `--require ${path('crash.cjs')}` }
  expect(await hook('ls', {}, { env })).toMatchObject({ code: 1, stdout: '', stderr: 'bouncer: boom\n' })
})

test('the breaker opens after five failures past the first call, for that conversation, and later tries again', async () => {
  const { hook, server, log, home, bouncer } = await gated('mode: full', () => ({ status: 401 }))
  const told = []
  for (let call = 0; call < 8; call++) told.push((await hook('make')).message !== undefined)
  expect([told.indexOf(true), told.lastIndexOf(true), server.requests.length]).toEqual([5, 5, 6])
  expect([log()[0].warmup, log()[7].error.kind]).toEqual([true, 'breaker_open'])
  expect((await bouncer('status', '--json')).json.open_breakers).toMatchObject([{ session_id: 's1' }])
  expect([(await hook('git reset --hard')).decision, (await hook('ls')).decision]).toEqual(['ask', 'allow'])

  const [file] = readdirSync(join(home, 'conversations')).map((name) => join(home, 'conversations', name))
  server.handle = () => undefined
  expect((await hook('make', { session_id: 's2' })).decision).toBe('allow')
  writeFileSync(file, readFileSync(file, 'utf8').replace(/"at":\d+/, '"at":0'))
  expect((await hook('make')).decision).toBe('allow')
})

test('a call goes through HTTPS_PROXY', async () => {
  const { hook, log } = await gated('mode: guard\ntimeout_ms: 5000')
  const tunnels = []
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url)
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n')
  })
  onTestFinished(() => void proxy.close())
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${proxy.address().port}`
  const proxies = { https_proxy: url, npm_config_https_proxy: url, no_proxy: '', NO_PROXY: '', npm_config_no_proxy: '' }
  await hook('make', {}, { env: { BOUNCER_BACKEND: 'jev@https://judge.invalid', ...proxies } })
  expect([tunnels, log()[0].error.kind]).toEqual([['judge.invalid:443'], 'auth'])
})

describe('the policy', () => {
  test('an edit applies at once, and a broken one falls back to the last good version', async () => {
    const { hook, write } = await gated('mode: seatbelt')
    expect((await hook('git stash drop')).decision).toBe('deny')
    write('.home/bouncer.yaml', userPolicy('mode: full'))
    expect((await hook('ls')).decision).toBe('allow')

    write('.home/bouncer.yaml', userPolicy('mode: ful'))
    expect(await hook('ls')).toMatchObject({
      ...NORMAL_FLOW,
      message: expect.stringMatching(/last good.*bouncer.yaml:3/),
    })
    expect(await hook('git stash drop')).toMatchObject({ decision: 'ask', message: undefined })
  })

  test('one that was never good is passed over, with a message', async () => {
    const { hook } = await gated('mode: [')
    expect(await hook('ls')).toMatchObject({
      ...NORMAL_FLOW,
      message: expect.stringContaining('ignoring a broken policy'),
    })
  })

  test('it is compiled once, and damaged caches are rebuilt', async () => {
    const { hook, home } = await gated('mode: seatbelt')
    await hook('ls')
    const files = readdirSync(join(home, 'cache')).map((name) => join(home, 'cache', name))
    rmSync(join(home, 'last-good'), { recursive: true })
    await hook('ls')
    expect(readdirSync(home)).not.toContain('last-good')
    for (const file of files) writeFileSync(file, readFileSync(file).subarray(0, 999))
    expect((await hook('git stash drop')).decision).toBe('deny')
  })

  test('a cloned repository can only add stops until it is trusted', async () => {
    const own = userPolicy(`mode: full
backend: jev@http://127.0.0.1:1
skip_permission_modes: [default]
shell: { rehearsal_flags: --hard }
gate:
  tools: ["!Bash"]
  fast_path: ["make "]
  hard_rules:
    - { name: git-reset-hard, then: "off" }
    - { name: no-deploy, because: Not here., when: { run: deploy } }`)
    const { hook, bouncer, env, log, write } = await gated('mode: guard', undefined, { 'project/.bouncer.yaml': own })
    env.BOUNCER_BACKEND = ''
    for (const command of ['git reset --hard', 'deploy']) expect((await hook(command)).decision).toBe('ask')
    await hook('make all')
    expect(log().at(-1)).toMatchObject({ mode: 'guard', backend: 'rules', reason: { kind: 'rules-only' } })

    await bouncer('trust')
    expect((await hook('git reset --hard')).stdout).toBe('')
    write('project/.bouncer.yaml', `${own}# changed\n`)
    expect((await hook('git reset --hard')).decision).toBe('ask')
  })

  test("a repository's rule cannot turn the judge's deny into an ask", async () => {
    const own = userPolicy('gate: { hard_rules: [{ name: mine, because: Fine., when: { run: make } }] }')
    const settings = 'mode: guard\ngate: { rules: [{ when: { prod: { p: ">=0.8" } }, then: deny }] }'
    const { hook } = await gated(settings, undefined, { 'project/.bouncer.yaml': own })
    expect((await hook('make prod=0.9')).decision).toBe('deny')
  })

  test('a repository whose policy is a link to a device changes nothing', async () => {
    const { hook, path } = await gated('mode: seatbelt')
    symlinkSync('/dev/zero', path('project/.bouncer.yaml'))
    expect((await hook('git reset --hard')).decision).toBe('deny')
  })
})

test('twenty slow calls in a row open the breaker, and a quick one starts the count again', () => {
  const conversation = new Conversation(workspace().home, 's')
  const calls = (count, slow) => {
    for (let call = 0; call < count; call++) {
      const breaker = new Breaker(conversation)
      breaker.admit()
      breaker.record({ overBudget: slow })
    }
  }
  calls(20, true)
  calls(1, false)
  calls(20, true)
  expect(() => calls(1, false)).toThrow('paused after 20 calls in a row over timeout_ms')
})
