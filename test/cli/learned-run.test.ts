// What the commands that read a stored run make of one that learned.
import { parseHTML } from 'linkedom'
import { expect, test } from 'vitest'
import { cascading, completion } from '../support/cascade.ts'

const MARKUP = '</dt><img src=x onerror="alert(1)">'

/** The reasoning model says yes to a third of the rows. Every tenth label says otherwise, and the judge is right on half. */
const createRows = (count) =>
  Array.from({ length: count }, (_, at) => ({
    id: `i${at}`,
    text: `${at % 3 ? 'lunch' : 'YES'} note ${at} p=${(at % 3 === 0) === (at % 2 === 0) ? 0.7 : 0.3}`,
    label: (at % 3 === 0) !== (at % 10 === 0),
  }))

async function learn({ files = {}, reason, args = ['--ask', 'Is it spam?'], count = 300, hasJudge = false } = {}) {
  const space = await cascading({ 'in.jsonl': createRows(count), ...files }, reason)
  const { run, read, chat, server } = space
  const tiers = ['--backend', hasJudge ? server.backend : 'learned', '--reasoning', `chat@${chat.url}`]
  const { json: summary } = await run(['judge', 'in.jsonl', ...args, ...tiers, '--target', '0.9', '--json'])
  await run(['report', '--out', 'r.html'])
  const { document } = parseHTML(read('r.html'))
  const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent.trim())
  const scores = [...document.querySelectorAll('.figures tbody tr')].map((row) =>
    [...row.children].map((cell) => cell.textContent),
  )
  return { ...space, summary, texts, scores: Object.fromEntries(scores.map(([name, ...own]) => [name, own])) }
}

const toPolicy = (question, more) =>
  JSON.stringify({
    version: 1,
    ...more,
    policies: { s: { questions: { answer: question }, rules: [{ default: 'allow' }] } },
  })

test("with no judge, the report shows the learner's savings, curve, words and accuracy", async () => {
  const { summary, texts, scores } = await learn()
  const { asked } = summary.reasoning
  expect(texts('.lead')).toEqual([expect.stringContaining(`saw ${asked} of 300 items, for a promise of 90% agreement`)])
  expect(texts('svg[aria-label^="Estimated agreement"]')).toEqual([expect.stringContaining('target 90%')])
  expect(texts('.words div')).toEqual([expect.stringMatching(/^no\s.*lunch/s), expect.stringMatching(/^yes\s.*yes/s)])
  expect(scores['kept by the learner'][0]).toBe(String(300 - asked))
  expect(scores['all final answers']).toEqual(['300', expect.stringMatching(/^90\.0%/)])
  expect(texts('figcaption').join()).toContain('300 answers by the learner')
  expect(texts('#escalations td:nth-child(3)')[0]).toContain('reasoning: ')
  expect(texts('.tiles, .charts, #escalations').join()).not.toMatch(/\bjudge\b|was none/)
})

test("on top of a judge, the report sets the judge's accuracy beside the final one", async () => {
  const { scores, texts } = await learn({ hasJudge: true, count: 600 })
  expect(scores['the judge alone']).toEqual(['600', expect.stringMatching(/^40\.0%/)])
  expect(scores['all final answers']).toEqual(['600', expect.stringMatching(/^90\.0%/)])
  expect(texts('figcaption')).toContain("The judge's verdicts.")
})

test("a label's markup stays text beside its words", async () => {
  const question = { type: 'choice', instructions: 'Which?', criteria: [MARKUP, 'b'] }
  const { texts } = await learn({
    files: { 'p.yaml': toPolicy(question) },
    args: ['--policy', 'p.yaml'],
    reason: (prompt) => completion({ answer: prompt.includes('YES') ? MARKUP : 'b' }),
  })
  expect(texts('.words dt')).toEqual([MARKUP, 'b'])
  expect(texts('img')).toEqual([])
})

test('under store_state: false, the report has no word of the items', async () => {
  const { texts, read } = await learn({
    files: { 'p.yaml': toPolicy({ instructions: 'Is it spam?' }, { store_state: false }) },
    args: ['--policy', 'p.yaml'],
  })
  expect(texts('.lead')).toHaveLength(1)
  expect(read('r.html')).not.toContain('lunch')
})

test('calibrate --from scores the final answers of a run with no judge', async () => {
  const { run } = await learn()
  const { json, stderr } = await run(['calibrate', '--from', 'last', '--json'])
  expect(json.questions.answer).toMatchObject({ n: 300, accuracy: 0.9 })
  expect(stderr).toContain('its final answers are scored')
})

test('label offers the items of a run with no judge', async () => {
  const { run } = await learn()
  const { json } = await run(['label', '--sample', '5', '--json'], { input: 'yn' })
  expect(json).toMatchObject({ labelled: 2, left: 3 })
})

test('runs counts the reasoning calls, and names the learner as the cause of a change', async () => {
  const { run, summary, asking } = await learn({ hasJudge: true, count: 600 })
  expect((await run(['runs', '--json'])).json).toMatchObject([{ calls: 600, reasoning_calls: summary.reasoning.calls }])
  await run(['judge', 'in.jsonl', ...asking])
  const { groups } = (await run(['runs', 'last', '--json'])).json
  expect(new Set(groups.map(({ cause }) => cause))).toEqual(new Set(['learner', 'reasoning']))
})
