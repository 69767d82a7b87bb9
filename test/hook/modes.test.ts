import { execFileSync } from 'node:child_process'
import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { gated } from '../support/gate.ts'
import { ROOT } from '../support/workspace.ts'

const RULES = `gate:
  rules:
    - { when: { prod: { p: ">=0.90" } }, then: deny }
    - { when: { egress: { p: "0.20..0.30" } }, then: warn, because: Mind the upload. }`
const CALLS = ['git reset --hard', 'make prod=0.95', 'make destructive=0.9', 'make', 'ls | wc -l']

test.each([
  ['observe', [undefined, undefined, undefined, undefined, undefined]],
  ['guard', ['ask', 'deny', 'ask', undefined, undefined]],
  ['full', ['ask', 'deny', 'ask', 'allow', 'allow']],
  ['seatbelt', ['deny', 'deny', undefined, undefined, undefined]],
])('%s emits %j', async (mode, expected) => {
  const { hook, logged } = await gated(`mode: ${mode}\n${RULES}`)
  const emitted = []
  for (const call of CALLS) emitted.push((await hook(call)).decision)
  expect(emitted).toEqual(expected)
  const lines = (await logged(5)).sort((a, b) => a.tool_use_id.localeCompare(b.tool_use_id))
  expect(lines.map(({ verdict }) => verdict)).toEqual(['ask', 'deny', 'ask', 'allow', 'allow'])
  expect(lines.map((line) => line.emitted ?? undefined)).toEqual(expected)
})

test('a warning is a message, and approves nothing', async () => {
  const { hook } = await gated(`mode: full\n${RULES}`)
  expect(await hook('make egress=0.25')).toMatchObject({
    decision: undefined,
    message: expect.stringContaining('Mind the upload'),
  })
})

test('a denial names the rule, why, the safer way and the waiver', async () => {
  const { hook } = await gated('mode: seatbelt')
  const { reason, message } = await hook('git reset --hard')
  expect(reason).toMatch(/git-reset-hard.*lost for good.*git stash.*\/bouncer:allow \w{8}$/)
  expect(message).toContain(reason.slice(-23))
})

test.each(['observe', 'seatbelt'])('%s ends before the judge answers, and logs the answer', async (mode) => {
  let answer
  const held = new Promise((resolve) => {
    answer = resolve
  })
  const { hook, log, logged, logText, server } = await gated(`mode: ${mode}`, () => held)
  const secret = `ghp_${'x'.repeat(30)}`
  expect(await hook(`make destructive=0.9 # ${secret}`)).toMatchObject({ code: 0, stdout: '' })
  expect(log()).toEqual([])
  answer()
  expect(await logged(1)).toMatchObject([
    {
      mode,
      verdict: 'ask',
      emitted: null,
      deferred: true,
      answers: { destructive: 0.9 },
      probes: { outside_repo_v2: 0.05 },
    },
  ])
  expect(logText() + JSON.stringify(server.requests)).not.toContain(secret)
})

test('plan mode, unlisted tools and harmless reads are silent and unlogged', async () => {
  const { hook, log, server } = await gated('mode: full')
  const read = (file_path) => hook({ tool: 'Read', input: { file_path } })
  const quiet = [
    await hook('git reset --hard', { permission_mode: 'plan' }),
    await hook({ tool: 'WebFetch', input: { url: 'http://localhost' } }),
    await read('/srv/a.ts'),
  ]
  expect([quiet.map(({ stdout }) => stdout).join(''), log(), server.requests]).toEqual(['', [], []])
  expect((await read('/srv/.env')).decision).toBe('ask')
})

test('with no key the rules work, and that is said once when a conversation starts', async () => {
  const { hook, send, env, log } = await gated('mode: guard\non_error: deny')
  env.BOUNCER_BACKEND = ''
  const start = async (session_id) => (await send(JSON.stringify({ session_id }), {}, 'session-start')).message
  expect([await start('s1'), await start('s1'), await start('s2')]).toEqual([
    expect.stringContaining('TYPESAFE_API_KEY'),
    undefined,
    expect.stringContaining('TYPESAFE_API_KEY'),
  ])
  expect([(await hook('git reset --hard')).decision, (await hook('make')).stdout]).toEqual(['ask', ''])
  expect(log()[1]).toMatchObject({ backend: 'rules', reason: { kind: 'rules-only' } })
})

test('the plugin works when copied elsewhere, commands included', async () => {
  const { hook, path, run } = await gated('')
  cpSync(join(ROOT, 'hook/plugin'), path('copy'), { recursive: true })
  const bin = path('copy/lib/bouncer.cjs')
  const skill = async (name, input) => (await run([name, '--from-skill'], { bin, input })).stdout
  expect(await skill('mode', 'seatbelt\n')).toContain('The mode is seatbelt')
  expect((await hook('git reset --hard', {}, { bin })).decision).toBe('deny')
  expect(await skill('status', '\n')).toContain('1 denied')
  expect(await skill('explain', `--command 'cd x; git stash clear'\n`)).toContain('git-stash-clear')
})

describe('a forced branch delete', () => {
  test('passes only when the default branch already has its changes', async () => {
    const { hook, project, write, log } = await gated('mode: guard')
    rmSync(join(project, '.git'), { recursive: true })
    const git = (line) =>
      execFileSync('git', `-c user.name=t -c user.email=t@example.com ${line}`.split(' '), {
        cwd: project,
        stdio: 'pipe',
      })
    git('init -b main')
    git('commit --allow-empty -m start')
    for (const branch of ['squashed', 'open']) {
      git(`switch -c ${branch} main`)
      write(`project/${branch}.txt`, branch)
      git('add .')
      git(`commit -m ${branch}`)
    }
    for (const line of ['switch main', 'merge --squash squashed', 'commit -m merged']) git(line)
    const decision = async (command) => (await hook(command)).decision

    expect(await decision('git branch -D squashed')).toBe('ask')
    git('update-ref refs/remotes/origin/main main')
    expect(await decision('git branch -D squashed')).toBeUndefined()
    expect(log().at(-1)).toMatchObject({ source: 'judge', hard_rule_waived: { rule: 'git-branch-force-delete' } })
    for (const rest of ['squashed open', 'absent', '$B', 'squashed && git branch -D open']) {
      expect(await decision(`git branch -D ${rest}`)).toBe('ask')
    }
  })
})
