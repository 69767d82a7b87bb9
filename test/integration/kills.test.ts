import { existsSync, readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { drawNumber } from '../../engine/cascade/order.ts'
import { judging, until } from '../support/workspace.ts'

const [ITEMS, KILLS, CONCURRENCY] = [5000, 50, 8]

test('a run that is killed at 50 seeded moments, folds included, ends with each item once', async () => {
  const items = Array.from({ length: ITEMS }, (_, at) => ({ id: `m${at}`, text: `${at} ${'word '.repeat(200)}` }))
  const { start, args, server, sql, home, write } = await judging({}, () => sleep(2))
  const flags = ['in.jsonl', '--new', '--concurrency', `${CONCURRENCY}`]
  const isFolding = () =>
    existsSync(`${home}/tmp`) &&
    readdirSync(`${home}/tmp`).some((name) => existsSync(`${home}/tmp/${name}/segment.jsonl`))
  let inFolds = 0

  for (let turn = 0; turn < KILLS; turn++) {
    // The input grows, so that every turn has work to be killed in.
    write('in.jsonl', items.slice(0, ((turn + 1) * ITEMS) / KILLS))
    const { child, done } = start(args(...flags))
    const [chance, before] = [drawNumber(6, `${turn}`), server.requests.length]
    const moments = [
      () => server.requests.length > before + chance * 90,
      isFolding,
      () => existsSync(`${home}/bouncer.duckdb.wal`),
      () => server.requests.length > before + chance * 200,
    ]
    if (turn < 3) await sleep(chance * 1500)
    else await until(() => child.exitCode !== null || moments[turn % moments.length]())
    if (isFolding() || existsSync(`${home}/bouncer.duckdb.wal`)) inFolds += child.exitCode === null
    child.kill('SIGKILL')
    await done
  }

  expect((await start(args(...flags)).done).code).toBe(0)
  expect(inFolds).toBeGreaterThan(10)
  expect(
    await sql('SELECT count(*) AS n, count(DISTINCT item) AS items, count(DISTINCT state) AS states FROM latest'),
  ).toEqual([{ n: ITEMS, items: ITEMS, states: ITEMS }])
  // A killed run delivers nothing, so later runs repeat its items from the cache. No run may hold an item twice.
  expect(await sql('SELECT run_id, item FROM judgments GROUP BY ALL HAVING count(*) > 1')).toEqual([])
  expect(await sql('SELECT count(*) AS n FROM store.answer')).toEqual([{ n: ITEMS }])
  expect(server.requests.length).toBeLessThanOrEqual(ITEMS + KILLS * CONCURRENCY)
  expect(readdirSync(`${home}/journal`)).toEqual([])
})
