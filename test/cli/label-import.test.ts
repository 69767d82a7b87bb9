import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { judging, workspace } from '../support/workspace.ts'

const INPUT = 'id,text,status\n007,refund me,a\n008,=hello,b\n-x,thanks,c\n010,refund me,a\n'
const ASKING = ['--backend', 'mock', '--ask', 'refund=Refund?', '--ask', 'kind=Kind?', '--choose', 'bill,bug']

async function judged(...flags) {
  const space = await workspace({ 'in.csv': INPUT })
  await space.run(['judge', 'in.csv', ...ASKING, ...flags])
  const read = (name) => readFileSync(join(space.dir, name), 'utf8')
  function take(text, name = 'fix.csv') {
    writeFileSync(join(space.dir, name), text)
    return space.run(['label', '--import', name, '--json'])
  }
  const labels = async () =>
    (await space.sql('SELECT item, question, label FROM labels ORDER BY item, question')).map((row) =>
      Object.values(row).join(' '),
    )
  return { ...space, read, take, labels }
}

test('a plain table gives, changes and withdraws corrections, and one fault stores nothing', async () => {
  const { take, labels, run } = await judged()
  const bad = await take('item,refund,kind\n008,yes,\n99,no,\n-x,maybe,\n007,yes,\n010,no,\n')
  expect(bad.json.error).toMatch(
    /fix.csv:3: .* no item "99"; the nearest id is "\S+"\n.*fix.csv:4: "maybe".*\n.*fix.csv:6: .*fix.csv:5/,
  )
  expect(bad.json.error).not.toContain('bouncer label RUN')
  expect((await take('item,refund\nother,yes\n')).json.error).toMatch(/no row is an item of this run.*label RUN/)
  expect(await labels()).toEqual([])
  expect((await take("Item,Refund,kind\n8,TRUE,\n'-x,n,BUG\n")).json).toMatchObject({ labelled: 3 })
  expect((await take('item,refund\n008,withdraw\n-x,\n')).json).toMatchObject({ labelled: 0, withdrawn: 1 })
  await run(['label', '--item=-x', '--question', 'refund', '--answer', 'yes'])
  expect(await labels()).toEqual(['-x kind bug', '-x refund true'])
  expect((await run(['label', '--item', '0108', '--withdraw'])).stderr).toMatch(/nearest id is "(008|010)"/)
  await run(['label', '--item=-x', '--withdraw'])
  expect(await labels()).toEqual([])
})

test('only the changed cells of a re-saved export count, however often it is imported', async () => {
  const { take, labels, read } = await judged('--out', 'out.csv', '--keep-columns')
  const [header, first, second, third] = read('out.csv').trim().split('\n')
  const rows = [third.replace(',bill,', ',Bug,'), second.replace(/,no$/, ',Y'), first.replace(',0.9,', ',90%,')]
  const edited = [header, ...rows].join('\r\n').replaceAll(',00', ',').replace(',0.05,', ',0.1,')
  expect((await take(edited)).json).toMatchObject({ rows: 3, labelled: 2 })
  expect((await take(edited)).json).toMatchObject({ labelled: 0 })
  expect(await labels()).toEqual(['-x kind bug', '008 refund true'])
  expect((await take(edited.replace('90%', '0.3'))).json.error).toContain('not what this run gave')
})

test.each(['xlsx', 'parquet', 'jsonl'])('an unedited %s export corrects nothing', async (format) => {
  const { run } = await judged('--out', `out.${format}`)
  expect((await run(['label', '--import', `out.${format}`, '--json'])).json).toMatchObject({ rows: 4, labelled: 0 })
})

test('a choice of 77 labels is searched', async () => {
  const { run, sql } = await workspace({ 'in.csv': INPUT })
  const names = [...Array.from({ length: 75 }, (_, at) => `topic_${at}`), 'card_lost', 'card_arrival']
  await run(['judge', 'in.csv', '--backend', 'mock', '--ask', 'Which?', '--choose', String(names)])
  await run(['label', '--question', 'answer'], { input: 'topic 7\nu\nzzz\nlost\ncard\n2\nq\n' })
  expect(await sql('SELECT label FROM labels ORDER BY seq')).toEqual([
    { label: 'card_lost' },
    { label: 'card_arrival' },
  ])
})

test('a table that another run wrote is refused, until that run is named', async () => {
  const { run, server } = await judging({ 'in.csv': INPUT })
  async function judge(probabilities, ...flags) {
    const choice = probabilities.bill > 0.5 ? 'bill' : 'bug'
    server.handle = () => ({ body: { answers: { kind: { type: 'choice', choice, probabilities } } } })
    const asking = ['--ask', 'kind=Kind?', '--choose', 'bill,bug', '--backend', `jev@${server.url}`]
    return (await run(['judge', 'in.csv', ...asking, '--fresh', '--json', ...flags])).json
  }
  const { run_id } = await judge({ bill: 0.9, bug: 0.1 }, '--out', 'old.csv', '--keep-columns')
  await judge({ bill: 0.2, bug: 0.8 })
  expect((await run(['label', '--import', 'old.csv', '--json'])).json.error).toContain('another run wrote the table')
  expect((await run(['label', run_id, '--import', 'old.csv', '--json'])).json).toMatchObject({ rows: 4, labelled: 0 })
})

test("another reasoning model's answers never pass for edits", async () => {
  const script = (kinds, reason = '') =>
    `case "$(cat)" in *first*) k=${kinds[0]} ;; *) k=${kinds[1]} ;; esac; echo '{"answers": {"kind": "'$k'"}${reason}}'`
  const { run, server, read, write, sql } = await judging({
    'in.csv': 'id,text\n1,first\n2,second\n',
    'a.sh': script(['bug', 'bug']),
    'b.sh': script(['bill', 'bill']),
    'c.sh': script(['bug', 'bill'], ', "reason": "It reads so."'),
    'd.sh': script(['bill', 'bill'], ', "reason": "It names a sum."'),
  })
  server.handle = () => ({
    body: { answers: { kind: { type: 'choice', choice: 'bill', probabilities: { bill: 0.5, bug: 0.5 } } } },
  })
  async function judge(model, out = `${model}.csv`) {
    const asking = ['--ask', 'kind=Kind?', '--choose', 'bill,bug', '--backend', server.backend]
    return (await run(['judge', 'in.csv', ...asking, '--reasoning', `sh ${model}.sh`, '--out', out, '--json'])).json
  }
  const take = async (file, ...named) => (await run(['label', ...named, '--import', file, '--json'])).json
  const editLast = (file, from, to) => write(file, read(file).replace(new RegExp(`(\n2,.*?),${from},`), `$1,${to},`))

  // Nothing but the answers tells these two runs' tables apart, so the user must say which run it was.
  const a = await judge('a')
  await judge('a', 'a.jsonl')
  const b = await judge('b')
  expect((await take('a.csv')).error).toMatch(/a.csv:2: .*either an edit or what the run \S+ gave/)
  expect((await take('a.jsonl', b.run_id)).error).toMatch(/a.jsonl:1: .*fits that run better/)
  expect(await take('a.csv', a.run_id)).toMatchObject({ labelled: 0 })

  // A reason shows the run, even one that is no longer stored.
  const c = await judge('c')
  await judge('d')
  await run(['prune', c.run_id])
  expect((await take('c.csv')).error).toMatch(/c.csv:2: .*reasoning_reason is not this run's/)
  expect(await sql('FROM labels')).toEqual([])

  // An edit that agrees with an earlier model is still an edit.
  editLast('d.csv', 'bill', 'bug')
  expect(await take('d.csv')).toMatchObject({ labelled: 1 })
  expect(await sql('SELECT item, label FROM labels')).toEqual([{ item: '2', label: 'bug' }])
})
