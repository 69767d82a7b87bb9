import { randomBytes } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withDatabase } from '../../datasets/store/attach.ts'
import { foldJournals } from '../../datasets/store/fold.ts'
import { NO_MERGING } from '../../datasets/store/tails.ts'
import { jsonl, workspace } from '../support/workspace.ts'

const JOURNAL = '.home/journal/20260101T000000000-abcdef.1.0123abcd-7.jsonl'
const GROUPS = `SELECT sum(count)::INT AS n FROM pragma_storage_info('store.skip') WHERE column_path = '[0]' GROUP BY row_group_id ORDER BY row_group_id`

/** A store whose `skip` table is given rows through a journal. */
function growing() {
  const space = workspace({ [JOURNAL]: '' })
  const names = []
  function append(rows, bytes) {
    const added = Array.from({ length: rows }, (_, at) => `r${names.length + at}`)
    names.push(...added)
    const place = () => randomBytes(bytes / 2).toString('hex')
    appendFileSync(space.path(JOURNAL), jsonl(added.map((run_id) => ({ skip: { run_id, place: place() } }))))
  }
  return {
    ...space,
    names,
    append,
    async fold({ rows = 1, bytes = 10, times = 1 } = {}) {
      for (let count = 0; count < times; count++) {
        append(rows, bytes)
        await space.sql('SELECT 1')
      }
    },
    write: (use) => withDatabase(space.path('.home/bouncer.duckdb'), 'write', NO_MERGING, use),
    readNames: async () => (await space.sql('SELECT run_id FROM store.skip')).map(({ run_id }) => run_id),
    readGroups: async () => (await space.sql(GROUPS)).map(({ n }) => n),
  }
}

test('small folds share one row group, leave a large one as it is, and keep every row in order', async () => {
  const { fold, names, readNames, readGroups } = growing()
  await fold({ rows: 5, bytes: 2_000_000 })
  await fold({ times: 6 })
  expect(await readNames()).toEqual(names)
  // The second group also holds the last fold's row as it was before its move.
  expect(await readGroups()).toEqual([5, 7])
})

test.each([
  { rows: 3, bytes: 1_500_000 },
  { rows: 9000, bytes: 10 },
])('a fold of $rows rows of $bytes bytes is too large for a tail', async (large) => {
  const { fold, readGroups } = growing()
  await fold()
  await fold(large)
  await fold({ times: 3 })
  expect(await readGroups()).toEqual([1, large.rows, 4])
})

test('a large fold that was cut short before its merge is not taken for part of a small tail', async () => {
  const { fold, append, write, path, dir, readGroups } = growing()
  await fold()
  append(3, 1_500_000)
  await write((db) => foldJournals(db, { journals: path('.home/journal'), scratch: dir, checkWriter: () => 'alive' }))
  await fold({ times: 4 })
  expect(await readGroups()).toEqual([1, 3, 1, 4])
})

test('merging goes on after earlier rows were deleted', async () => {
  const { fold, write, readGroups } = growing()
  await fold({ rows: 100 })
  await write((db) => db.run('DELETE FROM store.skip'))
  await fold({ times: 5 })
  expect(await readGroups()).toEqual([1, 5])
})

test('prune forgets the tails, whose rows it has moved', async () => {
  const { fold, run, sql } = growing()
  await fold({ times: 2 })
  await run(['prune'])
  expect(await sql("FROM store.tail WHERE name = 'skip'")).toEqual([])
})
