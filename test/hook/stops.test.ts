import { expect, test } from 'vitest'
import { watched } from '../support/gate.ts'

const OWN = `version: 1
gate: { questions: { x: { instructions: x } }, rules: [] }`
const typed = (text, more) => ({
  type: 'user',
  timestamp: new Date().toISOString(),
  message: { content: text },
  ...more,
})

test("a policy file turns the original's `stop` on; it logs and prints nothing", async () => {
  const { send, events, write, asked } = await watched('hooks: { supervision: enforce }')
  const stop = (payload) => send(JSON.stringify({ session_id: 's1', stop_hook_active: false, ...payload }), {}, 'stop')
  await stop({ last_assistant_message: 'p=0.9' })
  expect(events()).toEqual([])

  write('.home/stop.yaml', OWN)
  const said = [
    await stop({ last_assistant_message: `${'x'.repeat(7000)} asks_go_ahead=0.9` }),
    await stop({ last_assistant_message: 'asks_go_ahead=0.9 irreversible_step=0.6' }),
    await stop({ last_assistant_message: 'Waiting.', background_tasks: [{ id: 1 }] }),
  ]
  expect(said.map(({ code, stdout }) => [code, stdout])).toEqual(Array(3).fill([0, '']))
  expect(events()).toMatchObject([
    { would: 'continue', decided_by: 'asks_go_ahead', model: 'loopback-1', latency_ms: expect.any(Number) },
    { would: 'leave', decided_by: 'irreversible_step' },
    { skipped: 'work goes on in the background' },
  ])
  const { closing_message, closing_message_cut } = asked('asks_go_ahead')[0].state
  expect([closing_message.length, closing_message_cut]).toEqual([6000, true])
})

test('`stops` pairs each stop with the next thing that the user typed', async () => {
  const { event, write, path, bouncer, sql } = await watched('hooks: { stops: log }')
  const rows = []
  const stop = (message, transcript_path = path('t.jsonl')) =>
    event('Stop', { last_assistant_message: message, transcript_path })
  await stop('asks_go_ahead=0.9')
  rows.push(
    typed([{ type: 'tool_result', content: 'no' }]),
    typed('no', { isMeta: true }),
    typed('<task-notification>no'),
    typed('Yes, go ahead!'),
  )
  await stop('Claude went on after this one')
  await stop('asks_go_ahead=0.9')
  rows.push(typed([{ type: 'text', text: 'yes, but \x1b[2Jrename it first' }]))
  await stop('Finished.')
  rows.push(typed('ok'))
  await stop('Finished.')
  await stop('Finished.', path('gone.jsonl'))
  write('t.jsonl', rows)

  expect((await bouncer('stops', '--json')).json).toMatchObject({
    stops: 6,
    continue: { go_ahead: 1, other: 1 },
    leave: { go_ahead: 1, other: 0 },
    unpaired: { 'Claude went on': 1, 'no reply yet': 1, 'transcript gone': 1 },
  })
  const { stdout } = await bouncer('stops')
  expect([stdout.includes('rename it first'), stdout.includes('\x1b')]).toEqual([true, false])
  expect(await sql("SELECT count(*) AS n FROM stops WHERE would = 'continue'")).toEqual([{ n: 2 }])
})
