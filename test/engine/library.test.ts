import { expect, test } from 'vitest'
import { judge, judgeFiles } from '../../index.ts'
import { messages, workspace } from '../support/workspace.ts'

const backend = {
  name: 'own',
  model: 'length',
  ask: async ({ state }) => ({ model: 'length', answers: { long: { p: state.length > 20 ? 0.9 : 0.1 } } }),
}
const optionsFor = ({ home }) => ({ ask: 'long=Is it long?', backend, home })

async function collect(values) {
  const all = []
  for await (const value of values) all.push(value)
  return all
}

test("judges any iterable with the user's own backend and stage, into the store", async () => {
  const space = workspace()
  const vip = {
    name: 'vip',
    run: (item) =>
      item.id === 'vip'
        ? {
            ...item,
            settled: true,
            outcome: { status: 'ok', source: 'fast_path', verdict: 'allow', reason: { kind: 'no-rule-matched' } },
          }
        : item,
  }
  async function* items() {
    yield* ['hi', 'a rather longer text', { id: 'vip', text: 'a rather longer text' }, 7]
  }
  const run = judge(items(), { ...optionsFor(space), stages: (standard) => standard.toSpliced(3, 0, vip) })
  const rows = (await collect(run)).sort((a, b) => a.seq - b.seq)
  expect(rows.map(({ verdict }) => verdict)).toEqual(['allow', 'deny', 'allow', undefined])
  expect(run.summary()).toMatchObject({ items: 4, calls: 2, failed: 1 })
  expect(await space.sql('SELECT count(*) AS n FROM judgments')).toEqual([{ n: 4 }])
})

test('gives Arrow record batches', async () => {
  const space = workspace({ 'a.jsonl': messages(5) })
  const batches = await collect(judgeFiles(space.path('a.jsonl'), optionsFor(space)).batches(3))
  expect(batches.map(({ numRows }) => numRows)).toEqual([3, 2])
  expect(batches[0].get(0).toJSON()).toMatchObject({ item: 'm0', verdict: 'allow', long: 0.1 })
})

test('leaving the loop ends an endless run', async () => {
  const space = workspace()
  function* endless() {
    for (let n = 0; ; n++) yield `text ${n}`
  }
  for await (const _ of judge(endless(), optionsFor(space))) break
  expect(await space.sql('SELECT stopped_because FROM runs')).toEqual([{ stopped_because: 'interrupted' }])
})

test('a correction is final in the rows, the batches and the summary, and costs no call', async () => {
  const space = workspace()
  const items = [{ id: 'a', text: 'hi' }]
  await collect(judge(items, optionsFor(space)))
  await space.run(['label', '--item', 'a', '--answer', 'yes'])
  const run = judge(items, { ...optionsFor(space), fresh: true })
  expect(await collect(run)).toMatchObject([{ verdict: 'deny', person: { answers: { long: { p: 1 } } } }])
  expect(run.summary()).toMatchObject({ corrected: 1, calls: 0 })
  const [batch] = await collect(judge(items, optionsFor(space)).batches())
  expect(batch.get(0).toJSON()).toMatchObject({ long: 1, answered_by: 'person', judge_long: 0.1 })
})

test("a correction holds under another judge's window, unless the part that was cut has changed", async () => {
  const space = workspace({
    'p.yaml': `version: 1
policies:
  t: { long: cut, questions: { long: { instructions: Long? } }, rules: [{ when: { any: { p: ">=0.5" } }, then: deny }] }`,
  })
  async function judgeWithin(size, ending = 'one') {
    const narrow = { ...backend, window: async () => ({ size, measure: (state) => state.length }) }
    const items = [{ id: 'a', text: 'word '.repeat(100) + ending }]
    return (await collect(judge(items, { policy: space.path('p.yaml'), backend: narrow, home: space.home })))[0]
  }
  await judgeWithin(200)
  await space.run(['label', '--item', 'a', '--answer', 'no'])
  expect(await judgeWithin(300)).toMatchObject({ status: 'incomplete', person: { answers: { long: { p: 0 } } } })
  expect(await judgeWithin(1000)).toMatchObject({ verdict: 'allow', calls: 1 })
  expect((await judgeWithin(300, 'two')).person).toBeUndefined()
})
