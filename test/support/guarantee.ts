import { Guarantee } from '../../engine/cascade/guarantee.ts'
import { Stop } from '../../models/stop.ts'
import { decide } from '../../policy/rules.ts'

const questions = { q: { type: 'noul', instructions: '?' } }
/** The bands of `--ask`. */
const rules = [
  { when: [{ question: 'q', p: { above: 0.6 } }], verdict: 'deny' },
  { when: [{ question: 'q', p: { atLeast: 0.4 } }], verdict: 'ask' },
]
const set = { questions, rules, storeState: false }
const verdictFor = (p) => decide(set, { q: { p } }).verdict
const BOUNDS = { working: 4096, unconsumed: 4096, weight: Infinity }

/** A target's passes over items whose two answers are known: `{ id, p, yes }`. With `yes` absent the call fails.
 * It is scored on the verdicts, since those are what a user filters on. */
export async function simulate(items, targets, options) {
  let calls = 0
  async function laterPass(item) {
    const { seq, escalated, answers } = item
    const { yes } = items[seq]
    if (escalated && !item.opinions) {
      calls++
      const final = yes !== undefined
      item.opinions = { reasoning: { answers: final ? { q: { p: Number(yes) } } : {}, final } }
      if (final) item.outcome = { status: 'ok', verdict: verdictFor(Number(yes)) }
    }
    return { seq, answers, verdict: item.outcome.verdict, ...item.opinions }
  }
  const guarantee = new Guarantee({ ...targets, ...options }, { set, laterPass, concurrency: 4, stop: new Stop() })
  for (const [seq, { id, p }] of items.entries()) {
    const answers = { q: { p } }
    guarantee.hold(
      { seq, questions, answers, stateKey: seq.toString(16), outcome: { status: 'ok', verdict: verdictFor(p) } },
      { seq, item: id, status: 'ok', source: 'judge', verdict: verdictFor(p), answers },
    )
  }
  await guarantee.choose()

  const counts = { both: 0, said: 0, meant: 0, agreed: 0 }
  for await (const rows of guarantee.finish((row) => row, BOUNDS))
    for (const { seq, verdict } of rows) {
      const said = verdict === 'deny'
      const meant = items[seq].yes
      counts.both += said && meant === true
      counts.said += said
      counts.meant += meant === true
      counts.agreed += verdict === (meant ? 'deny' : 'allow')
    }
  const got = {
    agreement: counts.agreed / items.length,
    precision: counts.both / counts.said,
    recall: counts.both / counts.meant,
  }
  const missed = Object.entries(targets).some(([metric, target]) => got[metric] < target)
  return { calls, missed, ...got, ...guarantee.result }
}
