import { expect, test } from 'vitest'
import { cascading, completion } from '../support/cascade.ts'
import { createTopicRows } from '../support/topics.ts'
import { until } from '../support/workspace.ts'

const CONCURRENCY = 4
const rows = createTopicRows(2000)
const reason = (prompt) => completion({ answer: rows.find(({ text }) => prompt.includes(text))?.topic === 0 })

async function prepare() {
  const space = await cascading({ 'in.jsonl': rows.map(({ id, text }) => ({ id, text })) }, reason)
  const tiers = ['--backend', 'learned', '--reasoning', `chat@${space.chat.url}`, '--target', '0.95']
  const args = ['judge', 'in.jsonl', '--ask', 'Is it?', ...tiers, '--reasoning-concurrency', `${CONCURRENCY}`]
  const readAnswers = () =>
    space.sql(
      'SELECT item, answered_by, final_p FROM answers WHERE run_id = (SELECT max(run_id) FROM runs) ORDER BY item',
    )
  return { ...space, args, readAnswers }
}

test('a learning run that is killed in each phase retraces its steps, and pays again only for calls in flight', async () => {
  const whole = await prepare()
  expect((await whole.start(whole.args).done).code).toBe(0)
  const calls = whole.chat.requests.length

  const { start, args, chat, readAnswers } = await prepare()
  const shares = [0.2, 0.55, 0.9]
  for (const share of shares) {
    const { child, done } = start(args)
    await until(() => child.exitCode !== null || chat.requests.length > share * calls)
    child.kill('SIGKILL')
    await done
  }
  expect((await start(args).done).code).toBe(0)
  expect(await readAnswers()).toEqual(await whole.readAnswers())
  // Each resume also sends one probe, to learn which model the server has.
  expect(chat.requests.length).toBeLessThanOrEqual(calls + shares.length * (CONCURRENCY + 1))
})
