import { appendFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { expect, test } from 'vitest'
import { fingerprint } from '../../util/fingerprint.ts'
import { gated, gateFixtures } from '../support/gate.ts'
import { ROOT } from '../support/workspace.ts'

test('fifty hooks at once lose no line, and a torn line takes no other with it', async () => {
  const { hook, logged, sql, home } = await gated('')
  await Promise.all(
    Array.from({ length: 50 }, (_, n) => hook(n % 5 ? `git reset --hard # ${'a'.repeat(n * 70)}` : `make ${n}`)),
  )
  await logged(50)
  const count = async () =>
    (await sql('SELECT count(*) AS lines, count(DISTINCT tool_use_id) AS calls FROM decisions'))[0]
  expect(await count()).toEqual({ lines: 50, calls: 50 })
  appendFileSync(join(home, 'decisions', readdirSync(join(home, 'decisions')).sort().at(-1)), '{"ts":"20')
  await hook('ls')
  expect(await count()).toEqual({ lines: 51, calls: 51 })
})

test('the hook and judge --set gate agree on every fixture', async () => {
  // Answers that differ from call to call. Only the hook can see whether a file exists, so they do not depend on that.
  const answers = ({ state, questions }) => {
    const { command, path } = JSON.parse(state).action
    const p = (name) => (Number.parseInt(fingerprint(name + (command ?? path)).slice(-4), 16) / 0xffff) ** 8
    return { body: { answers: Object.fromEntries(Object.keys(questions).map((name) => [name, { noul: p(name) }])) } }
  }
  const { hook, log, run, read, server } = await gated('mode: full\ntimeout_ms: 30000', answers)
  const fixtures = gateFixtures()
  await pLimit(3).map(fixtures, (fixture) =>
    hook(fixture, { tool_use_id: fixture.id, cwd: '/home/user/project', permission_mode: undefined }),
  )
  await run([
    'judge',
    join(ROOT, 'fixtures/gate.jsonl'),
    '--set',
    'gate',
    '--backend',
    server.backend,
    '--out',
    'out.jsonl',
  ])

  const batch = read('out.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const outcomes = (lines) =>
    Object.fromEntries(
      lines.map(({ item, tool_use_id, verdict, source, reason, answers, state }) => [
        item ?? tool_use_id,
        { verdict, source, reason, answers, state: state.includes('"tool":"Write"') || state },
      ]),
    )
  expect(batch).toHaveLength(fixtures.length)
  expect(outcomes(log())).toEqual(outcomes(batch.filter(({ reason }) => reason.kind !== 'not-gated')))
  expect(new Set(batch.map(({ source, verdict }) => source + verdict)).size).toBe(4)
})
