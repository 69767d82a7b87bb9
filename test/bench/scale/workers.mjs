import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { valkey } from '../../support/valkey.mjs'
import { BIN, remove, row, timed, withServer, writeItems } from './harness.mjs'

/** Each worker stands for a model server with eight slots and 200 ms an answer. */
export async function queue(scale) {
  const items = 2400 * scale
  const input = writeItems('queued.jsonl', items)
  const server = await valkey()
  const rates = []
  await withServer({ latency: 200 }, async ({ backend }) => {
    for (const count of [1, 4]) {
      const args = [BIN, 'worker', '--queue', server.url, '--backend', backend, '--concurrency', 8]
      const workers = Array.from({ length: count }, () => spawn(process.execPath, args))
      await Promise.all(workers.map(({ stderr }) => once(stderr, 'data')))
      rates.push(
        items / (await timed(BIN, ['judge', input, '--ask', 'Is it spam?', '--queue', server.url], 'queue')).seconds,
      )
      await Promise.all(workers.map((worker) => worker.kill() && once(worker, 'exit')))
      remove('queue')
    }
  }).finally(server.kill)
  const [one, four] = rates
  row(
    'four workers against one',
    `${(four / one).toFixed(1)} times (${Math.round(four)} and ${Math.round(one)} a second)`,
    four > 3 * one,
  )
}
