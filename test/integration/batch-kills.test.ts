import { expect, test } from 'vitest'
import { batching, ITEMS, YESES } from '../support/batching.ts'
import { until } from '../support/workspace.ts'

const COMMON = ['before POST /batches', 'after POST /batches', 'before GET /batches/ID']
const MOMENTS = [
  ...[...COMMON, 'after GET /batches/ID/results', 'before DELETE /batches/ID', 'after DELETE /batches/ID'].map(
    (step) => ['anthropic', step],
  ),
  ...[...COMMON, 'after POST /files', 'after GET /files/ID/content', 'after DELETE /files/ID'].map((step) => [
    'openai',
    step,
  ]),
]

test.each(MOMENTS)(
  '%s: a kill %s loses no answer, pays for none twice, and leaves no copy',
  async (provider, moment) => {
    let running
    async function intercept(step) {
      if (step !== moment || !running) return
      const { child, done } = running
      running = undefined
      child.kill('SIGKILL')
      await done
      return 'drop'
    }
    const { start, args, judge, server, listYeses } = await batching(provider, { intercept })
    running = start(args, { env: server.env })
    expect((await running.done).code).toBeNull()
    expect([(await judge()).code, await listYeses(), server.countPaid(), server.countCopies()]).toEqual([
      0,
      YESES,
      ITEMS,
      0,
    ])
  },
)

test('Ctrl-C leaves a batch running, and only the same command with the same key picks it up', async () => {
  const { start, run, args, judge, server, listYeses } = await batching('anthropic')
  const { env } = server
  server.isHolding = true
  const first = start(args, { env })
  await until(() => server.countPaid() === ITEMS && first.stderr.includes('Waiting for the batch'))
  expect((await judge()).stderr).toContain('another run of this job is waiting for its batches')
  first.child.kill('SIGINT')
  expect((await first.done).stderr).toContain('The same command picks it up')

  expect((await run(args.slice(0, -1), { env })).stderr).toContain('this job has a paid batch to pick up')
  // Another account has none of this one's batches.
  const own = server.batches
  server.batches = new Map()
  expect((await run(args, { env: { ANTHROPIC_API_KEY: 'key-b' } })).stderr).toContain('submitted with another key')
  Object.assign(server, { batches: own, isHolding: false })
  expect([(await judge()).code, await listYeses(), server.countPaid()]).toEqual([0, YESES, ITEMS])
})
