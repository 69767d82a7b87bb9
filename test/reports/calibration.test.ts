import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createEngine } from '../../datasets/store/engine.ts'
import { decide } from '../../policy/rules.ts'
import { verdictSql } from '../../reports/calibration/columns.ts'
import { percent } from '../../reports/calibration/render.ts'
import { aucInterval, shareInterval } from '../../reports/statistics.ts'
import { setOf } from '../support/graph.ts'

test('intervals match published values', () => {
  const rounded = (interval) => interval.map((end) => Number(end.toFixed(4)))
  // Newcombe (1998), table II, method 3.
  expect([shareInterval(81, 263), shareInterval(0, 20), shareInterval(29, 29)].map(rounded)).toEqual([
    [0.2553, 0.3662],
    [0, 0.1611],
    [0.883, 1],
  ])
  // Hanley and McNeil (1982) give a standard error of 3.2% for an area of 0.893 from 51 and 58 cases.
  const [low, high] = aucInterval(0.893, 51, 58)
  expect((high - low) / 2 / 1.96).toBeCloseTo(0.032, 2)
  expect(aucInterval(1, 5, 5)[0]).toBeLessThan(0.95)
})

test('a share is not rounded to certainty', () => {
  expect([0, 0.002, 0.92, 0.9996, 1].map((share) => percent(share))).toEqual(['0%', '0.2%', '92%', '99.96%', '100%'])
})

test('rules in SQL decide as the threshold stage does', async () => {
  const db = await (await createEngine()).connect()
  const edge = fc.constantFrom(0, 0.1, 0.3, 0.6, 0.7, 1)
  const bound = fc.oneof(
    fc.tuple(fc.constantFrom('>=', '>', '<=', '<'), edge).map((parts) => parts.join('')),
    fc.tuple(edge, edge).map((ends) => ends.sort().join('..')),
  )
  const tests = {
    a: fc.record({ p: bound }),
    any: fc.record({ p: bound }),
    kind: fc.record({ is: fc.constantFrom('x', "it's"), p: bound }, { requiredKeys: ['is'] }),
    size: fc.record({ level: bound }),
  }
  const when = fc.record(tests, { requiredKeys: [] }).filter((each) => Object.keys(each).length > 0)
  const rules = fc.array(fc.record({ when, then: fc.constantFrom('allow', 'warn', 'ask', 'deny') }), { maxLength: 4 })
  const answers = fc.record(
    {
      a: fc.record({ p: edge }),
      b: fc.record({ p: edge }),
      kind: fc.record({ p: edge, choice: fc.constantFrom('x', "it's") }),
      size: fc.record({ p: edge, score: edge }),
    },
    { requiredKeys: [] },
  )
  const questions = {
    a: { instructions: 'A?' },
    b: { instructions: 'B?' },
    kind: { type: 'choice', instructions: 'Which?', criteria: ['x', "it's"] },
    size: { type: 'score', instructions: 'How big?', criteria: ['small', 'big'] },
  }
  const property = fc.asyncProperty(rules, fc.array(answers, { minLength: 20, maxLength: 20 }), async (rules, rows) => {
    const set = setOf({ questions, rules })
    const columns = Object.keys(questions).map(
      (name, at) =>
        `(r->>'$.${name}.p')::DOUBLE AS p${at}, r->>'$.${name}.choice' AS c${at}, (r->>'$.${name}.score')::DOUBLE AS s${at}`,
    )
    const query = `SELECT ${verdictSql(set)} FROM (SELECT ${columns} FROM (SELECT unnest($1::JSON::JSON[]) AS r))`
    expect((await db.runAndReadAll(query, [JSON.stringify(rows)])).getRows().flat()).toEqual(
      rows.map((row) => decide(set, row).verdict),
    )
  })
  await fc.assert(property, { seed: 6, numRuns: 60 })
})
