import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reasoningEndpoint } from '../../models/http/endpoints.ts'
import { findLastJsonObject, readAnswers } from '../../models/reasoners/reply.ts'

test('the last JSON object is found behind any prose', () => {
  const object = fc.dictionary(fc.string(), fc.jsonValue())
  fc.assert(
    fc.property(
      fc.string(),
      object,
      fc.constantFrom('', '\n```', ' so "done}', '\n{unfinished'),
      (before, value, after) => {
        fc.pre(!after.includes('}') || !before.includes('{'))
        const json = JSON.stringify(value, null, 1)
        expect(findLastJsonObject(`${before}\n${json}${after}`)).toEqual(JSON.parse(json))
      },
    ),
    { seed: 5 },
  )
  expect(findLastJsonObject('}'.repeat(100_000))).toBeUndefined()
})

test.each([
  [{ type: 'noul' }, 'No', { p: 0 }],
  [{ type: 'noul' }, 0.3, { p: 0.3 }],
  [{ type: 'noul' }, [], { p: [] }],
  [{ type: 'choice', criteria: { a: null, A: null } }, 'A', { p: 1, choice: 'A' }],
  [
    { type: 'choice', criteria: { a: null, b: null } },
    { choice: 'b', p: 0.7 },
    { p: 0.7, choice: 'b' },
  ],
  [{ type: 'choice', criteria: { a: null, b: null } }, 'c', { p: 1 }],
  [{ type: 'score', criteria: ['low', 'high'] }, 1, { p: 1, score: 1, choice: '1' }],
])('%j reads %j', (question, written, answer) => {
  expect(readAnswers({ q: written }, { q: question })).toEqual({ q: answer })
})

test("the judge's chat key goes to no other host", () => {
  const keyWith = (judge) => reasoningEndpoint('https://a.example', { BOUNCER_CHAT_API_KEY: 'k' }, judge).key
  expect(['jev', 'chat@https://a.example/v1', 'chat@https://a.example.org/v1'].map(keyWith)).toEqual([
    'k',
    'k',
    undefined,
  ])
})
