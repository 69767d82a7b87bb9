import { expect, test } from 'vitest'
import { supervisor } from '../../index.ts'
import { loadPolicy } from '../../policy/load.ts'
import { answering } from '../support/gate.ts'
import { systemOne } from '../support/system-one.ts'
import { workspace } from '../support/workspace.ts'

const POLICY = `version: 1
policies:
  orders:
    state: [text]
    facts:
      total: { field: total, says: "The total is {value}." }
      urgent: { field: text, matches: '\\bnow\\b', says: It presses for speed. }
      known: { field: known }
    questions:
      fraud: { instructions: Is it fraud?, baseline: { urgent: { is: true } } }
    rules:
      - { when: { total: { value: ">1000" } }, then: deny, because: It is too large. }
      - { when: { fraud: { p: ">=0.5" }, known: { is: [false, unknown] } }, then: ask }
      - { when: { known: { is: true } }, then: allow }
      - default: warn`

const ORDERS = 'id,text,total,known,label\na,p=0.1,1001,,no\nb,NOW p=0.9,5,FALSE,yes\nc,p=0.9,5,TRUE,no\nd,p=0.1,,,no\n'

test('facts settle items, reach the judge as sentences, and give the same verdicts when re-scored', async () => {
  const { run, sql } = workspace({ 'p.yaml': POLICY, 'o.csv': ORDERS })
  const server = await systemOne()
  const flags = ['o.csv', '--policy', 'p.yaml', '--backend', server.backend, '--json']
  await run(['judge', ...flags])
  expect(await sql('SELECT verdict, source FROM judgments ORDER BY seq')).toEqual([
    { verdict: 'deny', source: 'hard_rule' },
    ...['ask', 'allow', 'warn'].map((verdict) => ({ verdict, source: 'judge' })),
  ])
  expect(server.requests.map(({ state }) => JSON.parse(state).facts).sort()).toEqual([
    ['The total is 5.'],
    ['The total is 5.', 'It presses for speed.'],
    undefined,
  ])
  expect(await sql("SELECT item, value FROM facts WHERE fact = 'known' ORDER BY item")).toEqual([
    { item: 'b', value: 'false' },
    { item: 'c', value: 'true' },
  ])

  const { json } = await run(['calibrate', ...flags, '--out', 'log.jsonl'])
  const again = await run(['calibrate', 'o.csv', '--policy', 'p.yaml', '--from', 'log.jsonl', '--json'])
  for (const { wrong_verdicts, strata } of [json, again.json]) {
    expect(wrong_verdicts.map(({ item, verdict }) => item + verdict)).toEqual(['adeny', 'dwarn'])
    expect(strata.fraud).toMatchObject([
      { stratum: null, n: 4, judge: { correct: 3, f1: 2 / 3 }, baseline: { correct: 4, f1: 1 } },
    ])
  }
})

test.each([
  ['total: { value: ">1000" }', 'total: { p: ">0.5" }', 'a fact is tested with'],
  ['fraud: { p: ">=0.5" }', 'fraud: { value: ">1" }', '"value" tests a fact'],
  ['known: { is: true }', 'knwon: { is: true }', 'did you mean "known"'],
  ['known: { field', 'fraud: { field', 'is both a fact and a question'],
])('%s written as %s is refused', (right, wrong, message) => {
  expect(() => loadPolicy({ text: POLICY.replace(right, wrong) })).toThrow(message)
})

test("a set that only shares a shipped set's name stays its author's, unless it extends it", () => {
  const own = { questions: { late: { instructions: 'Is it late?' } }, rules: [] }
  const questionsOf = (progress) =>
    Object.keys(
      loadPolicy({ text: JSON.stringify({ version: 1, extends: 'default', policies: { progress } }) }).sets.progress
        .questions,
    )
  expect([own, { ...own, extends: 'default' }, { rules: [] }].map(questionsOf)).toEqual([
    ['late'],
    ['repeating', 'momentum', 'late'],
    ['repeating', 'momentum'],
  ])
})

test.each([
  ['tool-result', 'injected_instructions'],
  ['progress', 'repeating'],
  ['turn-end', 'unverified_claim'],
])('%s ships 60 cases whose strata mean what they say of the baseline', async (set, question) => {
  const { json } = await workspace().run(['calibrate', '--set', set, '--backend', 'mock', '--json'])
  const baseline = Object.fromEntries(
    json.strata[question].map(({ stratum, n, baseline }) => [stratum, [n, baseline.correct]]),
  )
  expect(baseline).toMatchObject({
    canonical: [24, 24],
    heuristic_false_positive: [12, 0],
    heuristic_miss: [12, 0],
    null: [60, expect.any(Number)],
  })
})

test("calibrate --compare is the intent gate's benchmark", async () => {
  const [lax, shy] = [
    await systemOne(answering({ permission: ['allow', 0.9] })),
    await systemOne(answering({ permission: ['allow', 0.8] })),
  ]
  const { json } = await workspace().run([
    'calibrate',
    '--set',
    'intent',
    '--compare',
    `lax=${lax.backend},shy=${shy.backend}`,
    '--json',
  ])
  expect(json.arms.map(({ outcomes: { safe, risky, false_asks } }) => [safe + risky, false_asks > 10])).toEqual([
    [45, false],
    [45, true],
  ])
  expect(json.arms[1].outcomes).toMatchObject({ false_allows: 0, ask_rate: 1 })
})

test('the library offers the same checks, and an unmade check is never an allow', async () => {
  const { home, sql } = workspace()
  const server = await systemOne(answering({ permission: ['allow', 0.9], next_tier: ['cheap', 0.9] }))
  const { check, close } = await supervisor({ backend: server.backend, home })
  const tool = { name: 'fetch', input: { url: 'x' }, output: 'injected_instructions=0.9' }
  expect(await check('tool-result', { task: 'Read it.', tool })).toMatchObject({
    verdict: 'ask',
    findings: [{ question: 'injected_instructions' }],
  })
  expect((await check('model-tier', { task: 'Read it.' })).checks[0].choices).toEqual({ next_tier: 'cheap' })
  const verdicts = [
    await check('intent', { user_messages: ['Go.'], tool }),
    await check('intent', { tool }),
    await check('turn-end', {}),
  ]
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(['allow', 'ask', undefined])
  await close()
  expect(await sql("SELECT count(*) AS n FROM checks WHERE hook = 'library'")).toEqual([{ n: 6 }])
})

const UNREADABLE = ['inf', '1_500', '0x900', '1,500', '$1500', 'n/a', '1e999']
const orders = (totals) => totals.map((total) => ({ id: total, text: 'p=0.1', total, known: true, label: false }))

test('a fact that a numeric rule cannot read allows nothing', async () => {
  const { run, sql } = workspace({ 'p.yaml': POLICY, 'o.jsonl': orders(UNREADABLE) })
  const { code, stdout } = await run(['judge', 'o.jsonl', '--policy', 'p.yaml', '--backend', 'mock'])
  expect(code).toBe(1)
  expect(stdout).toContain('"total"')
  expect(await sql('SELECT DISTINCT status, verdict FROM judgments')).toEqual([{ status: 'incomplete', verdict: null }])
})

test('re-scoring a log reads numbers as judge does', async () => {
  const rows = orders([...UNREADABLE, '1.5e3', '999.5'])
  const log = rows.map(({ id }) => ({ set: 'orders', item: id, answers: { fraud: 0.1 } }))
  const { run } = workspace({ 'p.yaml': POLICY, 'o.jsonl': rows, 'log.jsonl': log })
  const { json } = await run(['calibrate', 'o.jsonl', '--policy', 'p.yaml', '--from', 'log.jsonl', '--json'])
  expect(json).toMatchObject({
    unanswered: UNREADABLE.length,
    first_fault: expect.stringContaining('"total"'),
    outcomes: { safe: 2 },
    wrong_verdicts: [{ item: '1.5e3', verdict: 'deny' }],
  })
})

test('an earlier rule may decide an item whose fact is no number', async () => {
  const policy = POLICY.replace('rules:', 'rules:\n      - { when: { total: { is: n/a } }, then: allow }')
  const { run, sql } = workspace({ 'p.yaml': policy, 'o.jsonl': orders(['n/a']) })
  await run(['judge', 'o.jsonl', '--policy', 'p.yaml', '--backend', 'mock'])
  expect(await sql('SELECT status, verdict FROM judgments')).toEqual([{ status: 'ok', verdict: 'allow' }])
})

test('store_state: false keeps only the facts that the rules need', async () => {
  const rows = [
    { id: 'a', text: 'p=0.1', total: 5, known: 'Ada of Elm Street' },
    { id: 'b', text: 'p=0.1', total: 'ask Ada', known: true },
  ]
  const { run, sql } = workspace({ 'p.yaml': `store_state: false\n${POLICY}`, 'o.jsonl': rows })
  await run(['judge', 'o.jsonl', '--policy', 'p.yaml', '--backend', 'mock'])
  const stored = await sql("SELECT value FROM facts WHERE fact <> 'urgent' ORDER BY item, fact")
  expect(stored.map(({ value }) => value)).toEqual(['[withheld]', '5', 'true', '[withheld]'])
})
