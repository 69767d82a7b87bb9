import { expect, test } from 'vitest'
import { cascading, completion } from '../support/cascade.ts'

const labelled = (...rows) => rows.map(([text, label], at) => ({ id: `i${at}`, text: `${at} ${text}`, label }))

test('the passes are scored on the same rows, at their original cost', async () => {
  const { run, byCommand } = await cascading({
    'in.jsonl': labelled(
      ['YES p=0.9', true],
      ['YES p=0.45', true],
      ['p=0.1', false],
      ['YES p=0.1', true],
      ['CRASH p=0.5', true],
      ['p=0.5'],
    ),
  })
  const { json } = await run(byCommand('measure', '--json'))
  expect(json).toMatchObject({
    rows: 4,
    escalated: 1,
    left_out: { unlabelled: 1, judge_failed: 0, reasoning_failed: 1 },
    reasoning: { saw_signals: true },
    passes: {
      judge: { accuracy: 0.5, calls: 4, input_tokens: 400 },
      reasoning: { accuracy: 1, calls: 4, input_tokens: 3600 },
      cascade: { accuracy: 0.75, calls: 5, input_tokens: 1300, output_tokens: 13 },
    },
    differences: { cascade_vs_judge: { difference: 0.25 }, cascade_vs_reasoning: { difference: -0.25 } },
    recommended: { too_few_rows: true },
  })
  expect(json.passes.judge.cost).toBeNull()
  expect((await run(byCommand('measure', '--json'))).json.passes).toEqual(json.passes)

  const priced = async (...prices) =>
    Object.values(
      (await run(['measure', '--from', 'last', '--json', ...prices.flatMap((each) => ['--price', each])])).json.passes,
    ).map(({ cost }) => cost)
  expect(await priced('judge=1000', 'reasoning=10000/1000000')).toEqual([0.4, 72, 18.4])
  expect(await priced('judge=1000')).toEqual([0.4, null, null])
})

test('it says when escalating made things worse, and shows a dash for uncounted tokens', async () => {
  const { run, byChat } = await cascading({ 'in.jsonl': labelled(['p=0.55', true], ['mute p=0.1', false]) }, (prompt) =>
    completion({ answer: false }, prompt.includes('mute') ? {} : undefined),
  )
  const { stdout } = await run(byChat('measure', '--blind'))
  expect(stdout).toContain('Escalating made things WORSE: it fixed 0 answers and broke 1')
  expect(stdout).toContain('was blind')
  expect(stdout).toMatch(/│ reasoning .*│ 2 +│ - +│ - +│/)
  expect(stdout).toMatch(/│ cascade .*│ 3 +│ 1,200 +│ 12 +│/)
})

test('it recommends the band that holds the errors, and that band gives the figures it promised', async () => {
  const rows = Array.from(
    { length: 300 },
    (_, i) =>
      [
        ['p=0.03', false],
        ['YES p=0.97', true],
        ['YES p=0.27', true],
      ][i % 3],
  )
  const { run, byChat, write, server, chat } = await cascading({ 'in.jsonl': labelled(...rows) })
  const { recommended } = (await run(byChat('measure', '--json'))).json
  expect(recommended).toMatchObject({ band: [0.25, 0.5], escalated: 100, held_out: { accuracy: 1, escalated: 100 } })

  const set = `questions: { answer: { instructions: Is it spam? } }\nrules: []\n${recommended.yaml}`
  write('p.yaml', `version: 1\npolicies:\n  s:\n${set.replace(/^/gm, '    ')}`)
  const { json } = await run([
    'measure',
    'in.jsonl',
    '--policy',
    'p.yaml',
    '--backend',
    server.backend,
    '--reasoning',
    `chat@${chat.url}`,
    '--json',
  ])
  // The second run sends only the probe that names the server's model.
  expect([json.escalated, json.passes.cascade.accuracy, chat.requests.length]).toEqual([100, 1, 301])
})

test('with no answer from the reasoning model it fails, and gives the cause', async () => {
  const { run, byCommand } = await cascading({ 'in.jsonl': labelled(['CRASH', true]) })
  const { code, json } = await run(byCommand('measure', '--json'))
  expect([code, json.passes.cascade.accuracy, json.error]).toEqual([1, null, expect.stringContaining('status 3')])
})

test('a dry run counts the calls, and asks neither model', async () => {
  const { run, byCommand, server, sql } = await cascading({ 'in.jsonl': labelled(['CRASH', true], ['CRASH', false]) })
  expect(await run(byCommand('measure', '--json', '--dry-run'))).toMatchObject({
    code: 0,
    json: { dry_run: true, calls: 2 },
  })
  expect([server.requests, await sql('FROM runs')]).toEqual([[], []])
})

test('each pass has its recall and precision', async () => {
  const { run, byChat } = await cascading({
    'in.jsonl': labelled(['YES p=0.9', true], ['YES p=0.45', true], ['YES p=0.1', true], ['p=0.9', false]),
  })
  expect((await run(byChat('measure', '--json'))).json.classes.answer).toMatchObject({
    judge: { yes: { recall: 1 / 3, precision: 1 / 2 } },
    reasoning: { yes: { recall: 1, precision: 1 } },
    cascade: { yes: { recall: 2 / 3, precision: 2 / 3 } },
  })
  expect((await run(['measure', '--from', 'last'])).stdout).toContain('the cascade misses 1 of 1 labelled no')
})

const ONE_CRASH = { 'in.jsonl': labelled(['YES p=0.9', true], ['CRASH p=0.5', true]) }

test('a failed re-ask counts against --max-failed', async () => {
  const { run, byCommand } = await cascading(ONE_CRASH)
  expect(await run(byCommand('measure'))).toMatchObject({ code: 1, stderr: expect.stringContaining('1 of 2 items') })
  expect((await run(byCommand('measure', '--max-failed', '50%'))).code).toBe(0)
})

test('reaching --limit exits 0', async () => {
  const { run, byCommand } = await cascading(ONE_CRASH)
  expect(await run(byCommand('measure', '--limit', '1', '--json'))).toMatchObject({ code: 0, json: { items: 1 } })
})

test("an outage of the reasoning model that outlasts one item's attempts is waited out", async () => {
  let requests = 0
  const { run, byChat } = await cascading({ 'in.jsonl': labelled(['p=0.9', true]) }, () =>
    ++requests <= 6 ? { status: 503, body: {} } : completion({ answer: true }),
  )
  expect(await run(byChat('measure', '--json'))).toMatchObject({ code: 0, json: { rows: 1 } })
})
