import { DuckDBInstance } from '@duckdb/node-api'
import { expect, test } from 'vitest'
import { writeStoredRun } from '../../datasets/export/stored-run.ts'
import { recordLabels } from '../../datasets/labels/labelling.ts'
import { findStoredRun } from '../../datasets/store/recording.ts'
import { select } from '../../datasets/store/sql.ts'
import { Store } from '../../datasets/store/store.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import { cascading, rowsOf } from '../support/cascade.ts'

/** Labels items of the last run, as `[item, question, label]`. */
async function correct(home: string, ...labels: [string, string, string | null][]): Promise<void> {
  const store = new Store(home)
  const { run, rows } = await store.read(async (db) => {
    const run = await findStoredRun(db, 'last')
    const query = 'SELECT run_id, seq::DOUBLE AS seq, item, state FROM judgments WHERE run_id = $1'
    return { run, rows: await select<{ item: string; state: string }>(db, query, [run.run_id]) }
  })
  await recordLabels(store, run.set, async (record) => {
    for (const [id, question, label] of labels)
      await record({ ...rows.find(({ item }) => item === id), question, label, picked: 'escalated' })
  })
  store.close()
}

const LATEST = `SELECT item, verdict, verdict_by, p, reasoning_p, final_p FROM latest LEFT JOIN answers USING (run_id, seq, item) ORDER BY item`

test('a correction is final at once and in later runs, costs no call, and can be withdrawn', async () => {
  const { home, run, sql, byCommand, server, asked, lines, path } = await cascading({
    'in.jsonl': rowsOf('a p=0.5', 'b p=0.99', 'c p=0.01'),
  })
  const judge = async (...args) => (await run(byCommand('judge', '--json', ...args))).json
  await judge()
  const before = await sql(LATEST)
  await correct(home, ['i0', 'answer', 'true'], ['i1', 'answer', 'false'])
  const corrected = [
    { item: 'i0', verdict: 'deny', verdict_by: 'person', p: 0.5, reasoning_p: 0, final_p: 1 },
    { item: 'i1', verdict: 'allow', verdict_by: 'person', p: 0.99, reasoning_p: null, final_p: 0 },
    before[2],
  ]
  expect(await sql(LATEST)).toEqual(corrected)
  const store = new Store(home)
  await store.read(async (db) =>
    writeWholeFile(path('stored.csv'), writeStoredRun(db, await findStoredRun(db, 'last'), 'csv', store.scratch)),
  )
  store.close()

  expect(await judge('--out', 'out.csv')).toMatchObject({ corrected: 2, escalated: 0, answers: { answer: { yes: 1 } } })
  expect(await sql(LATEST)).toEqual(corrected)
  expect(lines('out.csv')[2]).toBe('i1,ok,allow,false,The answer is no.,,person,deny,,,0,no,0.99,i1,b p=0.99')
  expect(lines('stored.csv')).toEqual(lines('out.csv'))
  expect((await run(['calibrate', '--from', 'last', '--json'])).json.questions.answer.brier).toBeCloseTo(0.615)

  await correct(home, ['i0', 'answer', null])
  expect((await sql(LATEST))[0]).toEqual(before[0])
  expect(await judge('--new')).toMatchObject({ items: 1, unchanged: 2, corrected: 0 })
  expect([server.requests.length, asked().length]).toEqual([3, 1])

  // With no cached answer, no model is asked, so nothing is left when the correction goes.
  await correct(home, ['i0', 'answer', 'true'])
  expect(await judge('--fresh')).toMatchObject({ judged: 3, calls: 1, unfinished: 0, reasoning: { calls: 0 } })
  await run(['prune', '--keep', '1'])
  expect((await sql(LATEST))[1]).toMatchObject({ verdict: 'allow', p: null, final_p: 0 })
  await correct(home, ['i1', 'answer', null])
  expect((await sql(LATEST))[1]).toMatchObject({ verdict: null })
  expect(await judge('--new')).toMatchObject({ items: 1, verdicts: { deny: 1 } })
})

test('grep and the tables that are written from memory have the correction', async () => {
  const { home, run, asking, server, lines } = await cascading({ 'in.jsonl': rowsOf('a p=0.5', 'b p=0.99') })
  await run(['judge', 'in.jsonl', ...asking])
  await correct(home, ['i0', 'answer', 'true'], ['i1', 'answer', 'false'])
  const grep = await run(['grep', 'Is it spam?', 'in.jsonl', '--backend', server.backend])
  expect(JSON.parse(grep.stdout).id).toBe('i0')
  const row = { id: 'i0', answer: 1, answer_label: 'yes', answered_by: 'person', judge_answer: 0.5 }
  await run(['judge', 'in.jsonl', ...asking, '--keep-columns', '--out', 'kept.jsonl'])
  expect(JSON.parse(lines('kept.jsonl')[0])).toMatchObject(row)
  const piped = await run(['judge', 'in.jsonl', ...asking, '--keep-columns', '--out', '-'])
  expect(JSON.parse(piped.stdout.split('\n')[0])).toMatchObject(row)
  await run(['judge', 'in.jsonl', ...asking, '--out', 'log.jsonl'])
  const logged = { verdict: 'deny', answers: { answer: 1 }, answered_by: 'person', judge: { verdict: 'ask' } }
  expect(lines('log.jsonl').map((line) => JSON.parse(line))[0]).toMatchObject(logged)
})

test('a correction is for one question, needs no stored text, and loosens neither a hard rule nor a cut text', async () => {
  const policy = `version: 1
store_state: false
policies:
  t:
    long: cut
    facts: { total: { field: total } }
    questions: { spam: { instructions: Spam? }, rude: { instructions: Rude? } }
    rules:
      - { when: { total: { value: ">1000" } }, then: ask }
      - { when: { any: { p: ">=0.5" } }, then: deny }`
  const rows = [
    ...rowsOf('a p=0.9', 'b p=0.9', `c p=0.9 ${'word '.repeat(60_000)}`),
    { id: 'i3', text: 'd', total: 2000 },
  ]
  const { home, run, sql, server } = await cascading({ 'p.yaml': policy, 'in.jsonl': rows })
  const judge = () => run(['judge', 'in.jsonl', '--policy', 'p.yaml', '--backend', server.backend, '--fresh'])
  await judge()
  const cleared = ['i1', 'i2', 'i3'].flatMap((id) => ['spam', 'rude'].map((name) => [id, name, 'false']))
  await correct(home, ['i0', 'spam', 'false'], ...cleared)
  for (const step of [() => {}, judge]) {
    await step()
    expect(await sql('SELECT status, verdict, state FROM latest ORDER BY item')).toEqual([
      { status: 'ok', verdict: 'deny', state: null },
      { status: 'ok', verdict: 'allow', state: null },
      { status: 'incomplete', verdict: null, state: null },
      { status: 'ok', verdict: 'ask', state: null },
    ])
    const tiers =
      "SELECT answered_by FROM latest JOIN answers USING (run_id, seq, item) WHERE item = 'i0' ORDER BY question"
    expect(await sql(tiers)).toEqual([{ answered_by: 'judge' }, { answered_by: 'person' }])
  }
  expect(server.requests).toHaveLength(4)
})

test.each(['', 'spam='])('a new wording of --ask "%s…" is scored on the corrections', async (name) => {
  const { home, run, server } = await cascading({ 'in.jsonl': rowsOf('a p=0.9', 'b p=0.9') })
  const judge = async (words) =>
    (await run(['judge', 'in.jsonl', '--ask', name + words, '--backend', server.backend, '--json'])).json
  const question = name ? 'spam' : 'answer'
  const first = await judge('Is it spam?')
  await correct(home, ['i0', question, 'true'], ['i1', question, 'false'])
  const second = await judge('Is it junk?')
  expect(second).toMatchObject({ calls: 2, corrected: 0 })
  const compared = await run(['runs', first.run_id, second.run_id, '--json'])
  expect(compared.json.questions[0].accuracy).toMatchObject({ n: 2, before: 0.5, after: 0.5 })
  const scored = await run(['calibrate', '--from', `${first.run_id},${second.run_id}`, '--json'])
  expect(scored.json.arms.map((arm) => arm.questions[question])).toMatchObject(Array(2).fill({ n: 2, correct: 1 }))
})

test('two jobs that give one name to different questions share no correction, and a named job keeps its own', async () => {
  const { run, sql, server } = await cascading({ 'in.jsonl': rowsOf('a p=0.9') })
  const judge = async (words, ...more) =>
    (await run(['judge', 'in.jsonl', '--ask', `label=${words}`, '--backend', server.backend, '--json', ...more])).json
  const label = (...args) => run(['label', '--item', 'i0', ...args])
  const finals = async () =>
    (await sql('SELECT verdict, verdict_by FROM latest ORDER BY run_id')).map((row) => Object.values(row).join(' '))
  await judge('Is it spam?', '--job', 'spam')
  await label('--answer', 'no')
  expect(await judge('Is it urgent?')).toMatchObject({ corrected: 0 })
  await label('--answer', 'yes')
  expect(await finals()).toEqual(['allow person', 'deny person'])
  await label('--withdraw')
  expect(await judge('Is it junk?', '--job', 'spam')).toMatchObject({ corrected: 1, calls: 1 })
  expect(await finals()).toEqual(['deny judge', 'allow person'])
  await label('--withdraw')
  expect(await finals()).toEqual(['deny judge', 'deny judge'])
})

test.each([
  ['a learner', ['--backend', 'learned']],
  ['a judge', ['--no-learn']],
])('under a target with %s, a correction keeps the sample, and a new sample leaves it out', async (_, flags) => {
  const texts = Array.from({ length: 300 }, (_, at) => `${at % 2 ? 'YES offer p=0.99' : 'lunch p=0.01'} ${at}`)
  const { home, run, sql, chat, asking } = await cascading({ 'in.jsonl': rowsOf(...texts) })
  const args = [
    'judge',
    'in.jsonl',
    ...asking,
    ...flags,
    '--reasoning',
    `chat@${chat.url}`,
    '--target',
    '0.8',
    '--json',
  ]
  const judge = async (...more) => (await run([...args, ...more])).json
  const pick = async (test) =>
    (await sql(`SELECT min(item) AS id FROM latest WHERE verdict = 'allow' AND ${test}`))[0].id
  const { guarantee } = await judge()
  const ids = [await pick('sampled'), await pick('NOT escalated')]
  for (const [at, id] of ids.entries()) {
    await correct(home, [id, 'answer', 'true'])
    expect(await judge()).toMatchObject({
      judged: 300,
      corrected: at + 1,
      calls: 0,
      reasoning: { calls: 0 },
      guarantee,
    })
    expect((await sql(LATEST)).find(({ item }) => item === id)).toMatchObject({ verdict: 'deny', verdict_by: 'person' })
  }
  const fresh = await judge('--fresh')
  expect(fresh).toMatchObject({ judged: 300, corrected: 2, guarantee: { items: 298, holds: true } })
  const byPerson = await sql("SELECT reasoning_calls FROM latest WHERE verdict_by = 'person'")
  expect(byPerson).toEqual(Array(2).fill({ reasoning_calls: null }))
})

test('the learner takes up corrections with a new sample', async () => {
  const texts = Array.from({ length: 10 }, (_, at) => `${at % 2 ? 'YES offer' : 'lunch'} ${at}`)
  const { home, run, chat } = await cascading({ 'in.jsonl': rowsOf(...texts) })
  const args = ['judge', 'in.jsonl', '--ask', 'Is it spam?', '--backend', 'learned', '--reasoning', `chat@${chat.url}`]
  const judge = async () => (await run([...args, '--target', '0.9', '--json', '--fresh'])).json
  await judge()
  await correct(home, ['i0', 'answer', 'false'], ['i1', 'answer', 'true'])
  expect(await judge()).toMatchObject({ guarantee: { items: 8 }, learning: { remembered: 2 }, reasoning: { calls: 8 } })
})

test('the learner keeps corrections that contradict the reasoning model', async () => {
  const texts = Array.from({ length: 300 }, (_, at) => `${at % 2 ? 'YES offer' : 'lunch'} ${at}`)
  const { home, run, chat } = await cascading({ 'in.jsonl': rowsOf(...texts) })
  const args = ['judge', 'in.jsonl', '--ask', 'Is it spam?', '--backend', 'learned', '--reasoning', `chat@${chat.url}`]
  const judge = async () => (await run([...args, '--target', '0.9', '--json', '--fresh'])).json
  await judge()
  await correct(home, ['i0', 'answer', 'true'], ['i1', 'answer', 'false'])
  expect((await judge()).learning.remembered).toBe(2)
})

test('calibrate takes the labels of a named --ask only for its words, or for a rewording in their job', async () => {
  const { run, server } = await cascading({ 'in.jsonl': rowsOf('a p=0.9') })
  const ask = async (command, words, ...more) =>
    (await run([command, 'in.jsonl', '--ask', `q=${words}`, '--backend', server.backend, '--json', ...more])).json
  await ask('judge', 'Is it spam?', '--job', 'spam')
  await run(['label', '--item', 'i0', '--answer', 'no'])
  await ask('judge', 'Is it junk?', '--job', 'spam')
  expect((await ask('calibrate', 'Is it urgent?')).error).toContain('label')
  for (const words of ['Is it spam?', 'Is it junk?'])
    expect((await ask('calibrate', words)).questions.q).toMatchObject({ n: 1, correct: 0 })
})

test('a correction holds when fields are added or dropped, and a run says when it no longer does', async () => {
  const table = (body) => `id,title,body,reply\n1,p=0.9,${body},x\n2,p=0.9,other,y\n`
  const { run, sql, asking, write } = await cascading({ 'in.csv': table('first') })
  const judge = (fields, ...more) => run(['judge', 'in.csv', ...asking, '--fields', fields, '--json', ...more])
  const label = (...args) => run(['label', '--item', '1', ...args])
  const finals = async () =>
    (await sql('SELECT verdict, verdict_by FROM latest ORDER BY item')).map((row) => Object.values(row).join(' '))
  await judge('title,body')
  await label('--answer', 'no')
  // With the title alone, the two items have one text, and only one of them was corrected.
  for (const fields of ['title', 'reply,body,title']) {
    const { json, stderr } = await judge(fields)
    expect(json).toMatchObject({ corrected: 1 })
    expect(stderr).not.toContain('no longer')
    expect(await finals()).toEqual(['allow person', 'deny judge'])
  }
  expect((await judge('reply,body,title', '--new')).json).toMatchObject({ unchanged: 2 })
  const scored = await run(['calibrate', 'in.csv', ...asking, '--json'])
  expect(scored.json.questions.answer).toMatchObject({ n: 1, correct: 0 })
  await judge('title')
  await label('--withdraw')
  expect(await sql("FROM judgments WHERE verdict_by = 'person'")).toEqual([])

  await judge('title,body')
  await label('--answer', 'no')
  const swapped = await judge('title,reply')
  expect(swapped.json.corrected).toBe(0)
  expect(swapped.stderr).toContain('no longer apply to 1 item, such as "1", because fields are sent that')
  await judge('title')
  write('in.csv', table('edited'))
  expect((await judge('title')).stderr).toContain('no longer apply to 1 item, such as "1", because the text')
  expect(await finals()).toEqual(['deny judge', 'deny judge'])
  expect((await judge('title')).stderr).not.toContain('no longer')
})

test('a correction under other fields stays with its row and its fields, and outlives its runs', async () => {
  const { home, run, asking } = await cascading({ 'in.csv': 'id,title,a,b\n1,hi,a1,b1\n1,hi,a2,b2\n' })
  const count = async (fields) =>
    (await run(['judge', 'in.csv', ...asking, '--ask', 'other=Is it?', '--fields', fields, '--json'])).json
  const store = new Store(home)
  async function labelSecondRow(at) {
    const last = await store.read((db) => findStoredRun(db, 'last'))
    const query = 'SELECT run_id, seq::DOUBLE AS seq, item, state FROM judgments WHERE run_id = $1 AND seq = 2'
    const [row] = await store.read((db) => select<{ item: string; state: string }>(db, query, [last.run_id]))
    const question = Object.keys(last.set.questions)[at] as string
    await recordLabels(store, last.set, (record) => record({ ...row, question, label: 'true', picked: 'review' }))
  }
  await count('title')
  await labelSecondRow(0)
  await count('title,a')
  const corrected = 'SELECT seq::INT AS seq FROM store.correction WHERE run_id = (SELECT max(run_id) FROM runs)'
  expect(await store.read((db) => select(db, corrected))).toEqual([{ seq: 2 }])
  await labelSecondRow(1)
  store.close()
  expect(await count('title,b')).toMatchObject({ corrected: 0 })
  await run(['prune', '--older-than', '2999-01-01'])
  expect(await count('title,a')).toMatchObject({ corrected: 1 })
})

test("a stored run's table has the times of a typed input as times, and any text as text", async () => {
  const { home, run, asking, path } = await cascading({})
  const duck = await (await DuckDBInstance.create()).connect()
  const input = `SELECT 'a' AS text, DATE '2024-01-02' AS day, TIMESTAMP '2024-01-02 03:04:05' AS seen, '2024-01-02' AS code`
  for (const file of ['in.parquet', 'in.csv']) await duck.run(`COPY (${input}) TO '${path(file)}'`)
  async function listTypes(file) {
    await run(['judge', file, ...asking])
    const store = new Store(home)
    await store.read(async (db) =>
      writeWholeFile(
        path('out.parquet'),
        writeStoredRun(db, await findStoredRun(db, 'last'), 'parquet', store.scratch),
      ),
    )
    store.close()
    return (await duck.run(`SELECT day, seen, code FROM '${path('out.parquet')}'`)).columnTypes().map(String)
  }
  expect(await listTypes('in.parquet')).toEqual(['DATE', 'TIMESTAMP', 'VARCHAR'])
  await run(['judge', 'in.parquet', ...asking, '--keep-columns', '--out', 'in.xlsx'])
  expect(await listTypes('in.xlsx')).toEqual(['DATE', 'TIMESTAMP', 'VARCHAR'])
  expect(await listTypes('in.csv')).toEqual(['VARCHAR', 'VARCHAR', 'VARCHAR'])
})

test('a correction reaches the older runs of other jobs that judged the same text', async () => {
  const { home, run, sql, asking } = await cascading({ 'in.jsonl': rowsOf('a p=0.99', 'b p=0.99') })
  for (const job of ['monday', 'tuesday']) await run(['judge', 'in.jsonl', ...asking, '--job', job])
  await correct(home, ['i0', 'answer', 'false'])
  expect(await sql("SELECT item, verdict FROM judgments WHERE verdict_by = 'person'")).toEqual(
    Array(2).fill({ item: 'i0', verdict: 'allow' }),
  )
})
