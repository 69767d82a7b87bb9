import { expect, test } from 'vitest'
import { cascading, rowsOf } from '../support/cascade.ts'
import { until } from '../support/workspace.ts'

const listShown = ({ stderr }) => [...stderr.matchAll(/^│ (.*)/gm)].map(([, text]) => text)

test('a sitting asks each text once, undoes, and resumes with what is left', async () => {
  const { run, asking, sql } = await cascading({
    'in.jsonl': rowsOf('a p=0.5', 'a p=0.5', 'sure p=0.01', 'b p=0.5', 'c p=0.5'),
  })
  const sit = (input) => run(['judge', 'in.jsonl', ...asking, '--reasoning', 'me', '--json'], { input })
  const first = await sit('yunq')
  expect(first.json).toMatchObject({ items: 5, stopped_because: 'interrupted', sitting: { answered: 1 } })
  expect(first.json.corrected).toBeGreaterThan(0)
  const [answered] = listShown(first)
  const second = await sit('yy')
  expect(listShown(second).toSorted()).toEqual(['a p=0.5', 'b p=0.5', 'c p=0.5'].filter((text) => text !== answered))
  expect([second.code, listShown(await sit('q'))]).toEqual([0, []])
  const finals = await sql(`SELECT final_p FROM answers JOIN judgments USING (run_id, seq)
    WHERE run_id IN ('${first.json.run_id}', '${second.json.run_id}') AND state->>'text' = '${answered}'`)
  expect(new Set(finals.map(({ final_p }) => final_p))).toEqual(new Set([0]))
})

test('a comparison does not score my answers against themselves', async () => {
  const { run, asking } = await cascading({ 'in.jsonl': rowsOf('a p=0.55', 'b p=0.55') })
  const judge = async (...flags) =>
    (await run(['judge', 'in.jsonl', ...asking, '--json', ...flags], { input: 'nn' })).json
  const runs = [await judge('--no-reasoning'), await judge('--reasoning', 'me')]
  const { questions } = (await run(['runs', ...runs.map(({ run_id }) => run_id), '--json'])).json
  expect(questions[0].accuracy).toMatchObject({ before: 0, after: 0 })
})

test('a target that is reached in two sittings asks the same items as in one', async () => {
  const texts = Array.from({ length: 400 }, (_, at) => `note ${at} about topic${at % 7}`)
  const args = ['judge', 'in.jsonl', '--ask', 'Spam?', '--backend', 'learned', '--reasoning', 'me', '--target', '0.9']
  const sit = ({ run }, input) => run(args, { input })
  const whole = await sit(await cascading({ 'in.jsonl': rowsOf(...texts) }), 'n'.repeat(400))
  expect(whole.stdout).toContain('agree with you on at least 90%')
  expect(whole.stdout).toContain(`Corrected  ${listShown(whole).length} items`)
  const space = await cascading({ 'in.jsonl': rowsOf(...texts) })
  const count = listShown(whole).length - 2
  const before = listShown(await sit(space, 'n'.repeat(count))).slice(0, count)
  expect([...before, ...listShown(await sit(space, 'nn'))]).toEqual(listShown(whole))
  expect(whole.stdout).not.toContain('Escalated')

  const [{ item }] = await space.sql("SELECT min(item) AS item FROM latest WHERE verdict_by = 'learned'")
  await space.run(['label', '--item', item, '--answer', 'yes'])
  const again = await sit(space, 'q')
  expect([again.code, listShown(again)]).toEqual([0, []])
})

test('the page asks when the items come from standard input', async () => {
  const { start, asking } = await cascading({})
  const { child, done } = start(['judge', '-', ...asking, '--reasoning', 'me', '--no-open', '--json'], {
    input: '{"text": "a p=0.5"}\n',
  })
  const url = await new Promise<URL>((resolve) =>
    child.stderr.on('data', (text) => {
      const [found] = /http:\S+token=\S+/.exec(String(text)) ?? []
      if (found) resolve(new URL(found))
    }),
  )
  const reply = await fetch(`${url.origin}/api/asking/answer${url.search}`, {
    method: 'POST',
    headers: { origin: url.origin, 'content-type': 'application/json' },
    body: JSON.stringify({ id: 1, labels: { answer: 'true' } }),
  })
  expect([reply.status, (await done).json]).toMatchObject([200, { answers: { answer: { yes: 1 } } }])
})

test('the progress of a sitting counts the items put to me, and no calls', async () => {
  const { start } = await cascading({ 'in.jsonl': rowsOf('a', 'b') })
  const learning = ['--backend', 'learned', '--reasoning', 'me', '--target', '0.9', '--page', '--no-open']
  const sitting = start(['judge', 'in.jsonl', '--ask', 'Spam?', ...learning])
  await until(() => sitting.stderr.includes('Ctrl-C') || sitting.child.exitCode !== null)
  const [, page, token] = /(http:\S+?)\?(token=[\w-]+)/.exec(sitting.stderr)
  const readPhase = async () => (await (await fetch(`${page}api/runs/last?${token}`)).json()).progress?.phase
  await until(readPhase)
  expect(await readPhase()).toContain('2 items put to you so far')
})
