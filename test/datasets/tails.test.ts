import { randomBytes } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { jsonl, workspace } from '../support/workspace.ts'

const JOURNAL = '.home/journal/20260101T000000000-abcdef.1.0123abcd-7.jsonl'
const GROUPS = `SELECT sum(count)::INT AS n FROM pragma_storage_info('store.skip') WHERE column_path = '[0]' GROUP BY row_group_id ORDER BY row_group_id`

/** Folds one batch of rows after another, each given as `[rows, bytes a row]`. Gives the store and the rows' names. */
async function foldEach(batches) {
  const space = workspace({ [JOURNAL]: '' })
  const names = []
  for (const [rows, bytes] of batches) {
    const added = Array.from({ length: rows }, (_, at) => `r${names.length + at}`)
    names.push(...added)
    const place = () => randomBytes(bytes / 2).toString('hex')
    appendFileSync(space.path(JOURNAL), jsonl(added.map((run_id) => ({ skip: { run_id, place: place() } }))))
    await space.sql('SELECT 1')
  }
  const stored = (await space.sql('SELECT run_id FROM store.skip')).map(({ run_id }) => run_id)
  expect(stored).toEqual(names)
  return { ...space, groups: (await space.sql(GROUPS)).map(({ n }) => n) }
}

const small = (count) => Array(count).fill([1, 10])

test('small folds share one row group, and leave a large one as it is', async () => {
  const { groups } = await foldEach([[5, 2_000_000], ...small(6)])
  // The second group also holds the last fold's row as it was before its move.
  expect(groups).toEqual([5, 7])
})

test('a tail ends at its limit of bytes, and at its limit of rows', async () => {
  const { groups } = await foldEach([[1, 1_200_000], [1, 1_200_000], [9000, 10], ...small(1)])
  expect(groups).toEqual([1, 1, 9000, 1])
})

test('prune forgets the tails, whose rows it has moved', async () => {
  const { run, sql } = await foldEach(small(2))
  await run(['prune'])
  expect(await sql("FROM store.tail WHERE name = 'skip'")).toEqual([])
})
