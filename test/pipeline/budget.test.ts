import { expect, test } from 'vitest'
import { Budget } from '../../pipeline/limits/budget.ts'

const nextTurn = () => new Promise((resolve) => setImmediate(resolve))

/** Starts all the tasks at once. Gives what they cost together, and the most that ran side by side. */
async function runTasks(budget, claim, costs) {
  const seen = { spent: 0, ran: 0, open: 0, mostOpen: 0 }
  await Promise.all(
    costs.map(async (cost) => {
      const reservation = await budget.reserve(claim)
      if (!reservation) return
      seen.mostOpen = Math.max(seen.mostOpen, ++seen.open)
      await nextTurn()
      seen.open--
      seen.ran++
      seen.spent += cost
      reservation.settle(cost)
    }),
  )
  return seen
}

test('tasks that turn out far dearer than the first one do not pass the limit together', async () => {
  const { spent, mostOpen } = await runTasks(new Budget(1000), { estimate: 1, ceiling: 100 }, [
    1,
    ...Array(500).fill(90),
  ])
  expect(spent).toBe(991)
  expect(mostOpen).toBe(9)
})

test('a limit below one ceiling is still used, one task at a time', async () => {
  const seen = await runTasks(new Budget(10), { estimate: 1, ceiling: 100 }, Array(50).fill(1))
  expect(seen).toMatchObject({ spent: 10, mostOpen: 1 })
})

test('batched tasks all start before any cost is known', async () => {
  const claim = { estimate: 1, ceiling: 10, isBatched: true }
  expect((await runTasks(new Budget(300_000), claim, Array(30_000).fill(2))).mostOpen).toBe(30_000)
})

test('batched tasks that turn dear after many cheap ones use most of the limit, and do not pass it', async () => {
  const claim = { estimate: 1, ceiling: 100, isBatched: true }
  const { spent } = await runTasks(new Budget(50_000), claim, [...Array(600).fill(1), ...Array(30_000).fill(90)])
  expect(spent).toBeGreaterThan(45_000)
  expect(spent).toBeLessThanOrEqual(50_000)
})

test('a task that runs alone gets what is left, unless that is under its floor', async () => {
  expect((await new Budget(10).reserve({ estimate: 1, floor: 5, ceiling: 100 })).amount).toBe(10)
  expect(await new Budget(10).reserve({ estimate: 1, floor: 11, ceiling: 100 })).toBeUndefined()
})

test('a task whose cost is unknown is charged its estimate', async () => {
  expect((await runTasks(new Budget(10), { estimate: 3 }, Array(9).fill(undefined))).ran).toBe(3)
})
