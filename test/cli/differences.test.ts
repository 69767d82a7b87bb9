import { expect, test } from 'vitest'
import { pairedMeanInterval } from '../../engine/calibrate/scoring/statistics.ts'
import { systemOne } from '../support/system-one.ts'
import { workspace } from '../support/workspace.ts'

const COUNT = 20
const createRows = (describe) =>
  Array.from({ length: COUNT }, (_, at) => ({ id: `i${at}`, text: `item ${at}`, ...describe(at) }))

/** `answer(at, wording, state)` is the judge's answer to the one question. */
async function comparing(files, answer) {
  const space = workspace(files)
  const server = await systemOne(({ state, questions }) => {
    const [[name, { instructions }]] = Object.entries(questions)
    const at = Number(/item (\d+)/.exec(state)?.[1])
    return { body: { model: 'jev-1', answers: { [name]: answer(at, instructions, state) } } }
  })
  const judge = async (...args) =>
    (await space.run(['judge', ...args, '--backend', server.backend, '--json'])).json.run_id
  return { ...space, judge }
}

/** The first ten are spam. The old wording says yes to items 0 to 5 and 19, and the new one to items 0 to 8. */
const bySpam = (at, wording) => ({
  type: 'noul',
  noul: (wording === 'Old?' ? at < 6 || at === 19 : at < 9) ? 0.9 : 0.1,
})

test('two wordings are compared by their yeses, their accuracy and the items that flipped', async () => {
  const files = { 'labelled.jsonl': createRows((at) => ({ label: at < 10 })), 'bare.jsonl': createRows(() => ({})) }
  const { judge, run } = await comparing(files, bySpam)
  const earlier = await judge('labelled.jsonl', '--ask', 'Old?')
  const expected = {
    n: COUNT,
    flipped: 4,
    yeses: {
      before: 0.35,
      after: 0.45,
      difference: 0.1,
      interval: [expect.closeTo(-0.1046, 3), expect.closeTo(0.2864, 3)],
    },
    accuracy: { n: COUNT, before: 0.75, after: 0.95, difference: 0.2 },
  }
  // This run has no labels and another name for its question, but the same texts.
  const bare = await judge('bare.jsonl', '--ask', 'spam=New?')
  const { questions } = (await run(['runs', earlier, bare, '--json'])).json
  expect(questions).toMatchObject([expected])
  expect(questions[0].flips.at(-1)).toEqual({ item: 'i19', before: 'true', after: 'false', label: 'false' })
  expect((await run(['runs', earlier, bare])).stdout).toMatch(/accuracy .* 75\.0% .* 95\.0% .* \+20\.0 points \(/)

  const later = await judge('labelled.jsonl', '--ask', 'New?')
  const { json } = await run(['calibrate', '--from', `${earlier},${later}`, '--json'])
  expect(json.comparisons[0].differences).toMatchObject([expected])
})

const toPolicy = (question) =>
  JSON.stringify({ version: 1, policies: { s: { questions: { q: question }, rules: [{ default: 'allow' }] } } })

test("two inputs with the same ids are compared by their mean score, and neither takes the other's labels", async () => {
  const files = {
    'p.yaml': toPolicy({ type: 'score', instructions: 'How good?', criteria: ['bad', 'fair', 'good'] }),
    'a.jsonl': createRows(() => ({ label: 'bad' })),
    'b.jsonl': createRows((at) => ({ text: `item ${at}, improved` })),
  }
  const grade = (at, _, state) => {
    const score = state.includes('improved') && at < 5 ? 2 : 0
    return { type: 'score', score, probabilities: { 0: 0, 1: 0, 2: 0, [score]: 1 } }
  }
  const { judge, run } = await comparing(files, grade)
  const runs = [await judge('a.jsonl', '--policy', 'p.yaml'), await judge('b.jsonl', '--policy', 'p.yaml')]
  const [difference] = (await run(['runs', ...runs, '--json'])).json.questions
  expect(difference.mean).toEqual({
    before: 0,
    after: 0.5,
    difference: 0.5,
    interval: [expect.closeTo(0.0842, 3), expect.closeTo(0.9158, 3)],
  })
  expect([difference.flipped, difference.accuracy]).toEqual([5, undefined])
})

test("a choice is compared by its labels' shares", async () => {
  const choice = (instructions) => toPolicy({ type: 'choice', instructions, criteria: { a: null, b: null, c: null } })
  const files = { 'old.yaml': choice('Old?'), 'new.yaml': choice('New?'), 'in.jsonl': createRows(() => ({})) }
  const choose = (at, wording) => {
    const label = at < 10 ? 'a' : 'bc'[Number(wording === 'New?' && at > 15)]
    return { type: 'choice', choice: label, probabilities: { a: 0, b: 0, c: 0, [label]: 1 } }
  }
  const { judge, run } = await comparing(files, choose)
  const runs = [await judge('in.jsonl', '--policy', 'old.yaml'), await judge('in.jsonl', '--policy', 'new.yaml')]
  const [{ shares }] = (await run(['runs', ...runs, '--json'])).json.questions
  expect(shares.map(({ label, before, after }) => [label, before, after])).toEqual([
    ['b', 0.5, 0.3],
    ['c', 0, 0.2],
    ['a', 0.5, 0.5],
  ])
})

test.each([
  [5, 2.7764],
  [11, 2.2281],
  [101, 1.984],
])("the interval of %i pairs has Student's t", (n, t) => {
  expect(pairedMeanInterval(0, Math.sqrt(n), n)[1] / t).toBeCloseTo(1, 2)
})
