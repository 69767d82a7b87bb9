import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { cascading, completion, rowsOf } from '../support/cascade.ts'
import { until } from '../support/workspace.ts'

const isAlive = (pid) => /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout)
const doubtful = (n, word = '') => rowsOf(...Array.from({ length: n }, (_, i) => `${word} ${i} p=0.5`))

test('only doubtful items are re-asked, on standard input, and both answers are kept', async () => {
  const { run, byCommand, asked, sql, read, path } = await cascading({
    'in.jsonl': rowsOf('p=0.9', 'YES $(touch pwned) p=0.45', 'p=0.55', 'p=0.55', 'p=0.1'),
  })
  const { json, code } = await run(byCommand('judge', '--json', '--out', 'out.json'))
  expect([code, json.verdicts.deny, json.verdicts.allow, existsSync(path('pwned'))]).toEqual([0, 2, 3, false])
  expect(json.reasoning).toMatchObject({ asked: 3, calls: 2, cache_hits: 1, changed: 3, input_tokens: 1800 })
  expect(asked().find(({ item }) => item === 'i1')).toEqual({
    item: 'i1',
    state: '{"text":"YES $(touch pwned) p=0.45"}',
    questions: { answer: { type: 'noul', instructions: 'Is it spam?' } },
    signals: [
      {
        question: 'answer',
        p: 0.45,
        criterion: '0.4..0.6',
        ruleIndex: 2,
        verdict: 'ask',
        decided: true,
        asks: 'Is it spam?',
      },
    ],
  })
  expect(
    await sql(
      'SELECT p, reasoning_p, final_p, answered_by FROM answers JOIN judgments USING (seq) ORDER BY seq LIMIT 3',
    ),
  ).toEqual([
    { p: 0.9, reasoning_p: null, final_p: 0.9, answered_by: 'judge' },
    { p: 0.45, reasoning_p: 1, final_p: 1, answered_by: 'reasoning' },
    { p: 0.55, reasoning_p: 0, final_p: 0, answered_by: 'reasoning' },
  ])
  expect(JSON.parse(read('out.json'))[1]).toMatchObject({
    ...{ verdict: 'deny', judge_verdict: 'ask', answered_by: 'reasoning', answer: 1, judge_answer: 0.45 },
  })

  expect((await run(byCommand('judge', '--json', '--out', 'out.jsonl'))).json.reasoning.calls).toBe(0)
  expect(JSON.parse(read('out.jsonl').split('\n')[1])).toMatchObject({
    answers: { answer: 1 },
    answered_by: 'reasoning',
  })
  expect((await run(byCommand('judge', '--json', '--blind'))).json.reasoning.calls).toBe(2)
  expect(asked().at(-1)).not.toHaveProperty('signals')
})

test("a command's fault costs one item, which keeps the judge's verdict, and leaves no process", async () => {
  const words = ['YES', 'HANG', 'CRASH', 'FLOOD', 'PROSE', 'RANGE', 'LINGER']
  const { run, asking, sql, lines } = await cascading({ 'in.jsonl': rowsOf(...words.map((word) => `${word} p=0.5`)) })
  const env = { BOUNCER_REASONING_CMD: 'sh reason.sh' }
  const { code, json, stderr } = await run(['judge', 'in.jsonl', ...asking, '--reasoning-timeout', '3000', '--json'], {
    env,
  })
  expect([code, json.judged, json.reasoning.failed]).toEqual([1, 7, 5])
  expect(stderr).toContain("5 items kept the judge's verdict")
  expect(
    (await sql('SELECT verdict, verdict_by, reasoning_error FROM judgments ORDER BY seq')).map(Object.values),
  ).toEqual([
    ['deny', 'reasoning', null],
    ['ask', 'judge', 'it gave no answer in 3000 ms; stderr: waiting'],
    ['ask', 'judge', expect.stringMatching(/^it exited with status 3; stderr: no credit for \[REDACTED/)],
    ['ask', 'judge', expect.stringContaining('it wrote over 1 MiB')],
    ['ask', 'judge', 'it printed no JSON object'],
    ['ask', 'judge', expect.stringContaining('7, outside 0..1')],
    ['deny', 'reasoning', null],
  ])
  expect(lines('pids').map(isAlive)).toEqual([false, false])
})

test('a command does not outlive a run that is killed outright', async () => {
  const { start, byCommand, lines } = await cascading({ 'in.jsonl': doubtful(2, 'HANG') })
  const { child } = start(byCommand('judge'))
  await until(() => lines('pids').length === 2)
  expect(lines('pids').map(isAlive)).toEqual([true, true])
  child.kill('SIGKILL')
  await until(() => !lines('pids').some(isAlive))
})

test('when the first calls all fail the run stops, and judged items keep their rows', async () => {
  const { run, byCommand, asked } = await cascading({ 'in.jsonl': doubtful(60, 'CRASH') })
  const { code, json } = await run(byCommand('judge', '--json'))
  expect([code, json.stopped_because, json.verdicts.allow]).toEqual([1, 'reasoning', 0])
  expect(json.stop_message).toContain('no credit')
  expect(json.judged).toBeGreaterThanOrEqual(5)
  expect(asked().length).toBeLessThan(15)
})

test('judging goes on while re-asks wait, under their own concurrency', async () => {
  let [open, most] = [0, 0]
  const space = await cascading({ 'in.jsonl': doubtful(40) }, async () => {
    most = Math.max(most, ++open)
    await until(() => space.server.requests.length === 40 && most >= 2)
    open--
    return completion({ answer: true })
  })
  const flags = ['--reasoning-concurrency', '2', '--reasoning-model', 'big', '--model', 'small', '--json']
  const { json } = await space.run(space.byChat('judge', ...flags), { env: { BOUNCER_REASONING_API_KEY: 'second' } })
  expect([json.verdicts.deny, most]).toEqual([40, 2])
  const [{ key, body }] = space.chat.requests
  expect([key, body.model, body.logprobs]).toEqual(['Bearer second', 'big', undefined])
})

test('--max-tokens covers both models', async () => {
  const { run, byChat } = await cascading({ 'in.jsonl': doubtful(20) })
  const { json } = await run(byChat('judge', '--max-tokens', '8000', '--json'))
  const spent = [json, json.reasoning]
    .flatMap((each) => [each.input_tokens, each.output_tokens])
    .reduce((a, b) => a + b)
  expect(json.stopped_because).toBe('max_tokens')
  expect(json.reasoning.calls).toBeGreaterThan(0)
  expect(spent).toBeLessThanOrEqual(8000)
})

test('choices and scores cascade by doubt, and a changed threshold costs no call', async () => {
  const policy = (level) => `
version: 1
policies:
  triage:
    questions:
      team: { type: choice, instructions: Whose?, criteria: [sales, Legal] }
      heat: { type: score, instructions: How hot?, criteria: [cold, warm, hot] }
    rules: [{ when: { team: { is: Legal }, heat: { level: ">=${level}" } }, then: deny }]
    escalate: [{ team: { p: "<0.9" } }]`
  const { run, server, chat, sql, write } = await cascading({ 'in.jsonl': rowsOf('sales'), 'p.yaml': policy(2) }, () =>
    completion({ team: 'legal', heat: 'hot' }),
  )
  const args = [
    'judge',
    'in.jsonl',
    '--policy',
    'p.yaml',
    '--backend',
    server.backend,
    '--reasoning',
    `chat@${chat.url}`,
  ]
  await run(args)
  expect(
    await sql(
      'SELECT choice, final_choice, final_score, verdict, judge_verdict FROM answers JOIN judgments USING (seq) ORDER BY question',
    ),
  ).toEqual([
    { choice: '0', final_choice: '2', final_score: 2, verdict: 'deny', judge_verdict: 'allow' },
    { choice: 'sales', final_choice: 'Legal', final_score: null, verdict: 'deny', judge_verdict: 'allow' },
  ])
  write('p.yaml', policy(1))
  expect((await run([...args, '--json'])).json.reasoning).toMatchObject({ calls: 0, cache_hits: 1 })
})

const batch = Array.from({ length: 600 }, (_, i) => {
  const p = (i % 100) / 100
  return { id: `t${i}`, text: `${i} ${p > 0.6 || (p > 0.4 && i % 2) ? 'YES' : ''} p=${p}` }
})

test('a target gives the same rows for sorted and shuffled input, and stores its cut', async () => {
  const { run, byChat, write, sql, chat } = await cascading({ 'in.jsonl': batch })
  const { json, code } = await run(byChat('judge', '--target', '0.9', '--seed', '7', '--json'))
  expect([code, json.judged, json.guarantee.holds, json.escalated]).toEqual([0, 600, true, chat.requests.length])
  expect(json.escalated).toBeLessThan(400)
  expect(json.promise).toMatch(/^With probability at least 95%, .* at least 90% .* 600, [^.]*\.$/)
  expect(chat.requests.every(({ body }) => body.messages[1].content.includes('A smaller model'))).toBe(true)
  expect(await sql("SELECT metric, seed, threshold, evidence->>'$.candidates[0].passed' AS passed FROM cuts")).toEqual([
    { metric: 'agreement', seed: 7, threshold: json.guarantee.cuts[0].threshold, passed: 'true' },
  ])

  write(
    'in.jsonl',
    batch.toSorted((a, b) => a.text.split('p=')[1] - b.text.split('p=')[1]),
  )
  const again = (await run(byChat('judge', '--target', '0.9', '--seed', '7', '--json'))).json
  expect([again.guarantee, again.verdicts, again.reasoning.calls]).toEqual([json.guarantee, json.verdicts, 0])
})

test('a target makes no promise when it is cut short, and the same command completes it', async () => {
  const { run, byChat } = await cascading({ 'in.jsonl': batch })
  const first = await run(byChat('judge', '--target', '0.9', '--max-tokens', '80000', '--json'))
  expect([first.code, first.json.judged, first.json.guarantee.holds]).toEqual([1, 600, false])
  expect(first.json.promise).toContain('No promise')
  const { json } = await run(byChat('judge', '--target', '0.9', '--json'))
  expect([json.guarantee.holds, json.calls, json.reasoning.cache_hits]).toEqual([true, 0, first.json.reasoning.calls])
})

test.each([
  [['--target', '0.9'], '--target needs --reasoning'],
  [['--reasoning', 'x', '--target', '95'], 'between 0 and 1'],
  [['--reasoning', 'x', '--seed', '1'], '--seed needs --target'],
  [['--reasoning', 'chat@nowhere'], 'needs an http or https URL'],
])('%j is refused before any call', async (flags, message) => {
  const { run, asking, server } = await cascading({ 'in.jsonl': doubtful(1) })
  const { code, stderr } = await run(['judge', 'in.jsonl', ...asking, ...flags])
  expect([code, stderr, server.requests]).toEqual([1, expect.stringContaining(message), []])
})

test('a failed call is counted, and a private set stores none of its stderr', async () => {
  const policy =
    'version: 1\nstore_state: false\npolicies: { s: { questions: { q: { instructions: Is it } }, rules: [default: ask] } }'
  const { run, server, sql } = await cascading({ 'in.jsonl': rowsOf('private words'), 'p.yaml': policy })
  const command = `cat >&2; echo '{"answers": {"q": "maybe"}, "input_tokens": 900}'`
  const { json, stderr } = await run([
    'judge',
    'in.jsonl',
    '--policy',
    'p.yaml',
    '--backend',
    server.backend,
    '--reasoning',
    command,
    '--json',
  ])
  expect([json.reasoning.calls, json.reasoning.input_tokens, stderr.includes('private words')]).toEqual([1, 900, true])
  expect(JSON.stringify(await sql('FROM judgments JOIN runs USING (run_id)'))).not.toContain('private words')
})

test('scattered failures stop neither a run nor its rerun', async () => {
  const { run, byCommand } = await cascading({
    'in.jsonl': doubtful(60).map((row, i) => ({ ...row, text: `${i % 3 ? 'CRASH' : ''}${row.text}` })),
  })
  for (const _ of [1, 2])
    expect((await run(byCommand('judge', '--json'))).json).toMatchObject({
      stopped_because: null,
      reasoning: { failed: 40 },
    })
})
