import { expect, test } from 'vitest'
import { readFiles, rowsOf } from '../support/sources.ts'
import { jsonl } from '../support/workspace.ts'

const ROWS = [
  { text: 'late', stars: 1 },
  { text: 'fine', stars: 5 },
]
const LIST = JSON.stringify(ROWS)
const NAMED = ROWS.map((row, at) => ({ id: 'ab'[at], ...row }))

test.each([
  '{"0": {"text": "late", "stars": 1}, "1": {"text": "fine", "stars": 5}}',
  '{"columns": ["text", "stars"], "index": [0, 1], "data": [["late", 1], ["fine", 5]]}',
  '{"text": ["late", "fine"], "stars": [1, 5]}',
  `{"schema": {"fields": []}, "data": ${LIST}}`,
  `{"status": "ok", "totalResults": 2, "articles": ${LIST}}`,
  `{"expand": "names", "startAt": 0, "maxResults": 50, "total": 2, "issues": ${LIST}}`,
  `{"took": 3, "timed_out": false, "_shards": {}, "hits": {"total": {"value": 2}, "hits": ${LIST}}}`,
  `{"data": {"repository": {"issues": {"nodes": ${LIST}, "pageInfo": {}}}}}`,
  `{"features": [{"name": "text"}], "rows": ${LIST}, "num_rows_total": 2}`,
  `{"success": true, "message": "OK", "data": ${LIST}}`,
  jsonl(ROWS.map((row) => ({ data: [row], has_more: true }))),
])('finds the records in %s, whether or not its name says JSON', async (content) => {
  expect(await rowsOf('a.json', content)).toEqual(ROWS)
  expect(await rowsOf('download', content)).toEqual(ROWS)
})

test.each([
  '{"text": {"a": "late", "b": "fine"}, "stars": {"a": 1, "b": 5}}',
  '{"a": {"text": "late", "stars": 1}, "b": {"text": "fine", "stars": 5}}',
])('the names of the rows in %s are their ids', async (content) => {
  expect(await rowsOf('a.json', content)).toEqual(NAMED)
})

test('a grid that reads either way is refused, unless it is to be one item', async () => {
  const grid = { a: { x: 'p', y: 'q' }, b: { x: 'r', y: 's' } }
  await expect(rowsOf('a.json', JSON.stringify(grid))).rejects.toThrow('orient="records"')
  expect(await rowsOf('a.json', JSON.stringify(grid, null, 2), { format: 'jsonl' })).toEqual([grid])
})

test.each([
  [[{ id: 7, comments: ROWS, next_page: null }]],
  [[{ title: 'Lamp', pages: 3, reviews: ROWS }]],
  [[{ turns: ROWS }, { turns: ROWS }]],
])('a record that holds a list stays whole: %j', async (records) => {
  expect(await rowsOf('a.json', records)).toEqual(records)
  expect(await rowsOf('a.jsonl', records)).toEqual(records)
})

test.each([
  [[{ from: 'human', value: 'Hi' }]],
  [[{ parts: [{ text: 'Hi' }], role: 'user' }]],
  [
    [
      { content: 'Hi', role: 'user' },
      { role: 'assistant', tool_calls: [] },
    ],
  ],
])('each line is one conversation, whatever the name: %j', async (messages) => {
  for (const name of ['a.jsonl', 'a.json', 'a.txt'])
    expect(await rowsOf(name, [messages, messages])).toEqual([{ messages }, { messages }])
})

test('a JSON value may span lines, and a line that is cut short spoils no other', async () => {
  const lines = [
    '{"a": 1}',
    '{"a": 2,',
    ' "b": "}"}',
    '{"a":',
    '{"a": 3}',
    '{"a": 4}',
    '{',
    '  "a": oops',
    '}',
    '{"a": [',
  ]
  expect(await rowsOf('a.jsonl', lines)).toEqual([
    { a: 1 },
    { a: 2, b: '}' },
    expect.stringMatching(/^a.jsonl:4 is not valid JSON/),
    { a: 3 },
    { a: 4 },
    expect.stringMatching(/^a.jsonl:7 is not valid JSON/),
    expect.stringMatching(/^a.jsonl:10 is not valid JSON/),
  ])
})

test.each([
  ['a.json', `\`\`\`json\n${LIST}\n\`\`\`\n`],
  ['a.json', `// Exported, with "all" [2]\n{"data": ${LIST}}`],
  ['a.jsonl', `\`\`\`jsonl\n${jsonl(ROWS)}\`\`\`\n`],
])('a fence or a comment around %s is no record, case %#', async (name, content) => {
  expect(await rowsOf(name, content)).toEqual(ROWS)
})

test('a long decimal in JSON keeps its digits', async () => {
  expect(await rowsOf('a.jsonl', '{"a": 1234567890.12345678901, "b": 0.30000000000000004}')).toEqual([
    { a: '1234567890.12345678901', b: 0.30000000000000004 },
  ])
})

test.each([
  ['0,1\nlate,1\nfine,5\n', { 0: 'late', 1: '1' }],
  [',0\n0,late\n1,fine\n', { column_1: '0', 0: 'late' }],
  ['text,2024,10\nIt came late,1,2\nAll is fine,3,4\n', { text: 'It came late', 2024: '1', 10: '2' }],
  ['StartDate,Q1\nStart Date,Why?\n2024-01-01,late\n2024-01-02,fine\n', { StartDate: '2024-01-01', Q1: 'late' }],
  [
    'Respondent ID,Why?,Rate,\n,Open-Ended Response,Price,Speed\n11,late,good,\n12,fine,bad,good\n',
    { 'Respondent ID': '11', 'Why?': 'late', Rate: 'good', 'Rate - Speed': '' },
  ],
  ['id,text,tag\n1,late\n2,fine,x\n', { id: '1', text: 'late', tag: '' }],
  ['text,tag\nOrder 7 is late\nAll is fine,x\n', { text: 'Order 7 is late', tag: '' }],
  ['id,text\n1,"15\\", or\n\\"16\\""\n2,fine\n', { id: '1', text: '15", or\n"16"' }],
  ['id,path\n1,"C:\\"\n2,"D:\\"\n', { id: '1', path: 'C:\\' }],
  ['id,text,weight\n,,kg\n1,late,2\n2,fine,3\n', { id: '1', text: 'late', weight: '2' }],
  ['```csv\ntext,tag\nIt came late,x\nAll is fine,y\n```\n', { text: 'It came late', tag: 'x' }],
  ['text\n""\nfine\n', { text: '' }],
])('reads the first of two records in %j', async (content, first) => {
  expect(await rowsOf('a.csv', content)).toEqual([first, expect.any(Object)])
})

const POINTER = 'version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n'

test.each([
  ['a.csv', POINTER, 'git lfs pull'],
  ['a.parquet', POINTER, 'git lfs pull'],
  ['a.csv', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'xls'],
  ['a.csv', '<!DOCTYPE html>\n<p>Sign in</p>', 'HTML'],
  ['a.csv', jsonl(ROWS), '--input-format json'],
  ['a.txt', 'TY  - JOUR\r\nTI  - Lamps\r\nER  - \r\n', 'RIS; export them as CSV'],
  ['a.bib', '% Exported\n\n@article{a1,\n  title = {Lamps}\n}\n', 'BibTeX'],
  ['a.txt', 'id,text\n1,"late, again"\n2,fine\n', '--input-format csv'],
  ['a.txt', 'Export\nid;text\n1;late\n2;fine\n', '--input-format csv'],
])('refuses %s with the way out, case %#', async (name, content, advice) => {
  await expect(rowsOf(name, content)).rejects.toThrow(advice)
})

test.each([
  'Dear Ann, hello\nIt came late, again\nThanks, Bob\n',
  '2024-01-01 10:00:00,123 started\n2024-01-01 10:00:01,456 ended\n',
  '\tfirst verse\n\tsecond verse\n\tthird verse\n',
])('%j is text, and no table', async (text) => {
  expect(await rowsOf('a.txt', text)).toMatchObject([{ text }])
})

test('a Git LFS pointer in a folder is skipped', async () => {
  expect((await readFiles({ 'in/a.md': POINTER }, { paths: ['in'] })).skips).toEqual(['in/a.md: lfs pointer'])
})

test("Spark's folder gives its finished parts and their partitions", async () => {
  const files = {
    'out/_SUCCESS': '',
    'out/_temporary/0/part-00002-a.json': [{ text: 'unfinished' }],
    'out/team=a%2Fb/part-00000-a.json': [{ text: 'late' }],
    'out/team=__HIVE_DEFAULT_PARTITION__/part-00001-a.json': [{ text: 'fine' }],
  }
  expect((await readFiles(files, { paths: ['out'] })).rows).toEqual([
    { team: null, text: 'fine' },
    { team: 'a/b', text: 'late' },
  ])
  await expect(readFiles({ ...files, 'out/_delta_log/0.json': '{}' }, { paths: ['out'] })).rejects.toThrow('Delta')
})

test("a mail's attachment that is not UTF-8 needs its charset, or --encoding", async () => {
  const attachment = 'Content-Disposition: attachment; filename=a.txt\nContent-Transfer-Encoding: quoted-printable'
  const files = { 'a.eml': `Content-Type: multipart/mixed; boundary=b\n\n--b\n${attachment}\n\ncaf=E9\n--b--\n` }
  await expect(readFiles(files)).rejects.toThrow('--encoding')
  expect((await readFiles(files, { encoding: 'windows-1252' })).rows[0].text).toContain('café')
  const declared = files['a.eml'].replace('--b\n', '--b\nContent-Type: text/plain;\n charset="iso-8859-1"\n')
  expect((await rowsOf('a.eml', declared))[0].text).toContain('café')
})

test.each([
  '{"text": {"7": "late", "2": "fine"}, "stars": {"7": 1, "2": 5}}',
  '{"7": {"text": "late", "stars": 1}, "2": {"text": "fine", "stars": 5}}',
])('%s keeps the order of its rows', async (json) => {
  expect(await rowsOf('a.json', json)).toEqual(ROWS)
})

test('one column of text with words for its index is a table, and a wrapped record is not', async () => {
  expect(await rowsOf('a.json', '{"text": {"ann": "it is late", "bob": "fine"}}')).toEqual([
    { id: 'ann', text: 'it is late' },
    { id: 'bob', text: 'fine' },
  ])
  const wrapped = { ticket: { subject: 'late', body: 'it is late' } }
  expect(await readFiles({ 'a.json': JSON.stringify(wrapped) })).toMatchObject({ rows: [wrapped], warnings: [] })
})

test.each([
  ['a.json', '{"text": {"0": "a", "1": "b"}}', [{ text: 'a' }, { text: 'b' }]],
  ['a.jsonl', '{"body": {"0": "a", "1": "b"}}', [{ body: 'a' }, { body: 'b' }]],
  ['a.json', '{"body": {"-1": "a", "0": "b"}}', [{ body: 'a' }, { body: 'b' }]],
  ['a.json', '{"text": ["a", "b"]}', [{ text: 'a' }, { text: 'b' }]],
  [
    'a.json',
    '{"text": {"ann": "a", "bob": "b"}}',
    [
      { id: 'ann', text: 'a' },
      { id: 'bob', text: 'b' },
    ],
  ],
  ['a.json', '{"parts": {"0": [{"n": 1}, {"n": 2}]}}', [{ parts: [{ n: 1 }, { n: 2 }] }]],
  ['a.json', '{"text": {}}', []],
  ['a.jsonl', '{"n": {"0": 1}}\n{"n": {"0": 2}}', [{ n: { 0: 1 } }, { n: { 0: 2 } }]],
])('one column in %s: %s', async (name, content, rows) => {
  expect(await readFiles({ [name]: content })).toMatchObject({ rows, warnings: [] })
})

test.each(['a.json', 'download'])('a column of phrases that may be a wrapped record is refused in %s', async (name) => {
  const content = '{"review": {"ann": "it is late", "bob": "it is fine"}}'
  await expect(rowsOf(name, content)).rejects.toThrow('whose keys could name either rows or')
  const complaint = Object.fromEntries([...'abcdefghi'].map((letter) => [`${letter}nn`, 'it is late']))
  await expect(rowsOf(name, JSON.stringify({ complaint }))).rejects.toThrow('whose keys could name either rows or')
})

test.each([
  '{"ann": "it is late", "bob": "fine"}',
  '{"city": {"ann": "Paris", "bob": "Rome"}}',
  '{"body": ["late", "fine"]}',
  '{"ticket": {"problem": "my card was declined", "wish": "please call me back"}}',
])('%s may be a record or a column, so it is one item with a warning', async (content) => {
  const { rows, warnings } = await readFiles({ 'a.json': content })
  expect([rows.length, warnings]).toEqual([1, [expect.stringContaining('orient="records"')]])
})
