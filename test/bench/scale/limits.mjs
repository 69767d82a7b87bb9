import { BARE, judge, remove, row, timed, withServer, writeItems } from './harness.mjs'

const LIMITED_SERVERS = [
  { limit: 200, latency: 200 },
  { limit: 200, latency: 40, strays: 0.01 },
  { limit: 200, latency: 200, refusalMs: 200 },
  { limit: 20, latency: 200 },
]

/** Each run has as many items as its limit allows in half a minute. */
export async function limit(scale) {
  for (const server of LIMITED_SERVERS) {
    const items = 30 * server.limit * scale
    const input = writeItems('limited.jsonl', items)
    await withServer(server, async ({ backend, seen }) => {
      const { seconds } = await judge(input, backend, 'limit')
      const { requests, refused } = await seen()
      const [used, share] = [items / seconds / server.limit, refused / requests]
      const measured = `${(used * 100).toFixed(0)}% used, ${(share * 100).toFixed(1)}% refused`
      row(`a rate limit, ${JSON.stringify(server)}`, measured, used >= 0.85 && share <= 0.02)
    })
    remove('limit')
  }
}

export async function latency(scale) {
  const [many, few] = [6000 * scale, 120]
  await withServer({ latency: 300 }, async ({ url, backend }) => {
    const four = few / (await timed(BARE, [writeItems('few.jsonl', few), url, 4])).seconds
    const own = many / (await judge(writeItems('many.jsonl', many), backend, 'latency')).seconds
    row(
      '300 ms of latency',
      `${(own / four).toFixed(0)} times four workers (${Math.round(own)} a second)`,
      own >= 20 * four,
    )
  })
}
