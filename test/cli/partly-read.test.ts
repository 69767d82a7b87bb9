import { expect, test } from 'vitest'
import { xlsx } from '../support/office.ts'
import { judging } from '../support/workspace.ts'

const HEADER = ['id', 'subject', 'text']
const UNSAVED = '<c><f>A2</f><v/></c>'
const ZERO = '<c><f>A2</f><v>0</v></c>'
const OUTCOMES = 'SELECT status, verdict FROM judgments ORDER BY seq'

test('a row with a formula that has no saved value may be stopped, but is never allowed', async () => {
  const rows = [HEADER, [1, 'p=0.01', UNSAVED], [2, 'p=0.99', ZERO], [UNSAVED, UNSAVED, UNSAVED], [4, 'p=0.01', 0]]
  const { judge, sql } = await judging({ 'a.xlsx': await xlsx({ rows }, { calculation: 'fullCalcOnLoad="1"' }) })
  const { json } = await judge('a.xlsx')
  expect(await sql(OUTCOMES)).toEqual([
    { status: 'incomplete', verdict: null },
    { status: 'incomplete', verdict: expect.stringMatching(/ask|deny/) },
    { status: 'failed', verdict: null },
    { status: 'ok', verdict: 'allow' },
  ])
  expect(JSON.stringify(json.failures)).not.toContain('cut to fit')
})

test('a formula that is not sent, or whose value is 0, leaves its row whole', async () => {
  const { judge } = await judging({ 'a.xlsx': await xlsx({ rows: [HEADER, [1, ZERO, UNSAVED]] }) })
  expect((await judge('a.xlsx', '--fields', 'subject')).json).toMatchObject({ judged: 1, incomplete: 0 })
})

test('a workbook as one item is not allowed with such a formula', async () => {
  const { judge, sql } = await judging({ 'in/a.xlsx': await xlsx({ rows: [HEADER, [1, 'p=0.01', UNSAVED]] }) })
  await judge('in')
  expect(await sql(OUTCOMES)).toEqual([{ status: 'incomplete', verdict: null }])
})
