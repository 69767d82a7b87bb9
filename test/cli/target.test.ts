import { expect, test } from 'vitest'
import { judge, loadPolicy } from '../../index.ts'
import { cascading, completion, rowsOf } from '../support/cascade.ts'
import { until, workspace } from '../support/workspace.ts'

const repeat = (n, text) => Array.from({ length: n }, (_, at) => `${text} ${at}`)

/** A model in this process, whose probabilities are the item's own field of this name. */
const reading = (field) => ({
  name: field,
  model: '1',
  async ask({ state, questions }) {
    const answers = Object.keys(questions).map((name, at) => [name, { p: JSON.parse(state)[field][at] }])
    return { model: '1', answers: Object.fromEntries(answers) }
  },
})

async function judgeAll(items, options) {
  const run = judge(items, { home: workspace().home, backend: reading('p'), reasoning: reading('truth'), ...options })
  const rows = []
  for await (const row of run) rows[row.seq - 1] = row
  return { rows, summary: run.summary() }
}

test('filtering on deny keeps a recall target, and no row is left unsure', async () => {
  const items = Array.from({ length: 1500 }, (_, id) => ({
    id,
    n: id,
    p: [[0.55, 0.9, 0.45, 0.02, 0.02][id % 5]],
    truth: [Number(id % 5 < 2)],
  }))
  const { rows, summary } = await judgeAll(items, { ask: 'Is it?', target: { recall: 0.95, draws: 300 } })
  expect(rows.map(({ verdict }) => verdict)).toEqual(items.map(({ truth }) => (truth[0] ? 'deny' : 'allow')))
  expect(summary.reasoning.calls).toBeLessThan(900)
})

test('verdicts that combine several answers keep an agreement target', async () => {
  // Each question is wrong on another 7% of the items, which it is a little less sure of.
  const items = Array.from({ length: 2000 }, (_, id) => {
    const truth = [0, 1, 2].map((question) => Number(id % 14 === question))
    return { id, n: id, truth, p: truth.map((yes) => 0.01 + yes / 100 + id / 1e7) }
  })
  const { rows } = await judgeAll(items, { ask: ['A?', 'B?', 'C?'], target: 0.85 })
  const wrong = rows.filter(({ verdict }, at) => (verdict === 'deny') !== items[at].truth.includes(1))
  expect(wrong.length).toBeLessThanOrEqual(300)
})

test('a stage may give back a copy of the item', async () => {
  const items = Array.from({ length: 50 }, (_, id) => ({ id, n: id, p: [0.7], truth: [0] }))
  const stages = ([read, ...rest]) => [read, { name: 'copy', run: (item) => ({ ...item }) }, ...rest]
  const { summary } = await judgeAll(items, { ask: 'Is it?', target: 0.9, stages })
  expect(summary).toMatchObject({ judged: 50, guarantee: { holds: true } })
})

test('an item that the judge did not answer escalates', async () => {
  const { run, sql, byChat, server } = await cascading({
    'in.jsonl': rowsOf('lost YES', 'half YES', ...repeat(9, 'x')),
  })
  server.handle = ({ state }) => {
    if (state.includes('lost')) return { status: 422, body: {} }
    return state.includes('half') ? { body: { model: 'loopback-1', answers: {} } } : undefined
  }
  expect((await run(byChat('judge', '--target', '0.5'))).code).toBe(0)
  expect(await sql("SELECT item, verdict_by FROM latest WHERE verdict = 'deny' ORDER BY 1")).toEqual([
    { item: 'i0', verdict_by: 'reasoning' },
    { item: 'i1', verdict_by: 'reasoning' },
  ])
})

test.each(['SIGINT', 'SIGKILL'])(
  'after %s a run has its rows, and its --new resume keeps the promise',
  async (signal) => {
    let isStalled = true
    let asked = 0
    const { run, start, sql, byChat } = await cascading({ 'in.jsonl': rowsOf(...repeat(60, 'x')) }, async () => {
      asked++
      await until(() => !isStalled)
      return completion({ answer: false })
    })
    const args = byChat('judge', '--new', '--target', '0.9', '--json')
    const first = start(args)
    await until(() => asked > 1)
    first.child.kill(signal)
    setTimeout(() => {
      isStalled = false
    }, 200)
    await first.done
    expect(await sql('SELECT count(*) AS n, count(DISTINCT seq) AS items FROM judgments')).toEqual([
      { n: 60, items: 60 },
    ])
    expect((await run(args)).json).toMatchObject({ items: 60, calls: 0, guarantee: { holds: true } })
    expect((await run(args)).json).toMatchObject({ items: 0, unchanged: 60 })
  },
)

test('a failed re-ask counts against --max-failed', async () => {
  const { run, byCommand } = await cascading({ 'in.jsonl': rowsOf('p=0.5 PROSE', 'p=0.5', 'a', 'b') })
  expect((await run(byCommand('judge', '--fail-on', 'deny'))).code).toBe(1)
  expect((await run(byCommand('judge', '--fail-on', 'deny', '--max-failed', '25%'))).code).toBe(0)
})

test('under --fail-on, a text file that is too large counts against --max-failed', async () => {
  const { run, asking } = await cascading({ 'docs/a.txt': 'hello', 'docs/b.txt': 'words '.repeat(3_000_000) })
  const { code, stderr } = await run(['judge', 'docs', ...asking, '--fail-on', 'deny'])
  expect([code, stderr]).toEqual([1, expect.stringContaining('1 too large or unreadable')])
})

test('--new sees an edit that only the reasoning model would read', async () => {
  const long = 'word '.repeat(4000)
  const policy = `version: 1\npolicies: { s: { long: cut, questions: { answer: { instructions: Is it } }, rules: [{ when: { answer: { p: ">0.5" } }, then: deny }] } }`
  const { run, write, server, chat } = await cascading({ 'p.yaml': policy, 'in.jsonl': rowsOf(long) })
  const args = [
    'judge',
    'in.jsonl',
    '--policy',
    'p.yaml',
    '--backend',
    server.backend,
    '--reasoning',
    `chat@${chat.url}`,
  ]
  expect((await run([...args, '--json'])).json.verdicts.allow).toBe(1)
  write('in.jsonl', rowsOf(`${long}YES`))
  expect((await run([...args, '--new', '--json'])).json.verdicts.deny).toBe(1)
})

test('a rule that denies on a no keeps a recall target for deny', async () => {
  const text =
    'version: 1\npolicies: { s: { questions: { safe: { instructions: Safe } }, rules: [{ when: { safe: { p: "<0.5" } }, then: deny }] } }'
  const items = Array.from({ length: 600 }, (_, id) => ({
    id,
    n: id,
    p: [[0.1, 0.7][id % 20] ?? 0.99],
    truth: [Number(id % 20 > 1)],
  }))
  const { summary } = await judgeAll(items, { policy: loadPolicy({ text }), target: { recall: 0.95, draws: 200 } })
  expect(summary.verdicts.deny).toBe(60)
})

test('re-asks that always fail neither stop a --new job nor hold it at its limit', async () => {
  const texts = [...repeat(6, 'p=0.5 PROSE').flatMap((text, at) => [`p=0.5 ${at}`, text]), ...repeat(12, 'x')]
  const { run, sql, byCommand } = await cascading({ 'in.jsonl': rowsOf(...texts) })
  const night = async (...flags) => (await run(byCommand('judge', '--new', '--limit', '12', '--json', ...flags))).json
  await night()
  expect(await night()).toMatchObject({ judged: 18, stopped_because: null })
  await night('--job', 'aimed', '--target', '0.5')
  await night('--job', 'aimed', '--target', '0.5')
  expect(await sql("SELECT count(*) AS n FROM latest WHERE job = 'aimed'")).toEqual([{ n: 24 }])
})
