import { expect, test } from 'vitest'
import { OrderedLines } from '../../datasets/export/ordered-lines.ts'
import { workspace } from '../support/workspace.ts'

const SEQS = Array.from({ length: 7000 }, (_, at) => 3 * at + 1)

test.each([
  ['in order', (seq) => seq],
  ['backwards', (seq) => -seq],
  ['with a few that are very late', (seq) => (seq % 1000 === 1 ? seq + 15_000 : seq)],
  ['scattered', (seq) => (seq * 7919) % 10_007],
])('lines that come %s are given back in order, each time', (_, arrival) => {
  const lines = new OrderedLines(workspace().path('lines'))
  const toLine = (seq) => `${seq} ${'é'.repeat(seq % 200)}\n`
  for (const seq of SEQS.toSorted((a, b) => arrival(a) - arrival(b))) lines.add(seq, toLine(seq))
  expect([...lines.lines()].map(([seq]) => seq)).toEqual(SEQS)
  expect(String(Buffer.concat([...lines.chunks()]))).toBe(SEQS.map(toLine).join(''))
  lines.close()
})
