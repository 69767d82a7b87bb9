import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { jsonSchema } from '../../policy/json-schema.ts'
import { ROOT } from '../support/workspace.ts'

const read = (path) => readFileSync(join(ROOT, path), 'utf8')
const fits = new Ajv({ allowUnionTypes: true }).compile(jsonSchema())
const policies = ['policy', 'docs/examples'].flatMap((folder) =>
  readdirSync(join(ROOT, folder)).flatMap((name) => (name.endsWith('.yaml') ? [`${folder}/${name}`] : [])),
)

test('the shipped schema is current; "bouncer policy schema --out policy/policy.schema.json" renews it', () => {
  expect(JSON.parse(read('policy/policy.schema.json'))).toEqual(jsonSchema())
})

test.each(policies)('the schema accepts %s', (path) => {
  fits(parse(read(path)))
  expect(fits.errors).toBeNull()
})

test.each([
  ['questions: { q: { type: choice, instructions: Which?, criteria: [a, b] } }', true],
  ['questions: { q: null }', true],
  ['state: body', true],
  ['redact: [email, { kind: account, pattern: A }]', true],
  ['escalate: { q: { p: ">0.5" } }', true],
  ['redact: [emial]', false],
  ['question: {}', false],
  ['questions: { q: { type: score, instructions: How much? } }', false],
  ['rules: [{ default: block }]', false],
  ['hard_rules: [{ name: a, when: { runs: rm } }]', false],
])('a set with %s fits: %s', (set, expected) => {
  expect(fits(parse(`{ version: 1, policies: { own: { ${set} } } }`))).toBe(expected)
})
