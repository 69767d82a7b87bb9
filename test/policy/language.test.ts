import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { shippedPath } from '../../policy/locate.ts'
import { decide } from '../../policy/rules.ts'
import { fingerprint } from '../../util/fingerprint.ts'

const HEAD = `version: 1
policies:
  s:
    questions:
      a: { instructions: A?, criteria: { true: Yes, "false": No } }
      b: { instructions: B? }
      team: { type: choice, instructions: Team?, criteria: [sales, billing] }
      heat: { type: score, instructions: Heat?, criteria: [low, mid, high] }
    probe_questions:
      probe: { instructions: P? }
    rules:
`
const load = (...rules) =>
  loadPolicy({ path: 'p.yaml', text: HEAD + rules.map((rule) => `      - ${rule}\n`).join('') })
const decided = (policy, answers) =>
  decide(
    chooseSet(policy),
    Object.fromEntries(Object.entries(answers).map(([name, a]) => [name, a.p === undefined ? { p: a } : a])),
  )

describe('rules', () => {
  test.each([
    ['>=0.6', [0.6, 1], [0.59]],
    ['>0.6', [0.61], [0.6]],
    ['<= .3', [0, 0.3], [0.31]],
    ['<0.3', [0.29], [0.3]],
    ['0.40..0.60', [0.4, 0.6], [0.39, 0.61]],
  ])('"%s" holds for %j and not %j', (written, inside, outside) => {
    const policy = load(`{ when: { a: { p: "${written}" } }, then: deny }`)
    for (const a of inside) expect(decided(policy, { a }).verdict).toBe('deny')
    for (const a of outside)
      expect(decided(policy, { a })).toMatchObject({ verdict: 'allow', reason: { kind: 'no-rule-matched' } })
  })

  test('the first match decides, and every match is a signal', () => {
    const policy = load(
      '{ when: { any: { p: "0.40..0.60" } }, then: warn, because: Unsure. }',
      '{ when: { b: { p: ">0.5" } }, then: deny }',
      'default: ask',
    )
    expect(decided(policy, { a: 0.5, b: 0.6, probe: 0.5, team: { p: 0.5, choice: 'sales' } })).toEqual({
      verdict: 'warn',
      reason: { kind: 'rule', ruleIndex: 1, question: 'a', p: 0.5, because: 'Unsure.' },
      signals: [
        { question: 'a', p: 0.5, criterion: '0.4..0.6', ruleIndex: 1, verdict: 'warn', decided: true },
        { question: 'b', p: 0.6, criterion: '0.4..0.6', ruleIndex: 1, verdict: 'warn', decided: false },
        { question: 'b', p: 0.6, criterion: '>0.5', ruleIndex: 2, verdict: 'deny', decided: false },
      ],
    })
    expect(decided(policy, { a: 0, b: 0 }).reason).toEqual({ kind: 'rule', ruleIndex: 3, question: 'default', p: null })
  })

  test('a compound rule needs its label, probability and level all to hold', () => {
    const policy = load('{ when: { team: { is: billing, p: ">=0.7" }, heat: { level: ">=1.5" } }, then: ask }')
    const verdict = (choice, p, score) => decided(policy, { team: { choice, p }, heat: { p: 0.9, score } }).verdict
    expect([
      verdict('billing', 0.7, 1.5),
      verdict('sales', 0.7, 2),
      verdict('billing', 0.6, 2),
      verdict('billing', 1, 1.4),
    ]).toEqual(['ask', 'allow', 'allow', 'allow'])
  })
})

describe('a faulty policy', () => {
  test.each([
    ['{ when: { teem: { p: ">0.5" } }, then: ask }', 'no such question; did you mean "team"?'],
    ['{ when: { probe: { p: ">0.5" } }, then: ask }', 'a probe cannot be used in a rule'],
    ['{ when: { a: { p: 0.5 } }, then: ask }', 'must be a quoted test'],
    ['{ when: { a: { p: ">=60" } }, then: ask }', 'must lie in 0..1'],
    ['{ when: { a: { p: "0.6..0.4" } }, then: ask }', 'from low to high'],
    ['{ when: { a: { is: sales } }, then: ask }', '"is" tests a choice question'],
    ['{ when: { team: { is: biling } }, then: ask }', 'did you mean "billing"?'],
    ['{ when: { heat: { level: ">3" } }, then: ask }', 'levels run from 0 to 2'],
    ['{ when: { a: { p: ">0.5" } }, then: block }', '"deny"'],
    ['{ when: { a: { p: ">0.5" } }, them: ask }', 'did you mean "then"?'],
    ['{ when: { a: { p: ">0.5" } }, then: ask, then: deny }', 'unique'],
  ])('%s is refused with its line', (rule, cause) => {
    expect(() => load(rule)).toThrow(/^p\.yaml:12: /)
    expect(() => load(rule)).toThrow(cause)
  })

  test.each([
    ['', 'is empty'],
    ['gate: {}', 'version: must be 1'],
    ['version: 1', 'has no set'],
    ['version: 1\ngate: { questions: { any: { instructions: x } }, rules: [] }', 'reserved'],
    ['version: 1\ngate: { questions: { a: { instructions: x } } }', 'rules: is missing'],
    ['version: 1\ngate: { questions: { a: { type: pick, instructions: x } } }', 'must be noul, choice or score'],
    ['version: 1\nextends: default\nredact: [emails]', 'did you mean "email"?'],
    ['version: 1\nextends: default\nredact: [{ kind: k, pattern: "(" }]', 'Invalid regular expression'],
    ['version: 1\ngate: {}\npolicies: {}', 'not both'],
    ['version: 1\nloop: &x [*x]', 'p.yaml'],
    [`${HEAD}      []\n    tools: [Bash]`, 'belongs to the gate set alone'],
    [`${HEAD}      [default: ask, default: allow]`, 'two defaults'],
  ])('%j is refused', (text, cause) => {
    expect(() => loadPolicy({ path: 'p.yaml', text })).toThrow(cause)
  })

  test('an unknown key is a warning, with its line and the nearest key', () => {
    const { warnings } = loadPolicy({ path: 'p.yaml', text: `${HEAD}      []\n    stat: [text]\nbakend: jev` })
    expect(warnings).toEqual([
      'p.yaml:13: policies.s.stat: unknown key "stat"; did you mean "state"?',
      'p.yaml:14: bakend: unknown key "bakend"; did you mean "backend"?',
    ])
  })
})

describe('extends: default', () => {
  const extended = (body) =>
    chooseSet(loadPolicy({ text: `version: 1\nextends: default\npolicies:\n  content:\n${body}` }))
  const shipped = extended('    {}')

  test('a rule replaces the inherited one with the same question and verdict', () => {
    const set = extended('    rules: [{ when: { hostile: { p: ">=0.9" } }, then: ask }]')
    expect(set.rules).toHaveLength(shipped.rules.length)
    expect(decide(set, { hostile: { p: 0.8 } }).verdict).toBe('allow')
    expect(decide(set, { placeholder: { p: 0.8 } }).verdict).toBe('ask')
  })

  test('a new rule hides nothing stricter', () => {
    const set = extended(
      '    questions: { long: { instructions: Long? } }\n    rules: [{ when: { long: { p: ">0.8" } }, then: warn }]',
    )
    expect(decide(set, { long: { p: 1 } }).verdict).toBe('warn')
    expect(decide(set, { long: { p: 1 }, private_details: { p: 1 } }).verdict).toBe('deny')
  })

  test('null removes a question, and its rules with it', () => {
    const set = extended('    questions: { hostile: null }')
    expect(set.questions).not.toHaveProperty('hostile')
    expect(set.rules).toHaveLength(shipped.rules.length - 1)
  })
})

describe('what is shipped', () => {
  test.each(['default', 'content', 'starter'])('%s.yaml stands alone, without a warning', (name) => {
    expect(loadPolicy({ path: shippedPath(name) }).warnings).toEqual([])
  })

  test("the starter's commented settings are valid too", () => {
    const text = readFileSync(shippedPath('starter'), 'utf8').replace(/# ((?:redact|store_state|state|needs): )/g, '$1')
    expect(chooseSet(loadPolicy({ text }))).toMatchObject({
      storeState: false,
      needs: { spam: ['body'] },
      state: [{ name: 'subject' }, { cap: 4000 }],
    })
  })

  test('the content fixtures are 14 near-miss pairs that cover every question', () => {
    const lines = readFileSync(new URL('../../fixtures/content.jsonl', import.meta.url), 'utf8').split('\n')
    const fixtures = lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line))
    const pairs = [...new Set(fixtures.map(({ pair }) => pair))].map((name) =>
      fixtures.filter(({ pair }) => pair === name),
    )
    expect(pairs).toHaveLength(14)
    for (const pair of pairs) expect(pair.flatMap((fixture) => Object.values(fixture.expect))).toEqual([true, false])
    const labelled = new Set(fixtures.flatMap((fixture) => Object.keys(fixture.expect)))
    expect(labelled).toEqual(new Set(Object.keys(load('default: ask').sets.content.questions)))
  })
})

test('a fingerprint is the length and the 32-bit FNV-1a', () => {
  expect(['', 'a', 'foobar'].map(fingerprint)).toEqual(['0-811c9dc5', '1-e40c292c', '6-bf9cf968'])
})

test('any line ending reads alike, and an empty policy is called that', () => {
  const lines = ['# mine', 'version: 1', 'extends: default', 'mode: guard']
  for (const end of ['\n', '\r\n', '\r']) expect(loadPolicy({ text: lines.join(end) }).mode).toBe('guard')
  expect(() => loadPolicy({ text: '# nothing yet\n' })).toThrow('is empty')
})
