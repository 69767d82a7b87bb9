import { expect, test } from 'vitest'
import { select } from '../../datasets/store/sql.ts'
import { Store } from '../../datasets/store/store.ts'
import { workspace } from '../support/workspace.ts'

test('a read that runs out of memory starts again with more', async () => {
  const store = new Store(workspace().home)
  let attempts = 0
  const read = (db) => {
    attempts++
    return select(db, 'SELECT len(list(range))::DOUBLE AS n FROM range(3000000)')
  }
  expect(await store.readRepeatably(read, { memoryMb: 16 }).finally(() => store.close())).toEqual([{ n: 3000000 }])
  expect(attempts).toBeGreaterThan(1)
})

test('a read that fails for another reason is not repeated', async () => {
  const store = new Store(workspace().home)
  let attempts = 0
  const read = (db) => {
    attempts++
    return select(db, 'FROM nowhere')
  }
  await expect(store.readRepeatably(read, { memoryMb: 64 }).finally(() => store.close())).rejects.toThrow(/nowhere/)
  expect(attempts).toBe(1)
})
