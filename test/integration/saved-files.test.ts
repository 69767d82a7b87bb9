import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { dataPath, LABELLED_SETS } from '../support/real.ts'
import { judging } from '../support/workspace.ts'

test('each saved file is read as its writer meant, or refused with the cause', LABELLED_SETS, async () => {
  const cases = Object.entries(JSON.parse(readFileSync(dataPath('saved-files/expected.json'), 'utf8')))
  expect(cases.length).toBeGreaterThan(0)
  for (const [name, expected] of cases) await checkFile(name, expected)
})

async function checkFile(name, expected) {
  const { judge, sql } = await judging()
  const { code, json } = await judge(dataPath(`saved-files/${name}`), ...(expected.args ?? []))
  const advice = expected.error ?? (code !== 0 && expected.or_error)
  if (advice) {
    expect.soft(code, name).toBe(1)
    // The file's own name must not pass for the advice.
    expect.soft(json.error.replaceAll(name, ''), name).toContain(advice)
    return
  }
  expect.soft(json, name).toMatchObject({ items: expected.items, judged: expected.items })
  expect.soft(code, name).toBe(0)
  const states = (await sql('SELECT state FROM judgments')).map(({ state }) => state).join('\n')
  for (const text of expected.contains) expect.soft(states, name).toContain(text)
  for (const text of expected.lacks) expect.soft(states, name).not.toContain(text)
}
