// Times the examination of reports that are one long run of a character, which is where a pattern turns quadratic.
// Four times the length should take about four times as long.
import { examine, readStatements } from '../../checks/claims/index.ts'

const UNITS = [`${'a.b/'.repeat(450)}. `, ' ', '`', 'a', '“', '«', '„', '[', '"a b" ']
const evidence = { documents: [{ name: 'e', text: 'hello' }], unread: [] }

function timeReport(unit: string, length: number): number {
  const started = performance.now()
  for (const start of ['> ', '# ', '', '- '])
    examine(readStatements(`${start}${unit.repeat(length / unit.length)}x\n\n- It works.`), (text) => text, {
      evidence,
    })
  return Math.round(performance.now() - started)
}

const rows = []
for (const unit of UNITS)
  rows.push({ unit, 'ms at 30,000': timeReport(unit, 30_000), 'ms at 120,000': timeReport(unit, 120_000) })
console.table(rows)
