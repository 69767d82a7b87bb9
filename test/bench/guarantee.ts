// Replays recorded answers through the code that chooses a target's cut, once for each of 1,000 seeds.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { simulate } from '../support/guarantee.ts'

const [RUNS, DELTA, LEAST_AVOIDED] = [1000, 0.05, 0.7]
const file = join(process.env.BOUNCER_TEST_DATA ?? '../shared/data', 'banking77-replay.jsonl')
const rows = readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse)
const items = rows.map(({ id, judge_p, llm_answer }) => ({ id, p: judge_p, yes: llm_answer }))
const sorted = items.toSorted((a, b) => b.p - a.p)

const CASES = [
  [{ agreement: 0.95 }, items, 'as given', LEAST_AVOIDED],
  [{ agreement: 0.95 }, sorted, 'sorted by p', LEAST_AVOIDED],
  [{ agreement: 0.98 }, items, 'as given'],
  [{ precision: 0.9 }, items, 'as given'],
  [{ recall: 0.9 }, items, 'as given'],
  [{ precision: 0.9, recall: 0.9 }, items, 'as given'],
]
const table = []
for (const [targets, input, order, least = 0] of process.argv.includes('--first') ? CASES.slice(0, 1) : CASES) {
  let [avoided, missed] = [0, 0]
  for (let seed = 1; seed <= RUNS; seed++) {
    const got = await simulate(input, targets, { seed, delta: DELTA })
    avoided += (1 - got.calls / input.length) / RUNS
    missed += got.missed / RUNS
  }
  const met = missed <= DELTA && avoided >= least
  const percent = (share) => `${(share * 100).toFixed(1)}%`
  table.push({ target: JSON.stringify(targets), order, avoided: percent(avoided), missed: percent(missed), met })
  if (!met) process.exitCode = 1
}
console.table(table)
