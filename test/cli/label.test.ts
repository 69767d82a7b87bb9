import { expect, test } from 'vitest'
import { cascading, rowsOf } from '../support/cascade.ts'

test('labels are stored, feed calibrate and measure, and export as fixtures', async () => {
  const { run, asking, byChat, sql, lines, server } = await cascading({
    'in.jsonl': rowsOf('YES \u001b[2J p=0.45', 'p=0.9', 'b p=0.55', 'b p=0.55', 'c p=0.5'),
  })
  await run(['judge', 'in.jsonl', ...asking])
  const first = await run(['label', '--json'], { input: 'n?uy\nNuq' })
  expect(first.json).toMatchObject({ labelled: 1, left: 2 })
  expect(first.stderr).toContain('│ YES \\u001b[2J')
  expect((await run(['label', '--json'], { input: 'ns' })).json).toMatchObject({ labelled: 1, left: 1 })
  expect(await sql('SELECT item, label, p, origin FROM labels ORDER BY seq')).toEqual([
    { item: 'i0', label: 'true', p: 0.45, origin: 'escalated' },
    { item: 'i2', label: 'false', p: 0.55, origin: 'escalated' },
  ])

  const scored = async (...args) => (await run(['calibrate', ...args, '--json'])).json.questions?.answer
  expect(await scored('--from', 'last')).toMatchObject({ n: 3, correct: 0 })
  expect(await scored('in.jsonl', ...asking)).toMatchObject({ n: 3, correct: 0 })
  expect((await run(byChat('measure', '--json'))).json.passes.cascade).toMatchObject({ n: 3, correct: 3 })
  await run(['label', '--export', 'f.jsonl'])
  expect(JSON.parse(lines('f.jsonl')[1])).toMatchObject({
    id: 'i2',
    item: { text: 'b p=0.55' },
    expect: { answer: false },
  })
  expect([await scored('f.jsonl', ...asking), server.requests.length]).toMatchObject([{ n: 2 }, 4])
  expect(await scored('in.jsonl', '--ask', 'Is it long?', '--backend', server.backend)).toBeUndefined()
})

test('a sample is the same at each sitting, and a choice takes one key', async () => {
  const { run, server, sql } = await cascading({
    'in.jsonl': rowsOf(...Array.from({ length: 30 }, (_, i) => `row ${i}`)),
    'p.yaml':
      'version: 1\npolicies: { t: { rules: [], questions: { team: { type: choice, instructions: Whose?, criteria: [a, b] } } } }',
  })
  await run(['judge', 'in.jsonl', '--policy', 'p.yaml', '--backend', server.backend])
  expect((await run(['label'])).stdout).toContain('--sample')
  expect((await run(['label', '--sample', '3', '--json'], { input: '2' })).json).toMatchObject({ labelled: 1, left: 2 })
  expect((await run(['label', '--sample', '3', '--json'], { input: '2222' })).json).toMatchObject({
    labelled: 2,
    left: 0,
  })
  expect(await sql('SELECT label, count(*) AS n, max(seq) > 3 AS spread FROM labels GROUP BY ALL')).toEqual([
    { label: 'b', n: 3, spread: true },
  ])
})
