import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { dataPath } from '../support/real.ts'
import { judging } from '../support/workspace.ts'

const CASES = Object.entries(JSON.parse(readFileSync(dataPath('saved-files/expected.json'), 'utf8')))

test.each(CASES)('%s is read as its writer meant, or refused with the cause', async (name, expected) => {
  const { judge, sql } = await judging()
  const { code, json } = await judge(dataPath(`saved-files/${name}`), ...(expected.args ?? []))
  const advice = expected.error ?? (code !== 0 && expected.or_error)
  if (advice) {
    expect(code).toBe(1)
    // The file's own name must not pass for the advice.
    expect(json.error.replaceAll(name, '')).toContain(advice)
    return
  }
  expect(json).toMatchObject({ items: expected.items, judged: expected.items })
  expect(code).toBe(0)
  const states = (await sql('SELECT state FROM judgments')).map(({ state }) => state).join('\n')
  for (const text of expected.contains) expect(states).toContain(text)
  for (const text of expected.lacks) expect(states).not.toContain(text)
})
