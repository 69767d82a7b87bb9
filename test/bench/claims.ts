// Times the examination of reports that are one long run of a character, which is where a pattern turns quadratic.
// Four times the length should take about four times as long.
import { examineReport } from '../../checks/claims/index.ts'

const UNITS = ['Some prose. ', 'a', '“', '«', '„', '[', '"a b" ']
const evidence = { documents: [{ name: 'e', text: 'hello' }], unread: [] }

async function timeReport(unit: string, length: number): Promise<number> {
  const started = performance.now()
  for (const start of ['> ', '# '])
    await examineReport(`${start}${unit.repeat(length / unit.length)}x\n- It works.`, (text) => text, { evidence })
  return Math.round(performance.now() - started)
}

const rows = []
for (const unit of UNITS)
  rows.push({ unit, 'ms at 30,000': await timeReport(unit, 30_000), 'ms at 120,000': await timeReport(unit, 120_000) })
console.table(rows)
