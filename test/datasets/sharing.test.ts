import { appendFileSync, chmodSync, existsSync, mkdirSync, readdirSync, statSync, utimesSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withDatabase } from '../../datasets/store/attach.ts'
import { foldFiles, SEGMENT_BYTES } from '../../datasets/store/segments.ts'
import { select } from '../../datasets/store/sql.ts'
import { Store } from '../../datasets/store/store.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import { jsonl, workspace } from '../support/workspace.ts'

const run_id = '20260101T000000000-abcdef'
const UNLOCKED = `.home/journal/${run_id}.1.0123abcd-7.jsonl`
const row = (seq) => ({ judgment: { run_id, seq, item: `m${seq}` } })
const BEGUN = [{ run_start: { run_id, set: 'mail', definition: { name: 'mail', questions: {}, probes: {} } } }, row(1)]
const STATUS = 'SELECT status, (SELECT count(*) FROM judgments) AS n FROM runs'

test('a journal that has no lock is folded, and its run counts as killed', async () => {
  expect(await workspace({ [UNLOCKED]: BEGUN }).sql(STATUS)).toEqual([{ status: 'killed', n: 1 }])
})

test('a run whose journal has no lock can be pruned for good', async () => {
  const { run, sql } = workspace({ [UNLOCKED]: BEGUN })
  await run(['prune', 'last'])
  expect(await sql('SELECT run_id FROM runs UNION SELECT run_id FROM store.judgment')).toEqual([])
})

test('a writer that took no lock and is still going loses no row', async () => {
  const { sql, path } = workspace({ [UNLOCKED]: BEGUN })
  await sql(STATUS)
  appendFileSync(path(UNLOCKED), jsonl([row(2), { run_end: { run_id, status: 'complete' } }]))
  expect(await sql(STATUS)).toEqual([{ status: 'complete', n: 2 }])
})

test('a journal that has no lock is removed once it is old', async () => {
  const { sql, path } = workspace({ [UNLOCKED]: BEGUN })
  utimesSync(path(UNLOCKED), 1, 1)
  expect(await sql(STATUS)).toEqual([{ status: 'killed', n: 1 }])
  expect(existsSync(path(UNLOCKED))).toBe(false)
})

test('journals that are folded together each keep their own place, whatever their size and last line', async () => {
  const { sql, path } = workspace({ [UNLOCKED]: BEGUN })
  const sizes = [10, 700_000, 700_000, 2_000_000, 10]
  const journals = sizes.map((size, at) => ({
    file: path(UNLOCKED.replace('abcdef', `00000${at}`)),
    text: jsonl([1, 2].map((n) => ({ skip: { run_id: `r${at}`, place: `${n}`.padEnd(n === 1 ? size : 1) } }))),
  }))
  const places = "SELECT string_agg(trim(place), '' ORDER BY place) AS all FROM store.skip GROUP BY run_id"
  for (const { file, text } of journals) appendFileSync(file, text.slice(0, -5))
  expect(await sql(places)).toEqual(sizes.map(() => ({ all: '1' })))
  for (const { file, text } of journals) appendFileSync(file, text.slice(-5))
  expect(await sql(places)).toEqual(sizes.map(() => ({ all: '12' })))
})

test('the partial file of a killed writer is removed by the next', async () => {
  const { dir, path } = workspace({ '.o.csv.partial.0123456789abcdef': 'half' })
  await writeWholeFile(path('o.csv'), ['whole'])
  expect(readdirSync(dir)).toEqual(['o.csv'])
})

test('the partial file of a live writer is left alone', async () => {
  const { path, read } = workspace()
  async function* interrupted() {
    yield 'first '
    await writeWholeFile(path('o.csv'), ['second writer'])
    yield 'writer'
  }
  await writeWholeFile(path('o.csv'), interrupted())
  expect(read('o.csv')).toBe('first writer')
})

test('a fold passes over damaged lines, and takes a line that is longer than a segment', async () => {
  const store = new Store(workspace().home)
  const journal = store.openJournal('run', () => {})
  const writeSkip = (place) => journal.write('skip', { run_id: 'run', place })
  writeSkip('é')
  for (const damaged of ['{"run_id":"run","place":"cut', '\n\0\0\n{"other":{}', '{"run_id":"run"'])
    journal.write('skip', damaged)
  writeSkip('x'.repeat(SEGMENT_BYTES))
  writeSkip('end')
  store.closeJournal(journal)
  const rows = await store.read((db) => select(db, 'SELECT length(place)::DOUBLE AS n FROM store.skip'))
  store.close()
  expect(rows).toEqual([{ n: 1 }, { n: SEGMENT_BYTES }, { n: 3 }])
})

test('the write-ahead log is private in a folder that is not, after a checkpoint too', async () => {
  const { home, path } = workspace({ lines: 'a\n' })
  mkdirSync(home)
  chmodSync(home, 0o755)
  const store = new Store(home)
  await store.fold()
  const logs = await withDatabase(store.path, 'write', { checkpoint_threshold: '100KB' }, async (db) => {
    const writeToLog = () =>
      db.run("INSERT INTO store.skip (place) VALUES ('a')").then(() => statSync(`${store.path}.wal`))
    const before = await writeToLog()
    const large = 'INSERT INTO store.skip (place) SELECT md5(range::VARCHAR) FROM range(10000);'
    await foldFiles(db, [{ name: 'lines', path: path('lines'), from: 0, to: 2 }], store.scratch, async () => large)
    return [before, await writeToLog()]
  })
  store.close()
  for (const log of logs) {
    expect(log.size).toBeGreaterThan(0)
    expect(log.size).toBeLessThan(10_000)
    expect(log.mode & 0o777).toBe(0o600)
  }
})

test('a command that had nothing to fold leaves no write-ahead log', async () => {
  const { home } = workspace()
  const store = new Store(home)
  await store.fold()
  store.close()
  expect(existsSync(`${store.path}.wal`)).toBe(false)
})
