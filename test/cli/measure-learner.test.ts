import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { cascading, completion } from '../support/cascade.ts'

const digest = (seed) => createHash('sha256').update(String(seed)).digest('hex')

/** The reasoning model says yes to a third of the rows, and the judge to none. */
const createRows = (count, toLabel = (isYes) => isYes) =>
  Array.from({ length: count }, (_, at) => ({
    id: `i${at}`,
    text: `${at % 3 ? 'lunch' : 'YES'} note ${at} p=0.1`,
    label: toLabel(at % 3 === 0),
  }))

const toPolicy = (questions, more) =>
  JSON.stringify({ version: 1, ...more, policies: { s: { questions, rules: [{ default: 'allow' }] } } })

const withPolicy = ({ server, chat }) => [
  ...['measure', 'in.jsonl', '--policy', 'p.yaml', '--json'],
  ...['--backend', server.backend, '--reasoning', `chat@${chat.url}`],
]

test('the learner has a row in the JSON, the text and the report, at no further call', async () => {
  const { run, read, byChat, chat } = await cascading({ 'in.jsonl': createRows(60) })
  const { json } = await run(byChat('measure', '--json', '--price', 'reasoning=3'))
  expect(json).toMatchObject({
    learner: { folds: 5, texts: 60 },
    passes: { judge: { correct: 40 }, learner: { n: 60, correct: 60, calls: 0, cost: 0 } },
    differences: { learner_vs_judge: { better: 20, worse: 0 } },
    questions: { answer: { learner: 1 } },
    classes: { answer: { learner: { yes: { labelled: 20, recall: 1, precision: 1 } } } },
  })
  const calls = chat.requests.length
  expect(calls).toBe(json.passes.reasoning.calls)
  expect((await run(['measure', '--from', 'last'])).stdout).toMatch(/│ learner +│ 100% .*│ \+33\.3 .*│ 0 +│/)
  await run(['report', '--out', 'r.html'])
  expect(read('r.html')).toContain('<td>learner</td>')
  expect(chat.requests).toHaveLength(calls)

  // A second run stores no text of its own, and points at the first one's.
  expect((await run(byChat('measure', '--json'))).json.passes.learner.correct).toBe(60)
})

test("the learner learns the reasoning model's answers, and never the labels", async () => {
  const { run, byChat } = await cascading({ 'in.jsonl': createRows(60, (isYes) => !isYes) })
  const { json } = await run(byChat('measure', '--json'))
  expect(json.passes.learner).toMatchObject({ n: 60, correct: 0 })
  expect(json.differences.learner_vs_judge).toMatchObject({ better: 0, worse: 20 })
})

test('answers that can only be memorised score as chance, though each text has copies', async () => {
  const isYes = (word) => digest(word.toLowerCase()) < '8'
  const rows = Array.from({ length: 100 }, (_, at) => `w${digest(at).slice(0, 12)}`).flatMap((word) =>
    [word, word, word.toUpperCase()].map((text, copy) => ({ id: `${word}-${copy}`, text, label: isYes(word) })),
  )
  const { run, byChat } = await cascading({ 'in.jsonl': rows }, (prompt) =>
    completion({ answer: isYes(prompt.match(/w[0-9a-f]{12}/i)[0]) }),
  )
  const { json } = await run(byChat('measure', '--json'))
  expect([json.passes.reasoning.accuracy, json.learner.texts, json.passes.learner.n]).toEqual([1, 100, 300])
  expect(json.passes.learner.accuracy).toBeLessThan(0.7)
})

test('each question is scored on its own labelled items', async () => {
  const questions = {
    spam: { instructions: 'Is it spam?' },
    topic: { type: 'choice', instructions: 'Which?', criteria: ['offer', 'food'] },
  }
  const rows = createRows(60).map(({ label, ...row }, at) => ({
    ...row,
    expect: { spam: label, ...(at < 30 && { topic: label ? 'offer' : 'food' }) },
  }))
  const space = await cascading({ 'in.jsonl': rows, 'p.yaml': toPolicy(questions) }, (prompt) =>
    completion({ spam: prompt.includes('YES'), topic: prompt.includes('YES') ? 'offer' : 'food' }),
  )
  expect((await space.run(withPolicy(space))).json).toMatchObject({
    passes: { learner: { n: 90, correct: 90 } },
    questions: { spam: { n: 60, learner: 1 }, topic: { n: 30, learner: 1 } },
  })
})

test.each([
  ['too few texts', 19, {}, '20 distinct texts'],
  ['no stored text', 30, { store_state: false }, 'store_state'],
])('with %s there is no row, and the cause is given', async (_, count, settings, cause) => {
  const policy = toPolicy({ answer: { instructions: 'Is it spam?' } }, settings)
  const space = await cascading({ 'in.jsonl': createRows(count), 'p.yaml': policy })
  const { json, code } = await space.run(withPolicy(space))
  expect([code, json.passes.learner, json.learner.because]).toEqual([0, undefined, expect.stringContaining(cause)])
})

test('--backend learned is refused before any call, with what to do instead', async () => {
  const { run, byChat, chat } = await cascading({ 'in.jsonl': createRows(30) })
  const { code, stderr } = await run(byChat('measure', '--backend', 'learned'))
  expect([code, stderr, chat.requests]).toEqual([1, expect.stringContaining('a row beside any judge'), []])
})
