import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { decodeLearner } from '../../models/learned/saved-file.ts'
import { openJudge } from '../../models/open.ts'
import { ROOT } from '../support/workspace.ts'

// `bouncer learn` wrote this file from made-up tickets. Never rewrite it: a new format adds a file of its own.
const FORMAT_1 = join(ROOT, 'test/data/learners/format-1.learner')
const bytes = readFileSync(FORMAT_1)
const { models } = decodeLearner(bytes, FORMAT_1)
const questions = Object.fromEntries([...models].map(([name, { question }]) => [name, question]))
const near = (p) => expect.closeTo(p, 6)

test.each([
  ['urgent: where is my PARCEL 2024?', ['shipping', 0.999247], ['1', 0.996435], 0.0010279],
  ['hello, I overpaid and overpaid at the Ｃafé', ['billing', 0.999516], ['0', 0.995308], 0.999012],
  ['请退款 password', ['login', 0.998696], ['0', 0.953219], 0.001744],
])('a file of format 1 answers %j as it did when it was written', async (text, topic, tone, refund) => {
  const backend = await openJudge(`learned@${FORMAT_1}`)
  expect(await backend.ask({ state: JSON.stringify({ text }), questions })).toMatchObject({
    model: '0b5f71f9312aee6e',
    answers: {
      topic: { choice: topic[0], p: near(topic[1]) },
      tone: { choice: tone[0], p: near(tone[1]) },
      refund: { p: near(refund) },
    },
  })
})

test.each([
  ['a later format', Buffer.from('bouncer-learner 2\nnew'), 'has format 2, and this Bouncer reads up to format 1'],
  ['another kind of file', Buffer.from('id,text\n1,hello\n'), 'is not a saved learner'],
  ['an empty file', Buffer.alloc(0), 'is damaged or cut short'],
  ['a file that is cut short', bytes.subarray(0, -9), 'is damaged or cut short'],
  ['a changed byte', bytes.map((byte, at) => (at === 2000 ? byte ^ 1 : byte)), 'is damaged or cut short'],
])('%s is refused with its cause', (_, given, message) => {
  expect(() => decodeLearner(given, 'a.learner')).toThrow(`a.learner ${message}`)
})

test('a pinned model refuses other weights', async () => {
  await expect(openJudge(`learned@${FORMAT_1}`, { model: 'abc' })).rejects.toThrow('0b5f71f9312aee6e, and not abc')
})
