import { chmodSync, copyFileSync, existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { calibrate, judge, learn } from '../../index.ts'
import { REFUND, refunds, TICKET_POLICY, tickets } from '../support/tickets.ts'
import { jsonl, workspace } from '../support/workspace.ts'

const ASK = ['--ask', REFUND]
const backend = 'learned@refunds'

async function collect(run) {
  const rows = []
  for await (const row of run) rows.push(row)
  return rows.sort((a, b) => a.seq - b.seq)
}

/** A workspace with the learner `refunds`. */
async function trained(files = {}) {
  const space = workspace(files)
  const options = { home: space.home, ask: REFUND }
  return { ...space, options, report: await learn('refunds', refunds(90), options) }
}

/** Says yes to the billing tickets, and notes which items it was asked about. */
function createReasoner() {
  const asked = []
  const ask = async ({ item }) => {
    asked.push(item)
    return { model: 'r', answers: { answer: { p: Number(item.slice(1) % 3 === 0) } } }
  }
  return { name: 'r', model: 'r', ask, asked }
}

describe('from labelled items', () => {
  test('the command prints the scores, and a command that judges new items', async () => {
    const { run, home, sql } = workspace({ 'a.jsonl': refunds(90), 'new.jsonl': refunds(30, 500) })
    const { stdout } = await run(['learn', 'refunds', 'a.jsonl', ...ASK])
    expect(stdout).toMatch(/answer +│ 90 +│ 100.0% +│ 100.0% +│ 100.0% +│ 66.7%/)
    expect(stdout).toContain(join(home, 'learners', 'refunds.learner'))
    expect(stdout).toContain(`bouncer judge <path> --ask "${REFUND}" --backend learned@refunds`)
    expect(await sql('FROM runs')).toEqual([])

    const judged = await run(['judge', 'new.jsonl', ...ASK, '--backend', backend, '--json'])
    expect(judged.json.verdicts).toMatchObject({ deny: 10, allow: 20 })
    expect(judged.stderr).toMatch(/no guarantee holds .* without --target/)
  })

  test('a saved learner uses no tokens, in a dry run or under --max-tokens', async () => {
    const { run } = await trained({ 'new.jsonl': refunds(30, 500) })
    const args = ['judge', 'new.jsonl', ...ASK, '--backend', backend, '--max-tokens', '10', '--json']
    expect((await run([...args, '--dry-run'])).json).toMatchObject({ estimated_tokens: 0, stopped_because: null })
    expect((await run(args)).json).toMatchObject({ judged: 30, stopped_because: null })
  })

  test('under a target, nothing says that no guarantee holds', async () => {
    const { run } = await trained({ 'new.jsonl': refunds(30, 500) })
    const reasoning = ['--reasoning', `echo '{"answers": {"answer": true}}'`, '--target', '0.9']
    const { stdout, stderr } = await run(['judge', 'new.jsonl', ...ASK, '--backend', backend, ...reasoning])
    expect(stdout).toContain('With probability at least 95%')
    expect(stdout + stderr).not.toContain('no guarantee')
  })

  test('a pipe gives the same learner as items in another order', async () => {
    const { run, report } = await trained()
    const input = jsonl(refunds(90).reverse())
    expect((await run(['learn', 'piped', '-', ...ASK, '--json'], { input })).json.model).toBe(report.model)
  })

  test("a set's choice and score get a probability for every label", async () => {
    const { home, path } = workspace({ 'p.yaml': TICKET_POLICY })
    const options = { home, policy: path('p.yaml') }
    await learn('all', tickets(140), options)
    const [{ answers }] = await collect(judge(['urgent: where is my parcel?'], { ...options, backend: 'learned@all' }))
    expect(answers).toMatchObject({ topic: { choice: 'shipping' }, tone: { choice: '1' } })
    const { billing, login, shipping } = answers.topic.probabilities
    expect(billing + login + shipping).toBeCloseTo(1, 9)
    expect(answers.topic.p).toBe(shipping)
  })

  test('copies of a text cannot raise the scores', async () => {
    const noise = refunds(120).map(({ text }, at) => ({ text, label: Math.sin(at * at) > 0 }))
    const copies = [...noise, ...noise, ...noise.map((row) => ({ ...row, text: ` ${row.text.toUpperCase()}` }))]
    const { questions } = await learn('noise', copies, { home: workspace().home, ask: REFUND })
    expect(questions.answer.examples).toBe(120)
    expect(questions.answer.accuracy).toBeLessThan(0.7)
  })

  test('secrets are redacted before training', async () => {
    const options = { home: workspace().home, ask: REFUND }
    const withKey = (key) => refunds(30).map((row) => ({ ...row, text: `${row.text} ghp_${key.repeat(6)}` }))
    const first = await learn('a', withKey('aB3dE7'), options)
    expect((await learn('b', withKey('Zy9xW2'), options)).model).toBe(first.model)
  })

  test('a question with no labels is left out, with a warning', async () => {
    const { run } = workspace({ 'p.yaml': TICKET_POLICY, 'a.jsonl': refunds(30) })
    const args = ['learn', 'some', 'a.jsonl', '--policy', 'p.yaml', '--label', 'refund=label', '--json']
    const { json, stderr } = await run(args)
    expect(Object.keys(json.questions)).toEqual(['refund'])
    expect(stderr).toContain('warning: cannot learn "topic"')
  })

  test.each([
    ['too few examples', refunds(19), 'it has 19 distinct examples, and needs at least 20'],
    ['one label', refunds(60).filter(({ label }) => label === 'no'), 'all 40 examples have the label "false"'],
    ['a bad label', [...refunds(30), { text: 'x', label: 'maybe' }], 'items[30]: "maybe" is no label'],
    ['no input', undefined, 'name a labelled file'],
  ])('%s saves nothing', async (_, items, message) => {
    const { home } = workspace()
    await expect(learn('x', items, { home, ask: REFUND })).rejects.toThrow(message)
    expect(existsSync(join(home, 'learners'))).toBe(false)
  })

  test.each(['../x', 'a/b', 'a\\b', '.', '..', '', '/tmp/x', 'a\n', 'x'.repeat(51)])('%j is no name', (name) =>
    expect(learn(name, refunds(30), { home: workspace().home, ask: REFUND })).rejects.toThrow('cannot name a learner'),
  )
})

describe('from a run', () => {
  test("it learns the job's reasoning answers, and works without the run's judge", async () => {
    const { home, run } = workspace()
    const options = { home, ask: REFUND, job: 'nightly' }
    const unsure = { name: 'j', model: 'j', ask: async () => ({ model: 'j', answers: { answer: { p: 0.5 } } }) }
    // The `label` column says the opposite, and a judged run's is not taken for the truth.
    const items = (from) => refunds(30, from).map((row) => ({ ...row, label: row.label === 'no' }))
    for (const from of [0, 30])
      await collect(judge(items(from), { ...options, backend: unsure, reasoning: createReasoner() }))
    const { stdout } = await run(['learn', 'refunds', '--from', 'last'])
    expect(stdout).toMatch(/answer +│ 60 /)
    expect(stdout).toContain('understate')
    const { questions } = await calibrate(refunds(30, 500), { ...options, backend })
    expect(questions.answer.accuracy).toBe(1)
  })

  test('it leaves out the answers of a reasoning model that the job no longer uses', async () => {
    const { home } = workspace()
    const unsure = { name: 'j', model: 'j', ask: async () => ({ model: 'j', answers: { answer: { p: 0.5 } } }) }
    const broken = { name: 'r', model: 'old', ask: async () => ({ model: 'old', answers: { answer: { p: 1 } } }) }
    const options = { home, ask: REFUND, job: 'nightly', backend: unsure }
    await collect(judge(refunds(30), { ...options, reasoning: broken }))
    await collect(judge(refunds(60, 30), { ...options, reasoning: createReasoner() }))
    const { questions } = await learn('refunds', undefined, { home, from: 'last' })
    expect(questions.answer.labels).toMatchObject({ true: { examples: 20 }, false: { examples: 40 } })
  })

  test('it gives what the run certified', async () => {
    const { home } = workspace()
    const options = { home, ask: REFUND, backend: 'learned', reasoning: createReasoner(), target: 0.9 }
    await collect(judge(refunds(200), options))
    const { run } = await learn('refunds', undefined, { home, from: 'last' })
    expect(run.certified).toEqual({ targets: { agreement: 0.9 }, delta: 0.05, items: 200 })
  })

  test("it learns a calibration's labels", async () => {
    const { home, options, report } = await trained()
    await calibrate(refunds(90), { ...options, backend: 'mock' })
    expect((await learn('again', undefined, { home, from: 'last' })).model).toBe(report.model)
  })

  test.each([
    ['store_state: false', createReasoner(), 'stored no text'],
    ['', undefined, 'no reasoning answer or label'],
  ])('a run with no examples is refused (%s)', async (setting, reasoning, message) => {
    const { home, path } = workspace({ 'p.yaml': `version: 1\nextends: default\n${setting}\n` })
    await collect(judge(refunds(30), { home, policy: path('p.yaml'), ask: REFUND, backend: 'mock', reasoning }))
    await expect(learn('x', undefined, { home, from: 'last' })).rejects.toThrow(message)
  })
})

describe('the saved learner', () => {
  test('is private, and holds no example text', async () => {
    const { report } = await trained()
    const bytes = readFileSync(report.path)
    expect(statSync(report.path).mode & 0o777).toBe(0o600)
    expect(gunzipSync(bytes.subarray(bytes.indexOf('\n') + 1)).toString('latin1')).not.toMatch(/courier|invoice/)
  })

  test('is replaced only with force, and then no cached answer is served', async () => {
    const { options, report } = await trained()
    const judgeOne = async () => (await collect(judge(['an invoice'], { ...options, backend })))[0]
    expect((await judgeOne()).verdict).toBe('deny')
    const opposite = refunds(90).map((row) => ({ ...row, label: row.label === 'no' }))
    await expect(learn('refunds', opposite, options)).rejects.toThrow('--force')
    chmodSync(report.path, 0o644)
    await learn('refunds', opposite, { ...options, force: true })
    expect((await judgeOne()).verdict).toBe('allow')
    expect(statSync(report.path).mode & 0o777).toBe(0o600)
  })

  test('answers alike at once and under a rate, and a copy or a rerun takes the cached answer', async () => {
    const { options } = await trained()
    const judgeAll = async (more) =>
      (await collect(judge(['an invoice', 'a parcel', 'an invoice'], { ...options, backend, ...more }))).map(
        ({ answers, calls, worth }) => ({ ...answers.answer, calls, dollars: worth.dollars }),
      )
    const first = await judgeAll()
    expect(first.map(({ calls }) => calls)).toEqual([1, 1, 0])
    expect(await judgeAll({ fresh: true, rate: 1000 })).toEqual(first)
    expect(await judgeAll()).toEqual(first.map((each) => ({ ...each, calls: 0, cached: true })))
  })

  test('works from a copy of its file, under another name for its question', async () => {
    const { report } = await trained()
    const { run, path } = workspace({ 'a.jsonl': refunds(3) })
    copyFileSync(report.path, path('copy'))
    const { json } = await run(['judge', 'a.jsonl', '--ask', `money=${REFUND}`, '--backend=learned@./copy', '--json'])
    expect(json).toMatchObject({ model: report.model, verdicts: { deny: 1, allow: 2 } })
  })

  test('refuses another question before a run starts', async () => {
    const { run, sql } = await trained({ 'a.jsonl': refunds(3) })
    expect(await run(['judge', 'a.jsonl', '--ask', 'Is it spam?', '--backend', backend])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`not trained for the question "Is it spam?"; it knows "${REFUND}"`),
    })
    expect(await sql('FROM runs')).toEqual([])
  })

  test('a wrong name gets the saved ones', async () => {
    const { options } = await trained()
    const run = judge(['x'], { ...options, backend: 'learned@refund' })
    await expect(collect(run)).rejects.toThrow('the saved ones are refunds')
  })

  test('reads a long text whole', async () => {
    const { options } = await trained()
    const [row] = await collect(judge([`${'zzz '.repeat(20_000)}refund invoice overpaid`], { ...options, backend }))
    expect(row).toMatchObject({ status: 'ok', verdict: 'deny', parts: 1, truncated: false })
  })

  test('does not allow a text that is like none that it has seen', async () => {
    const { options } = await trained()
    expect((await collect(judge(['请退款'], { ...options, backend })))[0].verdict).toBe('ask')
  })

  test('is certified on another sample than the one that trained it', async () => {
    const { home } = workspace()
    const oracle = {
      ...createReasoner(),
      ask: async ({ state }) => createReasoner().ask({ item: /( \d+),/.exec(state)[1] }),
    }
    async function sample(judgeWith) {
      const reasoning = createReasoner()
      await collect(judge(refunds(300), { home, ask: REFUND, backend: judgeWith, reasoning, target: 0.9 }))
      return reasoning.asked
    }
    const first = await sample(oracle)
    await learn('refunds', undefined, { home, from: 'last' })
    const second = await sample(backend)
    expect(second.slice(0, 20).filter((item) => first.includes(item)).length).toBeLessThan(10)
  })
})
