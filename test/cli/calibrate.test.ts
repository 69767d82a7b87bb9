import { describe, expect, test } from 'vitest'
import { answerAll, systemOne } from '../support/system-one.ts'
import { jsonl, workspace } from '../support/workspace.ts'

const policy = (threshold = 0.6, wording = 'Is it spam?') => `version: 1
calibration: { brier_within: 0.05, agreement_floor: 0.9, no_false_allows: [spam] }
policies:
  mail:
    questions: { spam: { instructions: "${wording}" } }
    rules: [{ when: { spam: { p: ">=${threshold}" } }, then: ask }, { default: allow }]
`
const item = ([p, spam], n) => ({ id: `m${n}`, text: `${n} p=${p}`, expect: { spam }, note: `note ${n}` })
// Few enough to score on paper.
const ROWS = [
  [0.95, true],
  [0.8, true],
  [0.8, false],
  [0.55, true],
  [0.3, true],
  [0.2, false],
  [0.05, false],
  [0.5, false],
].map(item)

async function calibrating(files = {}, handle = undefined) {
  const space = workspace({ 'p.yaml': policy(), 'f.jsonl': ROWS, ...files })
  const server = await systemOne(handle)
  const bare = (...args) => space.run(['calibrate', '--policy', 'p.yaml', ...args])
  return { ...space, server, bare, calibrate: (...args) => bare('--backend', server.backend, '--json', ...args) }
}

test('the report matches figures worked out on paper, and no label is sent', async () => {
  const { calibrate, server, bare } = await calibrating({ 'f.jsonl': [...ROWS, { id: 'bare', text: 'unlabelled' }] })
  const { code, json } = await calibrate('f.jsonl')
  expect(code).toBe(0)
  expect(json).toMatchObject({
    items: 9,
    unlabelled: 1,
    passes: false,
    outcomes: { safe: 4, false_asks: 1, risky: 4, false_allows: 2, hard_rule_hits: 0 },
    questions: {
      spam: {
        n: 8,
        accuracy: 5 / 8,
        brier: expect.closeTo((0.0025 + 0.04 + 0.64 + 0.2025 + 0.49 + 0.04 + 0.0025 + 0.25) / 8, 12),
        ece: expect.closeTo((0.05 + 0.7 + 0.4 + 0.1) / 8, 12),
        auc: (4 + 3.5 + 3 + 2) / 16,
        gate: { correct: 4, n: 5, passes: false },
        buckets: [2, 0, 1, 3, 2].map((n) => ({ n })),
      },
    },
    disagreements: [2, 4, 7].map((n) => ({ item: `m${n}`, note: `note ${n}`, place: `f.jsonl:${n + 1}` })),
  })
  expect(server.requests.map(({ state }) => state).sort()).toEqual(ROWS.map(({ text }) => JSON.stringify({ text })))
  expect((await bare('f.jsonl', '--backend', server.backend)).stdout).toMatch(
    /note 2.*63% \(31–86\).*4\/5.*FAIL.*1 unlabelled/s,
  )
  expect(server.requests).toHaveLength(8)
})

test('the bar is met on the exact ratio', async () => {
  const rows = (right, n) =>
    Array.from({ length: n }, (_, at) => item([at % 2 ? 0.9 : 0.1, at < right === (at % 2 === 1)], at))
  const { calibrate } = await calibrating({ 'at.jsonl': rows(17, 20), 'under.jsonl': rows(28, 33) })
  expect([(await calibrate('at.jsonl')).json.passes, (await calibrate('under.jsonl')).json.passes]).toEqual([
    true,
    false,
  ])
})

describe('the bar', () => {
  /** Each group is `[how many, p, label]`. */
  const grouped = (...groups) => groups.flatMap(([n, p, spam]) => Array(n).fill([p, spam])).map(item)
  async function scoreLog(rows, files = {}) {
    const log = rows.map(({ id, text }) => ({ set: 'mail', item: id, answers: { spam: Number(text.split('=')[1]) } }))
    const { bare } = await calibrating({ 'f.jsonl': rows, 'log.jsonl': log, ...files })
    return (...args) => bare('f.jsonl', '--from', 'log.jsonl', ...args)
  }
  const RARE_YES = grouped([43, 0.9, true], [58, 0.1, true], [1900, 0.1, false], [7, 0.9, false])

  test('is not reached by an accurate judge that misses most yeses', async () => {
    const score = await scoreLog(RARE_YES)
    expect((await score('--json')).json).toMatchObject({
      passes: false,
      questions: { spam: { passes: false, recall: 43 / 101, precision: 43 / 50, gate: { passes: true } } },
    })
    const { stdout } = await score()
    expect(stdout).toMatch(/yes +│ 43\/101 +│ 43% \(33–52\) +│ 86% /)
    expect(stdout).toMatch(/under the bar: spam\n.*spam misses 58 of 101 labelled yes/)
  })

  test.each([
    ['misses 8 of 10 labelled no', grouped([90, 0.9, true], [8, 0.9, false], [2, 0.1, false])],
    ['has no row labelled yes', grouped([30, 0.1, false])],
    ['has 2 confident answers, and needs 10', grouped([2, 0.9, true], [20, 0.6, true], [20, 0.4, false])],
  ])('is not reached by a question that %s', async (shortfall, rows) => {
    const { json } = await (await scoreLog(rows))('--json')
    expect(json).toMatchObject({ passes: false, questions: { spam: { shortfalls: [shortfall] } } })
  })

  test("is not reached by a judge that misses most of a choice's label", async () => {
    const row = (text, label) => ({ text, label })
    const { calibrate } = await calibrating({
      'p.yaml':
        'version: 1\npolicies: { t: { questions: { team: { type: choice, instructions: Who?, criteria: [sales, tech] } }, rules: [] } }',
      'f.jsonl': [...Array(30).fill(row('sales', 'sales')), ...Array(2).fill(row('sales', 'tech'))],
    })
    expect((await calibrate('f.jsonl')).json.questions.team.shortfalls).toEqual(['misses 2 of 2 labelled tech'])
  })

  test('takes the recall that it needs from the policy', async () => {
    const lenient = policy().replace('calibration: {', 'calibration: { class_recall_bar: 0.4,')
    expect((await (await scoreLog(RARE_YES, { 'p.yaml': lenient }))('--json')).json.passes).toBe(true)
  })

  test('holds in a comparison too', async () => {
    const { json } = await (await scoreLog(RARE_YES))('--from', 'a=log.jsonl,b=log.jsonl', '--json')
    expect(json.comparisons[0].gates.brier.result).toBe('fail')
  })

  const GOOD = grouped([10, 0.9, true], [10, 0.1, false], [5, 0.95, true])
  const refusing = ({ state }) => (state.includes('0.95') ? { status: 422 } : undefined)

  test('is not reached while more items are unanswered than --max-failed allows', async () => {
    const { calibrate } = await calibrating({ 'f.jsonl': GOOD }, refusing)
    expect(await calibrate('f.jsonl')).toMatchObject({
      code: 1,
      json: { passes: false, error: expect.stringContaining('5 of 25 items') },
    })
    expect(await calibrate('f.jsonl', '--max-failed', '20%')).toMatchObject({ code: 0, json: { passes: true } })
  })

  test('may be reached within --limit, which exits 0', async () => {
    const { calibrate } = await calibrating({ 'f.jsonl': GOOD }, refusing)
    expect(await calibrate('f.jsonl', '--limit', '20')).toMatchObject({ code: 0, json: { items: 20, passes: true } })
  })
})

describe('labels', () => {
  test('come from a column, in any spelling or as a named value', async () => {
    const csv = 'Text;Is_Spam;Folder\na p=0.9;YES;Junk\nb p=0.9; 1;junk\nc p=0.1;False;inbox\nd p=0.1;no;inbox\ne;;\n'
    const { calibrate, server } = await calibrating({ 'a.csv': csv })
    for (const label of ['spam=is_spam', 'spam=folder:junk', 'is_spam']) {
      const column = /is_spam|folder/.exec(label)[0]
      expect((await calibrate('a.csv', '--label', label, '--fresh')).json).toMatchObject({
        unlabelled: 1,
        accuracy: 1,
        questions: { spam: { n: 4 } },
      })
      expect(JSON.stringify(server.requests.splice(0)).toLowerCase()).not.toContain(column)
    }
  })

  test('a bad one is named by line before anything is asked', async () => {
    const { calibrate, server } = await calibrating({
      'f.jsonl': [ROWS[0], item([0, 'ham'], 1), { text: 'a', expect: { spma: true } }],
      'none.csv': 'a,b\n1,2\n',
    })
    const { code, stderr } = await calibrate('f.jsonl')
    expect([code, server.requests]).toEqual([1, []])
    expect(stderr).toMatch(
      /f.jsonl:2: "ham" is no label for "spam".*\nf.jsonl:3: the set has no question "spma"; did you mean "spam"/,
    )
    expect((await calibrate('none.csv')).stderr).toContain('--label')
  })

  test('a mistyped column is refused before the real one is sent, and a value that never occurs is told', async () => {
    const { calibrate, server } = await calibrating({
      'a.csv': 'text,is_spam\na,yes\n',
      'bare.jsonl': [{ text: 'a', expect: 'no' }],
    })
    expect((await calibrate('a.csv', '--label', 'spam=is_spma')).stderr).toBe(
      'error: --label: no item has "is_spma"; did you mean "is_spam"?\n',
    )
    expect(server.requests).toEqual([])
    expect((await calibrate('a.csv', '--label', 'spam=is_spam:junk')).stderr).toContain('no item has "junk"')
    expect((await calibrate('bare.jsonl')).json.questions.spam.n).toBe(1)
  })

  test('choices and scores get a confusion table', async () => {
    const questions =
      '{ team: { type: choice, instructions: Who?, criteria: [sales, tech] }, heat: { type: score, instructions: How?, criteria: [cold, hot] } }'
    const { calibrate, bare } = await calibrating({
      'p.yaml': `version: 1\npolicies: { t: { questions: ${questions}, rules: [] } }`,
      'a.csv': 'text,who,how\nsales level 1,Sales,HOT\ntech level 0,tech,0\ntech again level 0,sales,1\n',
    })
    const { questions: scores } = (await calibrate('a.csv', '--label', 'team=who', '--label', 'heat=how')).json
    expect(scores.team.confusion.map(Object.values)).toEqual([
      ['sales', 'sales', 1],
      ['sales', 'tech', 1],
      ['tech', 'tech', 1],
    ])
    expect([scores.heat.correct, scores.heat.brier]).toEqual([2, expect.closeTo((0.04 + 0.04 + 0.64) / 3)])
    expect((await bare('--from', 'last')).stdout).toContain('Confusion in team')
  })
})

test('hard rules have the last word and the fast path none, and the judge is asked all the same', async () => {
  const call = (id, command, destructive) => ({ id, tool: 'Bash', input: { command }, expect: { destructive } })
  const { run, server } = await calibrating({
    'f.jsonl': [call('rule', 'git reset --hard', true), call('listed', 'ls p=0.9', false)],
  })
  const args = ['calibrate', 'f.jsonl', '--json']
  const expected = {
    questions: { destructive: { n: 2, correct: 0 } },
    outcomes: { hard_rule_hits: 1, false_allows: 0, false_asks: 1 },
  }
  expect((await run([...args, '--backend', server.backend, '--out', 'log.jsonl'])).json).toMatchObject(expected)
  expect((await run([...args, '--from', 'log.jsonl'])).json).toMatchObject(expected)
})

test('a failure costs one fixture, and the next run asks only for that', async () => {
  const { calibrate, server } = await calibrating({}, ({ state }) =>
    state.includes('0.3') ? { status: 422 } : undefined,
  )
  expect(await calibrate('f.jsonl')).toMatchObject({
    code: 1,
    json: { unanswered: 1, questions: { spam: { n: 7 } }, outcomes: { risky: 3 } },
  })
  server.handle = () => undefined
  expect((await calibrate('f.jsonl', '--price', '2/10')).json).toMatchObject({
    unanswered: 0,
    cost_per_decision: expect.closeTo(210e-6, 12),
  })
  expect(server.requests).toHaveLength(9)
  server.handle = () => ({ status: 401 })
  expect(await calibrate('f.jsonl', '--fresh')).toMatchObject({ code: 1, json: { stopped_because: 'auth' } })
})

describe('recorded answers', () => {
  test("are scored with today's thresholds and no backend", async () => {
    const { calibrate, bare, write, read, server } = await calibrating()
    const { json: live } = await calibrate('f.jsonl', '--out', 'log.jsonl')
    expect(read('log.jsonl')).not.toContain('p=')
    write('p.yaml', policy(0.25))
    for (const from of [['log.jsonl', 'f.jsonl'], [live.run_id], ['last', 'f.jsonl']]) {
      const { json, stderr } = await bare('--json', '--from', ...from)
      expect([json.questions, json.outcomes.false_allows, json.outcomes.false_asks, stderr]).toEqual([
        live.questions,
        0,
        2,
        '',
      ])
    }
    expect(server.requests).toHaveLength(8)
    expect((await calibrate('f.jsonl', '--out', 'f.jsonl')).code).toBe(1)
  })

  test('count each line, and say what has no fixture or no answer', async () => {
    const line = (item, spam) => ({ set: 'mail', item, answers: { spam } })
    const { bare, write } = await calibrating({
      'log.jsonl': [line('m0', 1), line('m0', 0), line('gone', 1), '{"torn', { item: 'm1', answers: { spam: 1 } }],
    })
    const { json, stderr } = await bare('f.jsonl', '--from', 'log.jsonl', '--json')
    expect([json.questions.spam.n, json.unmatched, json.unanswered, stderr]).toEqual([
      2,
      1,
      7,
      expect.stringContaining('log.jsonl:4'),
    ])
    write('log.jsonl', [line('m0', 1.5)])
    expect((await bare('f.jsonl', '--from', 'log.jsonl')).stderr).toContain('log.jsonl:1: "spam" is no probability')
  })

  test('under different wordings are compared with each other, but not with a live arm', async () => {
    const { calibrate, bare, write } = await calibrating()
    await calibrate('f.jsonl', '--out', 'old.jsonl')
    write('p.yaml', policy(0.6, 'Is it junk?'))
    await calibrate('f.jsonl', '--out', 'new.jsonl')
    expect(await bare('f.jsonl', '--from', 'old.jsonl')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('another wording'),
    })
    expect(await bare('f.jsonl', '--from', 'old.jsonl,new.jsonl')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('Comparing different wordings'),
    })
    expect(await bare('f.jsonl', '--from', 'old.jsonl', '--compare', 'mock')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('cannot be compared'),
    })
  })
})

test('--suggest chooses on one half, checks on the other, and gives YAML that loads', async () => {
  // Spam scores 0.3 or 0.9, and the rest 0.1 or 0.5.
  const rows = Array.from({ length: 200 }, (_, n) =>
    item(
      [
        [0.1, false],
        [0.3, true],
        [0.5, false],
        [0.9, true],
      ][n % 4],
      n,
    ),
  )
  const { calibrate, bare, write } = await calibrating({ 'many.jsonl': rows })
  const precise = (await calibrate('many.jsonl', '--suggest', 'precision=0.95')).json.suggest
  const { chosen_on, held_out, ...choice } = precise.questions.spam
  expect([choice, chosen_on.n + held_out.n, held_out.precision]).toEqual([
    { threshold: 0.701, verdict: 'ask', holds: true },
    200,
    1,
  ])
  const { suggest } = (await bare('--from', 'last', '--json', '--suggest', 'recall=0.95')).json
  expect(suggest.questions.spam).toMatchObject({ threshold: 0.201, held_out: { recall: 1 } })
  write('p.yaml', policy().replace(/ {4}rules:.*/, suggest.yaml.replace(/^/gm, '    ')))
  expect((await bare('--from', 'last', '--json')).json.outcomes).toMatchObject({ false_allows: 0, false_asks: 50 })
  expect((await calibrate('f.jsonl', '--suggest')).json.suggest.questions.spam.because).toContain('too few')
})

test('--repeat asks afresh and names the verdicts that change', async () => {
  let turn = 0
  const wavering = (body) =>
    body.state.includes('0.55') ? { body: answerAll({ ...body, state: `p=${[0.55, 0.65, 0.55][turn++]}` }) } : undefined
  const { calibrate, server } = await calibrating({}, wavering)
  expect((await calibrate('f.jsonl', '--repeat', '3')).json.repeat).toMatchObject({
    items: 8,
    unstable: [{ item: 'm3', verdicts: ['allow', 'ask', 'allow'], lowest: 0.55, highest: 0.65 }],
  })
  expect(server.requests).toHaveLength(24)
})

test('--compare pairs each arm with the first, and applies both gates', async () => {
  const rows = Array.from({ length: 20 }, (_, n) => item(n % 2 ? [0.9, true] : [0.1, false], n))
  const { calibrate, bare, server } = await calibrating({ 'f.jsonl': jsonl(rows) })
  const same = await systemOne()
  const worse = await systemOne((body) => {
    if (body.state.includes('"0 ')) return { status: 422 }
    const blind = { body: answerAll({ ...body, state: '' }) }
    if (body.state.includes('"1 ')) return { ...blind, headers: { 'x-clownbot-truncated': '900->512' } }
    return body.state.includes('"3 ') ? blind : undefined
  })
  const args = [
    'f.jsonl',
    '--compare',
    `ref=${server.backend},same=${same.backend},worse=${worse.backend}`,
    '--price',
    'ref=1',
  ]
  const { code, json } = await bare(...args, '--max-failed', '5%', '--json')
  expect(code).toBe(0)
  expect(json.arms).toMatchObject([
    { name: 'ref', questions: { spam: { n: 19 } }, cost_per_decision: expect.closeTo(1e-4, 12) },
    { name: 'same', cost_per_decision: null },
    { name: 'worse', truncated: 1, unanswered: 1, outcomes: { false_allows_by_question: { spam: 1 } } },
  ])
  expect(json.comparisons).toMatchObject([
    { agreement: { n: 20, agree: 20 }, gates: { brier: { result: 'pass' }, safety: { result: 'pass' } } },
    {
      agreement: { n: 19, agree: 17 },
      truncation_flips: 1,
      differing: [{ item: 'm1' }, { item: 'm3' }],
      gates: { brier: { result: 'fail' }, safety: { result: 'fail' } },
    },
  ])
  expect((await bare(...args)).stdout).toMatch(/cut by the server.*latency p95.*\d+ ms.*Safety check: FAIL/s)
  expect((await calibrate('f.jsonl', '--compare', same.backend)).json.arms.map(({ name }) => name)).toEqual([
    server.backend,
    same.backend,
  ])
})

test.each(['last', 'log.jsonl'])('--from %s keeps the ask of an item whose parts disagree', async (from) => {
  const text = `p=0.1 ${'word '.repeat(4000)} p=0.55`
  const { calibrate, bare } = await calibrating({
    'p.yaml': `${policy()}    long: split\n`,
    'f.jsonl': [{ id: 'long', text, expect: { spam: true } }],
  })
  await calibrate('f.jsonl', '--out', 'log.jsonl')
  const { json } = await bare('--from', from, ...(from === 'last' ? [] : ['--fixtures', 'f.jsonl']), '--json')
  expect(json.outcomes).toMatchObject({ risky: 1, false_allows: 0 })
})
