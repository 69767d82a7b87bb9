import { setTimeout as sleep } from 'node:timers/promises'
import { Redis } from 'ioredis'
import { expect, onTestFinished, test } from 'vitest'
import { systemOne } from '../support/system-one.ts'
import { valkey } from '../support/valkey.mjs'
import { messages, until, workspace } from '../support/workspace.ts'

async function cluster(items, handle, ...serverFlags) {
  const [queue, model] = [await valkey(...serverFlags), await systemOne(handle)]
  onTestFinished(() => void queue.kill())
  const space = workspace({ 'in.jsonl': items })
  async function worker(flags = [], env = {}) {
    const started = space.start(['worker', '--queue', queue.url, '--backend', model.backend, ...flags], { env })
    await until(() => started.stderr !== '')
    return started
  }
  const submit = (url = queue.url) =>
    space.start(['judge', 'in.jsonl', '--ask', 'Is it spam?', '--queue', url, '--json'])
  return { ...space, queue, model, worker, submit }
}

test('a worker, the submitter and the server are killed in turn, and nothing is lost or doubled', async () => {
  const items = messages(3000).map(({ id }, at) => ({ id, text: `${id} p=${(at % 100) / 100}` }))
  const { queue, model, worker, submit, sql } = await cluster(items, () => sleep(40))
  const [doomed] = [await worker(['--concurrency', '8']), await worker(['--concurrency', '8'])]
  const after = (requests) => until(() => model.requests.length >= requests)

  const first = submit()
  await after(400)
  doomed.child.kill('SIGKILL')
  await after(900)
  first.child.kill('SIGKILL')
  await worker(['--concurrency', '8'])
  const second = submit()
  await after(2200)
  await queue.kill()
  await sleep(1500)
  const beforeRestart = model.requests.length
  // Until the server died, only the killed worker's calls were made twice.
  expect(beforeRestart - new Set(model.requests.map(({ state }) => state)).size).toBeLessThanOrEqual(8)
  await queue.start()

  const { code, json } = await second.done
  expect([code, json.judged, json.models]).toEqual([0, 3000, ['loopback-1']])
  expect(
    await sql(`SELECT count(*) AS n, count(DISTINCT item) AS items, count_if(p = item[2:]::INT % 100 / 100) AS own
      FROM answers WHERE run_id = '${json.run_id}'`),
  ).toEqual([{ n: 3000, items: 3000, own: 3000 }])
  expect(await sql('SELECT run_id, item FROM judgments GROUP BY ALL HAVING count(*) > 1')).toEqual([])
})

test('the queue holds few jobs, no secret and no key, and is left empty', async () => {
  const secret = `ghp_${'a1B2'.repeat(9)}`
  const items = messages(4000).map(({ id }) => ({ id, text: `${id} ${secret}`, label: 'unsent-label' }))
  const { queue, model, worker, submit, sql } = await cluster(items, undefined, '--requirepass', 'sesame')
  const redis = new Redis(queue.url, { password: 'sesame' })
  const monitor = await redis.monitor()
  onTestFinished(() => void [monitor.disconnect(), redis.disconnect()])
  const seen = new Set()
  monitor.on('monitor', (_, args) => {
    for (const word of [secret, 'worker-key', 'unsent-label', 'REDACTED'])
      if (String(args).includes(word)) seen.add(word)
  })
  expect((await submit().done).stderr).toContain('cannot use the queue')

  const run = submit(queue.url.replace('//', '//:sesame@'))
  await until(() => run.stderr.includes('no worker is answering'))
  await worker([], { BOUNCER_QUEUE_PASSWORD: 'sesame', BOUNCER_JEV_COMPAT_API_KEY: 'worker-key' })
  let most = 0
  await until(async () => {
    most = Math.max(most, await redis.dbsize())
    return run.child.exitCode !== null
  })
  expect([(await run.done).json.judged, model.headers[0].authorization, [...seen]]).toEqual([
    4000,
    'Bearer worker-key',
    ['REDACTED'],
  ])
  // A job has two keys, so all the items at once would take 8,000.
  expect([most < 3000, await redis.keys('bull:bouncer:r*')]).toEqual([true, []])
  expect(JSON.stringify(await sql('FROM runs'))).not.toContain('sesame')
})

test('bad items fail alone, and take no worker with them', async () => {
  const { worker, submit } = await cluster(messages(40), ({ state }) =>
    /message [0-3]"/.test(state) ? { status: 500, body: {} } : undefined,
  )
  const { child } = await worker()
  expect([(await submit().done).json, child.exitCode]).toMatchObject([
    { judged: 36, failed: 4, stopped_because: null },
    null,
  ])
})

test('workers share a rate, and one with a refused key leaves its jobs to the others', async () => {
  const times = []
  const { model, worker, submit } = await cluster(messages(120), () =>
    model.headers.at(-1).authorization ? { status: 401, body: {} } : void times.push(Date.now()),
  )
  const rate = ['--rate', '20']
  const refused = await worker(rate, { BOUNCER_JEV_COMPAT_API_KEY: 'wrong' })
  const run = submit()
  expect(await refused.done).toMatchObject({ code: 1, stderr: expect.stringContaining('401') })
  const workers = [await worker(rate), await worker(rate)]
  expect((await run.done).json.judged).toBe(120)
  expect(times.at(-1) - times[0]).toBeGreaterThan((110 / 20) * 1000)
  for (const { child } of workers) child.kill('SIGTERM')
  for (const { done } of workers)
    expect(await done).toMatchObject({ code: 0, stderr: expect.stringMatching(/Answered [1-9]/) })
})

test("a cached answer is asked again when the workers' model changes", async () => {
  const { worker, submit } = await cluster(messages(3))
  const first = await worker(['--model', 'small'])
  await submit().done
  expect((await submit().done).json.calls).toBe(0)
  first.child.kill('SIGKILL')
  await first.done
  await worker(['--model', 'large'])
  expect((await submit().done).json.calls).toBe(3)
})

test("a killed submitter's states expire with no worker, and their jobs are asked afresh when it resumes", async () => {
  const { queue, model, worker, submit } = await cluster(messages(3))
  const redis = new Redis(queue.url)
  onTestFinished(() => redis.disconnect())
  const killed = submit()
  await until(async () => (await redis.llen('bull:bouncer:wait')) === 3)
  killed.child.kill('SIGKILL')
  await killed.done

  const holders = []
  for (const key of await redis.keys('*')) {
    const type = await redis.type(key)
    const value = type === 'hash' ? await redis.hgetall(key) : type === 'string' && (await redis.get(key))
    if (JSON.stringify(value).includes('message')) holders.push(key)
  }
  expect(holders).toHaveLength(3)
  for (const key of holders) {
    const seconds = await redis.ttl(key)
    expect(seconds).toBeGreaterThan(0)
    expect(seconds).toBeLessThanOrEqual(24 * 60 * 60)
    await redis.expire(key, 0)
  }

  await worker()
  await until(async () => (await redis.zcard('bull:bouncer:completed')) === 3)
  expect(model.requests).toEqual([])
  expect((await submit().done).json).toMatchObject({ judged: 3, failed: 0 })
})
