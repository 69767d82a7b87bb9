import { symlinkSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { readFiles } from '../support/sources.ts'

const idsIn = async (files, options) =>
  (await readFiles(files, { paths: ['d'], ...options })).rows.map(({ path }) => path)
const empty = (...names) => Object.fromEntries(names.map((name) => [name, 'x']))

test('gives files in name order, and reports what it passes over', async () => {
  const files = {
    ...empty('d/b.md', 'd/a/z.txt', 'd/.env', 'd/node_modules/x.js'),
    'd/c.png': Buffer.from([1, 0, 2]),
    'd/big.txt': 'x'.repeat(1024 * 1024 + 1),
    'd/wide.txt': Buffer.from('\ufeffwide', 'utf16le'),
  }
  const { rows, skips } = await readFiles(files, {
    paths: ['d'],
    prepare: ({ path }) => symlinkSync('..', path('d/up')),
  })
  expect(rows).toEqual([
    { path: 'a/z.txt', name: 'z.txt', text: 'x' },
    { path: 'b.md', name: 'b.md', text: 'x' },
    { path: 'wide.txt', name: 'wide.txt', text: 'wide' },
  ])
  expect(skips).toEqual([
    'd/.env: hidden',
    'd/big.txt: too large',
    'd/c.png: binary',
    'd/node_modules: ignored',
    'd/up: symlink',
  ])
})

test('honours each .gitignore, above and below, as git does', async () => {
  const files = {
    ...empty('.git/HEAD', 'd/a.log', 'd/a.md', 'd/top.md', 'd/build/b.md', 'd/s/keep.log', 'd/s/top.md'),
    '.gitignore': '*.log\n',
    'd/.gitignore': 'build/\r\n/top.md\r\n',
    'd/s/.gitignore': '!keep.log\n',
  }
  expect(await idsIn(files)).toEqual(['a.md', 's/keep.log', 's/top.md'])
})

test('reads an ignored folder that was asked for by name', async () => {
  expect(await idsIn({ ...empty('.git/HEAD', 'd/a.md'), '.gitignore': 'd/\n' })).toEqual(['a.md'])
})

test.each([
  [{ include: ['*.md'] }, ['a.md', 's/b.md']],
  [{ include: ['s'] }, ['s/b.md', 's/c.txt']],
  [{ include: ['*.{md,txt}'], exclude: ['s/*.md'] }, ['a.md', 's/c.txt']],
  [{ exclude: ['s/'] }, ['a.md']],
])('filters by %o', async (options, ids) => {
  expect(await idsIn(empty('d/a.md', 'd/s/b.md', 'd/s/c.txt'), options)).toEqual(ids)
})

test('--records, a glob and several paths each give the rows of every data file once', async () => {
  const files = { 'd/a.csv': 'id,text\n1,a\n', 'd/s/b.jsonl': [{ id: '2', text: 'b' }], 'd/notes.md': 'x' }
  const rows = [
    { id: '1', text: 'a' },
    { id: '2', text: 'b' },
  ]
  expect(await readFiles(files, { paths: ['d'], records: true })).toMatchObject({
    rows,
    skips: ['d/notes.md: not a data file'],
  })
  expect((await readFiles(files, { paths: ['d/**/*.{csv,jsonl}'] })).rows).toEqual(rows)
  expect((await readFiles(files, { paths: ['d/a.csv', 'd/s/b.jsonl', 'd/*.csv'] })).rows).toEqual(rows)
})

test('a named file that holds no records is one item', async () => {
  expect((await readFiles({ 'draft.md': '[A link](x)\n\nText.' })).rows).toMatchObject([
    { text: '[A link](x)\n\nText.' },
  ])
})

test('an email is read as its reader sees it', async () => {
  const raw = [
    'Received: from relay.example',
    'From: Shop <shop@example.com>',
    'Subject: =?UTF-8?Q?Caf=C3=A9?=',
    'Content-Type: text/html; charset=iso-8859-1',
    'Content-Transfer-Encoding: quoted-printable',
    '',
    '<p>Only <b>=A35</b></p>',
  ].join('\r\n')
  const text = 'Subject: Café\nFrom: Shop <shop@example.com>\n\nOnly £5'
  expect((await readFiles({ 'a.eml': raw })).rows).toMatchObject([{ text }])
  expect((await readFiles({ 'd/1': raw }, { paths: ['d'], format: 'email' })).rows).toMatchObject([{ text }])
})

test('text that starts like JSON, or is gzipped, is still text', async () => {
  const files = { 'a.txt': '[ ] buy milk', 'b.md': '["quoted" title]', 'c.ts': '// note' }
  expect((await readFiles(files)).rows.map(({ text }) => text)).toEqual(Object.values(files))
  expect((await readFiles({ 'd/a.txt.gz': gzipSync('hello') }, { paths: ['d'] })).rows).toMatchObject([
    { text: 'hello' },
  ])
})
