import { BARE, judge, remove, row, timed, withServer, writeItems } from './harness.mjs'

export async function limit(scale) {
  const items = 6000 * scale
  const input = writeItems('limited.jsonl', items)
  for (const server of [{ latency: 200 }, { latency: 40, strays: 0.01 }]) {
    await withServer({ limit: 200, ...server }, async ({ backend, seen }) => {
      const { seconds } = await judge(input, backend, 'limit')
      const { requests, refused } = await seen()
      const [used, share] = [items / seconds / 200, refused / requests]
      const measured = `${(used * 100).toFixed(0)}% used, ${(share * 100).toFixed(1)}% refused`
      row(`a limit of 200 a second, ${JSON.stringify(server)}`, measured, used >= 0.85 && share <= 0.03)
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
