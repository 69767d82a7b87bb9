import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createEngine } from '../../datasets/store/engine.ts'
import { unreadableFactSql, verdictSql } from '../../engine/calibrate/scoring/columns.ts'
import { aucInterval, shareInterval } from '../../engine/calibrate/scoring/statistics.ts'
import { decide, describeUnreadableFact, findUnreadableFact } from '../../policy/rules.ts'
import { formatPercent } from '../../util/terminal.ts'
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
  expect([0, 0.002, 0.92, 0.9996, 1].map((share) => formatPercent(share))).toEqual([
    '0%',
    '0.2%',
    '92%',
    '99.96%',
    '100%',
  ])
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
    total: fc.record({ value: fc.constantFrom('>1000', '<=1000', '>=0', '5..1500') }),
    count: fc.oneof(
      fc.record({ value: fc.constant('>1000') }),
      fc.record({ is: fc.constantFrom('n/a', 'unknown', '5') }),
    ),
  }
  const when = fc
    .subarray(Object.keys(tests), { minLength: 1, maxLength: 3 })
    .chain((names) => fc.record(Object.fromEntries(names.map((name) => [name, tests[name]]))))
  const fact = fc.oneof(
    fc.constantFrom('5', '1000', '1500', '+1500', '-5', '1500.', '.5', '1.5E3', '01500', '1e999', '1e-999', '1500\n'),
    fc.constantFrom('inf', 'Infinity', 'nan', '1_500', '0x900', '0b11', '1,500', '$1500', 'n/a', '١٥٠٠', ''),
    fc.string({ unit: fc.constantFrom(...'019.e+-_x '), maxLength: 6 }),
  )
  const rules = fc.array(fc.record({ when, then: fc.constantFrom('allow', 'warn', 'ask', 'deny') }), { maxLength: 4 })
  const answers = fc.record(
    {
      a: fc.record({ p: edge }),
      b: fc.record({ p: edge }),
      kind: fc.record({ p: edge, choice: fc.constantFrom('x', "it's") }),
      size: fc.record({ p: edge, score: edge }),
      facts: fc.record({ total: fact, count: fact }, { requiredKeys: [] }),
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
    const set = setOf({ questions, rules, facts: { total: { field: 'total' }, count: { field: 'count' } } })
    const columns = Object.keys(questions).map(
      (name, at) =>
        `(r->>'$.${name}.p')::DOUBLE AS p${at}, r->>'$.${name}.choice' AS c${at}, (r->>'$.${name}.score')::DOUBLE AS s${at}`,
    )
    const facts = `(r->'$.facts')::MAP(VARCHAR, VARCHAR) AS facts`
    const query = `SELECT ${verdictSql(set)}, ${unreadableFactSql(set)} FROM (SELECT ${columns}, ${facts} FROM (SELECT unnest($1::JSON::JSON[]) AS r))`
    expect((await db.runAndReadAll(query, [JSON.stringify(rows)])).getRows()).toEqual(
      rows.map(({ facts, ...answers }) => {
        const unreadable = findUnreadableFact(set, answers, facts)
        return [decide(set, answers, facts).verdict, unreadable ? describeUnreadableFact(unreadable) : null]
      }),
    )
  })
  await fc.assert(property, { seed: 6, numRuns: 100 })
})
