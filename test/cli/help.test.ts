import { Command } from 'commander'
import { describe, expect, test } from 'vitest'
import { BOUNCER } from '../../cli/commands.ts'
import { messages, workspace } from '../support/workspace.ts'

const program = new Command()
for (const add of BOUNCER.commands) add(program, (run) => run)
const below = (parent, path = []) =>
  program
    .createHelp()
    .visibleCommands(parent)
    .filter((each) => each.name() !== 'help')
    .flatMap((each) => [{ path: [...path, each.name()], command: each }, ...below(each, [...path, each.name()])])

test('the overview fits a screen, and starts with the main five', async () => {
  const lines = (await workspace().run(['--help'])).stdout.trimEnd().split('\n')
  expect(lines.length).toBeLessThan(24)
  expect(lines.filter((line) => line.length > 80)).toEqual([])
  const explained = lines.flatMap((line) => /^ {2}(\w+) {2,}/.exec(line)?.[1] ?? [])
  expect(explained).toEqual(['judge', 'grep', 'calibrate', 'measure', 'sql'])
})

test("judge's help starts with the flags that most people need, and lists each flag once", async () => {
  const { stdout } = await workspace().run(['judge', '--help'])
  const flags = stdout.match(/(?<=^ {2})--[\w-]+/gm)
  expect(flags.slice(0, 6)).toEqual(['--ask', '--choose', '--scale', '--policy', '--fields', '--out'])
  expect(flags.toSorted()).toEqual(
    below(program)[0]
      .command.options.map(({ long }) => long)
      .toSorted(),
  )
})

test("each command's help has an example, whose flags it takes", async () => {
  const { run } = workspace()
  for (const { path, command } of below(program)) {
    const [, example = ''] = (await run([...path, '--help'])).stdout.split(/^Examples?:\n/m)
    expect(example, path.join(' ')).toContain(`bouncer ${path.join(' ')}`)
    const own = example.match(new RegExp(`bouncer ${path.join(' ')}\\b[^\\n&|]*`, 'g')).join(' ')
    const flags = own.replace(/(["']).*?\1/g, '').match(/--[\w-]+/g) ?? []
    if (path[0] !== 'openrouter') expect(command.options.map(({ long }) => long)).toEqual(expect.arrayContaining(flags))
  }
})

test.each([
  [['jugde'], 'judge'],
  [['judge', 'a.jsonl', '--backnd', 'mock'], '--backend'],
  [['judge', 'a.jsonl', '--set', 'contnet'], '"content"'],
  [['judge', 'a.jsonl', '--ask', 'Is it?', '--backend', 'mok'], '"mock"'],
  [['judge', 'a.jsonl', '--ask', 'Is it?', '--backend', 'mock', '--input-format', 'jsnl'], 'jsonl'],
  [['judge', 'a.jsonl', '--fail-on', 'deni'], 'mean "deny"'],
  [['sql', '--format', 'parqet'], 'mean "parquet"'],
  [['mode', 'seatblet'], 'mean "seatbelt"'],
  [['hooks', 'supervison'], 'mean "supervision"'],
  [['policy', 'chek'], 'check'],
  [['policy', 'check', 'mode.yaml'], 'did you mean "guard"?'],
  [['policy', 'check', 'p.yaml'], '"store_state"'],
])('%j gets the nearest match', async (args, nearest) => {
  const { run } = workspace({
    'a.jsonl': messages(1),
    'p.yaml': 'version: 1\nextends: default\nstore_sate: false\n',
    'mode.yaml': 'version: 1\nextends: default\nmode: gaurd\n',
  })
  expect(await run(args)).toMatchObject({ code: 1, stderr: expect.stringContaining(nearest) })
})

test("judging other items with the gate's questions, unasked, gets a warning", async () => {
  const { run } = workspace({ 'a.jsonl': messages(1), 'calls.jsonl': [{ tool: 'Bash', input: { command: 'make' } }] })
  const warns = async (...args) => (await run(['judge', ...args, '--backend', 'mock'])).stderr.includes('--ask')
  expect([await warns('a.jsonl'), await warns('a.jsonl', '--set', 'gate'), await warns('calls.jsonl')]).toEqual([
    true,
    false,
    false,
  ])
})

test('trust names the mode that will apply', async () => {
  const { run } = workspace()
  for (const args of [['mode', 'seatbelt'], ['init']]) await run(args)
  expect((await run(['trust'])).stdout).toContain('mode seatbelt')
})

describe('policy check', () => {
  test('passes the starter policy, and names its set', async () => {
    const { run } = workspace()
    await run(['init'])
    expect(await run(['policy', 'check', '--json'])).toMatchObject({
      code: 0,
      json: { ok: true, files: [{ sets: [{ name: 'triage', questions: 3, rules: 4 }], trusted: false }] },
    })
  })

  test('names a default that hides the rules after it', async () => {
    const { run } = workspace({
      'a.yaml':
        'version: 1\npolicies:\n  t:\n    questions: { q: { instructions: Spam? } }\n    rules:\n      - default: allow\n      - { when: { q: { p: ">0.5" } }, then: deny }\n',
    })
    expect(await run(['policy', 'check', 'a.yaml'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/a\.yaml:6.*put it last/),
    })
  })

  test('names the line of each fault, in every file', async () => {
    const { run } = workspace({
      'a.yaml':
        'version: 1\npolicies:\n  t:\n    questions: { spam: { instructions: Spam? } }\n    rules:\n      - { when: { spma: { p: ">0.5" } }, then: deny }\n',
      'b.yaml': 'version: 1\nextends: default\nbackend: embeded\n',
    })
    const { code, stderr } = await run(['policy', 'check', 'a.yaml', 'b.yaml'])
    expect(code).toBe(1)
    expect(stderr).toMatch(/a\.yaml:6.*"spam"[\s\S]*b\.yaml.*"embedded"/)
  })
})

describe('into a pipe', () => {
  test('no colour or cursor code is written', async () => {
    const { start } = workspace({ 'a.jsonl': messages(3) })
    const { stdout, stderr } = await start(['judge', 'a.jsonl', '--ask', 'Is it?', '--backend', 'mock', '--top', '2'])
      .done
    expect(stdout).toContain('Judged')
    expect(stdout + stderr).not.toContain('\x1b')
  })

  test.runIf(process.platform === 'linux')('output that cannot be written is an error', async () => {
    const { done } = workspace().start(['policy', 'schema'], { prefix: ['sh', '-c', 'exec "$@" >/dev/full', 'sh'] })
    expect(await done).toMatchObject({ code: 1, stderr: expect.stringContaining('ENOSPC') })
  })

  test('a reader that leaves early is no fault', async () => {
    const running = workspace().start(['sql', 'FROM range(10000000)', '--format', 'csv'])
    running.child.stdout.once('data', () => running.child.stdout.destroy())
    expect(await running.done).toMatchObject({ code: 0, stderr: '' })
  })
})

test.each([
  [['hello'], 'for other text, try --set content'],
  [['my draft.md', '--set', 'content'], 'no file is named "my draft.md"'],
])('check %j warns of a likely slip', async (args, warning) => {
  expect((await workspace().run(['check', ...args, '--backend', 'mock'])).stderr).toContain(warning)
})
