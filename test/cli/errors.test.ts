import { expect, test } from 'vitest'
import { workspace } from '../support/workspace.ts'

test("an error of judge's keeps the keys of its summary", async () => {
  const { code, json } = await workspace().run(['judge', 'missing.csv', '--limit', 'many', '--json'])
  expect(code).toBe(1)
  expect(json).toEqual({
    run_id: null,
    items: 0,
    judged: 0,
    stopped_because: 'error',
    manifest: null,
    error: expect.stringContaining('whole number'),
  })
})

test.each([
  ['a missing file', ['verify', 'missing.md']],
  ['an unknown flag', ['runs', '--nope']],
  ['an unknown command', ['nope']],
])('%s gives a document with only the error', async (_, args) => {
  const { code, json, stderr } = await workspace().run([...args, '--json'])
  expect(code).toBe(1)
  expect(json).toEqual({ error: expect.any(String) })
  expect(stderr).toBe(`error: ${json.error}\n`)
})

test.each([
  [['install', 'claude'], 'claude plugin install bouncer@bouncer'],
  [['install', 'Gemini-CLI'], /^"Gemini-CLI" is not a valid agent\..*did you mean "gemini"\?$/],
  [['judge', 'a.csv', 'Is it spam?'], 'put --ask before it'],
])('%j says what was meant', async (args, message) => {
  const { code, json } = await workspace().run([...args, '--json'])
  expect(code).toBe(1)
  expect(json.error).toMatch(message)
})
