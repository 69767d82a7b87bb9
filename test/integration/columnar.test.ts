import { expect, test } from 'vitest'
import { python } from '../support/real.ts'
import { judging } from '../support/workspace.ts'

const TABLE = `
import datetime, decimal, pyarrow as pa, pyarrow.feather as feather, pyarrow.parquet as parquet
table = pa.table({
  'id': pa.array([9007199254740993, 2], pa.int64()),
  'text': pa.array(['café p=0.9', None], pa.large_string()),
  'team': pa.array(['billing', 'other']).dictionary_encode(),
  'day': [datetime.date(2024, 2, 29), None],
  'at': pa.array([datetime.datetime(2024, 2, 29, 12, 30), None], pa.timestamp('us')),
  'price': pa.array([decimal.Decimal('-12.50'), None], pa.decimal128(9, 2)),
  'tags': [['a', 'b'], []],
  'who': [{'name': 'x', 'age': 3}, None],
})
`

test.each([
  ['in.parquet', "parquet.write_table(table, 'in.parquet', compression='zstd')"],
  ['in.arrow', "feather.write_feather(table, 'in.arrow', compression='uncompressed')"],
  ['lz4.feather', "feather.write_feather(table, 'lz4.feather', compression='lz4')"],
  ['zstd.feather', "feather.write_feather(table, 'zstd.feather', compression='zstd')"],
  ['in.arrows', "with pa.ipc.new_stream('in.arrows', table.schema) as out: out.write(table)"],
])('%s, as pyarrow writes it, reaches the judge with its values whole', async (name, write) => {
  const { dir, judge, sql } = await judging()
  python(dir, TABLE + write)
  expect((await judge(name)).code).toBe(0)
  const [first, second] = await sql('SELECT item, state FROM judgments ORDER BY seq')
  const { at, price, ...plain } = JSON.parse(first.state)
  expect([first.item, second.item]).toEqual(['9007199254740993', '2'])
  expect(plain).toEqual({
    text: 'café p=0.9',
    team: 'billing',
    day: '2024-02-29',
    tags: ['a', 'b'],
    who: { name: 'x', age: 3 },
  })
  expect(at).toMatch(/^2024-02-29[ T]12:30:00/)
  expect(Number(price)).toBe(-12.5)
  expect(JSON.parse(second.state)).toMatchObject({ text: null, team: 'other', tags: [], who: null })
})

test.each([
  ['out.parquet', 'pyarrow.parquet'],
  ['out.arrow', 'pyarrow.feather'],
])('pyarrow reads %s', async (name, reader) => {
  const { dir, judge } = await judging({ 'in.jsonl': [{ id: '007', text: 'p=0.9', n: 3 }, '{broken'] })
  await judge('in.jsonl', '--out', name)
  const rows = python(dir, `import json, ${reader}\nprint(json.dumps(${reader}.read_table('${name}').to_pylist()))`)
  expect(rows).toMatchObject([
    { item: '007', verdict: 'deny', escalated: false, answer: 0.9, text: 'p=0.9', n: 3 },
    { item: 'in.jsonl:2', status: 'failed', verdict: null, answer: null },
  ])
})
