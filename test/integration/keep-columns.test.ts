import { execFileSync } from 'node:child_process'
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { python } from '../support/real.ts'
import { judging } from '../support/workspace.ts'

const TABLE = `
import datetime, decimal, duckdb, json, os, pyarrow as pa, pyarrow.feather as feather, pyarrow.parquet as parquet
D = decimal.Decimal
def column(a, b, type=None): return pa.array([a, None, b] * 4, type)
levels = pa.DictionaryArray.from_arrays(column(2, 0, pa.int8()), ['low', 'unused', 'high'], ordered=True)
table = pa.table({
  'text': [f'p=0.{n + 10}' for n in range(12)],
  '2024': column(1.0, 2.0),
  'id': pa.array([2**64 - 1 - n for n in range(12)], pa.uint64()),
  'at': column(1700000000123456789, -5, pa.timestamp('ns', 'Europe/Paris')),
  'naive': column(1700000000123456, 0, pa.timestamp('us')),
  'day': column(19000, -3, pa.date32()),
  'time': column(1000, 2000, pa.time64('ns')),
  'took': column(1, 2, pa.duration('s')),
  'price': column(D('1.50'), D('-2.25'), pa.decimal128(9, 2)),
  'huge': column(D('1.00000000000000000001'), D(-2), pa.decimal256(50, 20)),
  'bytes': column(b'\\xff\\x00', b''),
  'nothing': pa.nulls(12),
  'tags': column(['a', None], [], pa.large_list(pa.large_string())),
  'vector': pa.array([[1.0, 2.0]] * 12, pa.list_(pa.float32(), 2)),
  'who': column({'seen': [{'ok': True}], 'name': 'x'}, {'seen': [], 'name': None}),
  'counts': column([('a', 1)], [('b', 2), ('c', 3)], pa.map_(pa.string(), pa.int32())),
  'status': column('open', 'closed').dictionary_encode(),
}).replace_schema_metadata({'owner': 'support'})
table = table.cast(table.schema.set(0, pa.field('text', pa.string(), False, {'unit': 'words'})))
views = table.append_column('view', column('a', 'b' * 40, pa.string_view())).append_column('level', levels)
views = views.append_column('views', column(['c' * 40, 'd'], ['e'], pa.list_(pa.string_view())))
def read(name): return (feather if name.endswith('.arrow') else parquet).read_table(name)
def compare(expected, name):
  got = read(name)
  got.validate(full=True)
  own = got.select(range(expected.num_columns))
  plain = lambda each: each.cast(each.type.value_type) if pa.types.is_dictionary(each.type) and not each.type.ordered else each
  print(json.dumps({
    'changed': [a.name for a, b in zip(expected.schema, own.schema) if a != b or a.metadata != b.metadata or not plain(expected[a.name]).equals(plain(own[a.name]))],
    'metadata': got.schema.metadata == expected.schema.metadata,
    'misplaced': [text for text, p in zip(got['text'].to_pylist(), got['answer'].to_pylist()) if float(text[2:]) != p],
  }))
`
const INTACT = { changed: [], metadata: true, misplaced: [] }
const KEEP = ['--fields', 'text', '--keep-columns', '--out']

test.each([
  ['in.parquet', 'out.parquet', "parquet.write_table(views, 'in.parquet', row_group_size=5, write_page_index=True)"],
  ['in.parquet', 'out.parquet', "parquet.write_table(table, 'in.parquet', flavor='spark', store_schema=False)"],
  [
    'in.parquet',
    'out.parquet',
    `duckdb.sql("COPY (SELECT 'p=0.5' AS text, uuid() AS u, '{}'::JSON AS j) TO 'in.parquet'")`,
  ],
  ['in.parquet', 'out.arrow', "parquet.write_table(table, 'in.parquet', row_group_size=2)"],
  ['in.arrow', 'out.arrow', "feather.write_feather(views, 'in.arrow', chunksize=5)"],
  ['in.arrow', 'out.parquet', "feather.write_feather(table, 'in.arrow', compression='zstd')"],
])('pyarrow finds the schema and values of %s unchanged in %s: %s', async (input, out, write) => {
  const { dir, judge } = await judging()
  python(dir, TABLE + write)
  expect((await judge(input, ...KEEP, out)).json.error).toBeUndefined()
  expect(python(dir, `${TABLE}compare(read('${input}'), '${out}')`)).toEqual(INTACT)
})

test.each([
  ['parquet', 'lambda rows, name: parquet.write_table(pa.concat_tables(table.slice(n, 1) for n in rows), name)'],
  [
    'arrow',
    'lambda rows, name: feather.write_feather(pa.concat_tables(views.slice(n, 1) for n in rows).combine_chunks(), name)',
  ],
])('--new takes its own rows out of a %s file', async (format, save) => {
  const { dir, judge } = await judging()
  const script = `${TABLE}save = ${save}\n`
  python(dir, `${script}save([0, 4, 5, 9], 'in.${format}')`)
  await judge(`in.${format}`, ...KEEP, `out.${format}`)
  python(dir, `${script}save(range(12), 'in.${format}'); save([1, 2, 3, 6, 7, 8, 10, 11], 'new.${format}')`)
  expect((await judge(`in.${format}`, '--new', ...KEEP, `out.${format}`)).json.error).toBeUndefined()
  expect(python(dir, `${TABLE}compare(read('new.${format}'), 'out.${format}')`)).toEqual(INTACT)
})

test('the files of a partitioned folder become one, which DuckDB reads too', async () => {
  const { dir, judge } = await judging()
  const write =
    "os.makedirs(f'in.parquet/part={n}'); parquet.write_table(table.slice(6 * n, 6), f'in.parquet/part={n}/0.parquet')"
  python(dir, `${TABLE}for n in range(2): ${write}\nparquet.write_table(table, 'whole.parquet')`)
  await judge('in.parquet', ...KEEP, 'out.parquet')
  expect(python(dir, `${TABLE}compare(read('whole.parquet'), 'out.parquet')`)).toEqual(INTACT)
  const query = "SELECT text, part::INT, bouncer_status FROM 'out.parquet' WHERE answer > 0.205"
  expect(python(dir, `${TABLE}print(json.dumps(duckdb.sql("${query}").fetchall()))`)).toEqual([['p=0.21', 1, 'ok']])
})

test('Parquet columns that differ only in letter case come back once each', async () => {
  const { dir, judge } = await judging()
  python(dir, `${TABLE}parquet.write_table(pa.table({'text': ['a'], 'Text': ['b']}), 'in.parquet')`)
  await judge('in.parquet', ...KEEP, 'out.parquet')
  const names = python(dir, `${TABLE}print(json.dumps(read('out.parquet').column_names[:3]))`)
  expect(names).toEqual(['text', 'Text', 'item'])
})

test.each([
  ['[0, 1]', 'out.parquet', ['0', '1', 'item']],
  ['[0, 1]', 'out.arrow', ['0', '1', 'item']],
  ["pd.MultiIndex.from_tuples([('a', 'x'), ('a', 'y')])", 'out.parquet', ["('a', 'x')", "('a', 'y')", 'item']],
])('pandas opens a table whose columns were named %s, in %s', async (names, out, expected) => {
  const { dir, judge } = await judging()
  const script = `${TABLE}import pandas as pd\n`
  python(dir, `${script}pd.DataFrame([['p=0.9', 1]], columns=${names}).to_parquet('in.parquet')`)
  await judge('in.parquet', '--keep-columns', '--out', out)
  expect(python(dir, `${script}print(json.dumps(list(read('${out}').to_pandas().columns[:3])))`)).toEqual(expected)
})

test('a type that cannot be kept is refused with the way out', async () => {
  const { dir, judge } = await judging()
  const columns = "{'text': ['p=0.9'], 'view': pa.array([[1]], pa.list_view(pa.int32()))}"
  python(dir, `${TABLE}parquet.write_table(pa.table(${columns}), 'in.parquet')`)
  expect((await judge('in.parquet', ...KEEP, 'out.parquet')).json.error).toMatch(
    /in.parquet has a column .*ListView.*\.jsonl/,
  )
  expect((await judge('in.parquet', ...KEEP, 'out.jsonl')).json).toMatchObject({ calls: 0, out: 'out.jsonl' })
})

test('an infinity does not become a missing value', async () => {
  const { dir, judge, read } = await judging()
  const write = "parquet.write_table(sizes, 'in.parquet'); feather.write_feather(sizes, 'in.arrow')"
  python(dir, `${TABLE}sizes = pa.table({'text': ['a', 'b'], 'size': [float('inf'), 1.5]}); ${write}`)
  await judge('in.parquet', 'in.arrow', '--keep-columns', '--out', 'out.json')
  expect(JSON.parse(read('out.json')).map(({ size }) => size)).toEqual(['Infinity', 1.5, 'Infinity', 1.5])
})

test('Parquet from a pipe keeps its schema', async () => {
  const { dir, run, args, path } = await judging()
  python(dir, `${TABLE}parquet.write_table(views, 'in.parquet')`)
  await run(args('-', ...KEEP, 'out.parquet'), { input: readFileSync(path('in.parquet')) })
  expect(python(dir, `${TABLE}compare(read('in.parquet'), 'out.parquet')`)).toEqual(INTACT)
})

test('a Parquet file that changes during the run is not joined to the answers', async () => {
  const space = await judging({}, () => void appendFileSync(space.path('in.parquet'), 'x'))
  python(space.dir, `${TABLE}parquet.write_table(table, 'in.parquet')`)
  expect((await space.judge('in.parquet', ...KEEP, 'out.parquet')).json.error).toContain('changed during the run')
  expect(existsSync(space.path('out.parquet'))).toBe(false)
})

const describeColumns = (name, columns) =>
  `${TABLE}got = read('${name}')\nprint(json.dumps({name: [str(got[name].type).replace('element', 'item'), str(got[name][0].as_py())] for name in ${JSON.stringify(columns)}}))`

test.each([
  ['in.parquet', 'out.parquet'],
  ['in.parquet', 'out.arrow'],
  ['in.arrow', 'out.parquet'],
])('the ordinary --out keeps the times, lists and fractions of %s in %s', async (input, out) => {
  const { dir, judge } = await judging()
  python(dir, `${TABLE}parquet.write_table(table, 'in.parquet'); feather.write_feather(table, 'in.arrow')`)
  await judge(input, '--out', out)
  expect(python(dir, describeColumns(out, ['2024', 'naive', 'day', 'tags', 'who']))).toEqual({
    2024: ['double', '1.0'],
    naive: ['timestamp[us]', '2023-11-14 22:13:20.123456'],
    day: ['date32[day]', '2022-01-08'],
    tags: ['list<item: string>', "['a', None]"],
    who: ['struct<seen: list<item: struct<ok: bool>>, name: string>', "{'seen': [{'ok': True}], 'name': 'x'}"],
  })
})

test.each([[[]], [['--keep-columns']]])(
  "JSON's numbers and nested values get types in Parquet, with %j",
  async (flags) => {
    const { dir, judge } = await judging({
      'in.jsonl': ['{"text":"a","x":1.0,"who":{"n":[1]},"mixed":1}', '{"text":"b","x":2.0,"who":{"m":"z"},"mixed":[]}'],
    })
    await judge('in.jsonl', ...flags, '--out', 'out.parquet')
    expect(python(dir, describeColumns('out.parquet', ['x', 'who', 'mixed']))).toEqual({
      x: ['double', '1.0'],
      who: ['struct<n: list<item: int64>, m: string>', "{'n': [1], 'm': None}"],
      mixed: ['string', '1'],
    })
  },
)

const READ_SHEET = `
import datetime, json, openpyxl
def read(name, width):
  sheet = openpyxl.load_workbook(name).active
  return [[[repr(cell.value), cell.data_type, cell.number_format] for cell in row[:width]] for row in sheet.iter_rows()]
`

test('openpyxl and Gnumeric find text as text, under a frozen header with filters', async () => {
  const texts = ['=1+1', '007', '+44 20', '@me', '1e5', '2024-01-02', ' <a> & "b" ', 'two\nlines', 'café 😀']
  const { dir, judge, read } = await judging({ 'in.jsonl': texts.map((text) => ({ text })) })
  await judge('in.jsonl', '--keep-columns', '--out', 'out.xlsx')
  const facts =
    "[sheet.freeze_panes, sheet.auto_filter.ref == sheet.dimensions, [c.value for c in sheet['A'] if c.data_type == 's']]"
  const script = `${READ_SHEET}sheet = openpyxl.load_workbook('out.xlsx').active\nprint(json.dumps(${facts}))`
  expect(python(dir, script)).toEqual(['A2', true, ['text', ...texts]])
  execFileSync('ssconvert', ['out.xlsx', 'gnumeric.csv'], { cwd: dir, env: { ...process.env, LC_ALL: 'C.UTF-8' } })
  expect(read('gnumeric.csv')).toContain('\n=1+1,')
  const firstCells =
    "import csv, json\nprint(json.dumps([row[0] for row in csv.reader(open('gnumeric.csv', encoding='utf8'))]))"
  expect(python(dir, firstCells)).toEqual(['text', ...texts])
})

test("a workbook's dates, numbers, formats and blank rows come back", async () => {
  const { dir, judge } = await judging()
  python(
    dir,
    `${READ_SHEET}book = openpyxl.Workbook(); sheet = book.active
sheet.append(['id', 'text', 'opened', 'price', 'zip', 'paid', 'text'])
sheet.append([1, 'p=0.9', datetime.datetime(2024, 2, 29, 12, 30), 12.5, 501, True, '007'])
sheet.append([])
sheet.append([2, 'p=0.1', 'unknown', 0.1 + 0.2, None, False, datetime.time(9, 5)])
sheet['D2'].number_format = '"$"#,##0.00'; sheet['E2'].number_format = '00000'
book.save('in.xlsx')`,
  )
  await judge('in.xlsx', '--keep-columns', '--out', 'out.xlsx')
  const [before, after] = python(dir, `${READ_SHEET}print(json.dumps([read('in.xlsx', 7), read('out.xlsx', 7)]))`)
  expect(after).toEqual(before)
})

test.each([[[]], [['--keep-columns']]])("Parquet's times and numbers are a workbook's own, with %j", async (flags) => {
  const { dir, judge } = await judging()
  python(dir, `${TABLE}parquet.write_table(table, 'in.parquet')`)
  await judge('in.parquet', ...flags, '--out', 'out.xlsx')
  const [header, first] = python(dir, `${READ_SHEET}print(json.dumps(read('out.xlsx', 99)))`)
  expect(Object.fromEntries(header.map(([name], at) => [name.slice(1, -1), first[at][0]]))).toMatchObject({
    id: "'18446744073709551615'",
    day: 'datetime.datetime(2022, 1, 8, 0, 0)',
    price: '1.5',
    answer: '0.1',
  })
})
