import { execFileSync } from 'node:child_process'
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
    'd/big.txt': 'x'.repeat(16 * 1024 * 1024 + 1),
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

const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd })
const namesIn = async (files, options) => (await readFiles(files, options)).rows.map(({ name }) => name)

test.each(['d', 'd/**/*.md', '**/*.md'])('%s leaves out what any of git’s ignore files names', async (path) => {
  const files = {
    ...empty(
      'd/kept.md',
      'd/by-parent.md',
      'd/by-info.md',
      'd/by-user.md',
      'd/out/a.md',
      'd/node_modules/b.md',
      'd/.c/c.md',
    ),
    '.gitignore': 'by-parent.md\nout/\n',
    'user-ignore': 'by-user.md\n',
  }
  function prepare({ dir, path, write }) {
    git(dir, 'init', '-q')
    git(dir, 'config', 'core.excludesFile', path('user-ignore'))
    write('.git/info/exclude', 'by-info.md\n')
  }
  expect(await namesIn(files, { paths: [path], prepare })).toEqual(['kept.md'])
})

test('a linked work tree uses the exclude file of its repository', async () => {
  function prepare({ path, write }) {
    git(path('main'), 'init', '-q')
    git(path('main'), 'commit', '-q', '--allow-empty', '-m', 'first')
    git(path('main'), 'worktree', 'add', '-q', path('d'))
    write('main/.git/info/exclude', 'private.md\n')
    write('d/private.md', 'x')
    write('d/public.md', 'x')
  }
  expect(await idsIn(empty('main/a'), { prepare })).toEqual(['public.md'])
})

test('a tracked file is read although a pattern matches it', async () => {
  function prepare({ dir }) {
    git(dir, 'init', '-q')
    git(dir, 'add', '-f', 'd/out/tracked.md')
  }
  const files = { ...empty('d/out/tracked.md', 'd/out/other.md'), '.gitignore': 'out/\n' }
  expect(await idsIn(files, { prepare })).toEqual(['out/tracked.md'])
})

test('a nearer ignore file can bring a folder back', async () => {
  const files = {
    ...empty('d/out/a.md', 'd/out/b.log'),
    '.git/info/exclude': 'out/\n*.log\n',
    'd/.gitignore': '!out/\n',
  }
  expect(await idsIn(files)).toEqual(['out/a.md'])
})

test('a glob reports a skipped folder once, and follows no link', async () => {
  const files = empty('d/a.md', 'd/node_modules/b.md', 'd/node_modules/c.md', 'private/key.md')
  const prepare = ({ path }) => symlinkSync('../private', path('d/link'))
  const { skips } = await readFiles(files, { paths: ['d/**/*.md'], prepare })
  expect(skips).toEqual(['d/link: symlink', 'd/node_modules: ignored'])
})

test('a glob reads the ignored or hidden folder that it starts with', async () => {
  const files = { ...empty('.git/HEAD', 'out/a.md', '.notes/b.md'), '.gitignore': 'out/\n' }
  expect(await namesIn(files, { paths: ['out/*.md', '.notes/*.md'] })).toEqual(['a.md', 'b.md'])
})

test('a glob that matches only ignored files says so', async () => {
  const files = { ...empty('a.md'), '.gitignore': '*.md\n' }
  await expect(readFiles(files, { paths: ['*.md'] })).rejects.toThrow(/a\.md \(ignored\)/)
})

test.each(['d', 'd/a.txt'])('a text of several MiB is read whole from %s', async (path) => {
  const text = 'word '.repeat(500_000)
  expect((await readFiles({ 'd/a.txt': text }, { paths: [path] })).rows[0].text).toHaveLength(text.length)
})

test.each([
  ['UTF-16 with no mark', Buffer.from('hello there', 'utf16le'), 'unreadable'],
  ['big-endian Russian with no mark', Buffer.from('привет мир', 'utf16le').swap16(), 'unreadable'],
  ['UTF-32', Buffer.from(new Uint32Array([0xfeff, 104, 105]).buffer), 'unreadable'],
  ['Latin-1', Buffer.from('café au lait', 'latin1'), 'unreadable'],
  ['a binary file over the limit', Buffer.alloc(17 * 1024 * 1024, Buffer.from([1, 0, 2])), 'binary'],
])('%s is skipped with its true reason', async (_, bytes, reason) => {
  expect((await readFiles({ 'd/a': bytes }, { paths: ['d'] })).skips).toEqual([`d/a: ${reason}`])
})

test('a log with stray zero bytes is still text', async () => {
  const { rows } = await readFiles({ 'a.txt': 'The server started.\n\0\0\0\0The server started again.\n' })
  expect(rows).toMatchObject([{ text: 'The server started.\nThe server started again.\n' }])
})

const multipart = (kind, ...parts) =>
  `Content-Type: multipart/${kind}; boundary=${kind}\n\n${parts.map((part) => `--${kind}\n${part}\n`).join('')}--${kind}--\n`
const part = (type, body) => `Content-Type: ${type}\n\n${body}`
const attached = (type, name, body) => `Content-Disposition: attachment; filename=${name}\n${part(type, body)}`
const alternatives = (plain, html) => multipart('alternative', part('text/plain', plain), part('text/html', html))

test.each([
  ['a stub text part', alternatives('View this in a browser.', '<p>Wire the money</p>')],
  ['a stub HTML part', alternatives('Wire the money', '<p>Hello</p>')],
  ['alternatives that agree', alternatives('Wire the money', '<p>Wire <b>the</b> money</p>')],
  ['text after the body tag', part('text/html', '<html><body>Hello</body></html>Wire the money')],
  [
    'a text attachment',
    multipart('mixed', part('text/plain', 'Hi'), attached('text/plain', 'a.txt', 'Wire the money')),
  ],
  ['an HTML attachment', multipart('mixed', attached('application/octet-stream', 'a.htm', 'Wire <b>the</b> money'))],
  ['an attached message', multipart('mixed', attached('message/rfc822', 'a', alternatives('Stub', 'Wire the money')))],
  ['an inline message', multipart('mixed', part('message/rfc822', alternatives('Stub', 'Wire the money')))],
  ['CR for line ends', 'Content-Type: text/plain\r\rWire the money\r'],
  ['UTF-16', Buffer.from('\ufeffSubject: Hi\r\n\r\nWire the money', 'utf16le')],
  ['a byte-order mark', `\ufeffContent-Transfer-Encoding: base64\n\n${btoa('Wire the money')}`],
])('an email with %s gives its text once', async (_, raw) => {
  const { rows } = await readFiles({ 'a.eml': raw })
  expect(rows[0].text.match(/Wire the money/g)).toHaveLength(1)
})

test('the cells of a table in an email stay apart', async () => {
  const { rows } = await readFiles({
    'a.eml': part('text/html', '<table><tr><td>2</td><td>15 euros</td></tr></table>'),
  })
  expect(rows[0].text).toMatch(/2\s+15 euros/)
})

test('an unreadable text is named with the way out', async () => {
  const { warnings } = await readFiles({ 'a.txt': Buffer.from('café', 'latin1') })
  expect(warnings).toEqual([expect.stringMatching(/^a\.txt is not judged.*--encoding/)])
})

test('HTML that is nested too deep to read is marked as cut', async () => {
  const { rows } = await readFiles({ 'a.eml': part('text/html', `${'<div>'.repeat(600)}Wire the money`) })
  expect(rows[0].text).toContain('[CUT:nested too deep]')
})
