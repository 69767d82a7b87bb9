import { Guarantee } from '../../datasets/cascade/guarantee.ts'
import { Stop } from '../../stages/asking/stop.ts'

const questions = { q: { type: 'noul', instructions: '?' } }
const set = { questions, storeState: false }
const BOUNDS = { working: 4096, unconsumed: 4096, weight: Infinity }

/** A target's passes over items whose two answers are known: `{ id, p, yes }`. With `yes` absent the call fails. */
export async function simulate(items, targets, options) {
  let calls = 0
  async function ask({ seq }) {
    calls++
    const { yes } = items[seq]
    if (yes === undefined) return { reasoning: { answers: {}, error: {} } }
    return { reasoning: { answers: { q: { p: Number(yes) } } }, outcome: { status: 'ok' } }
  }
  const guarantee = new Guarantee({ ...targets, ...options }, { set, ask, concurrency: 4, stop: new Stop() })
  for (const [seq, { id, p }] of items.entries())
    guarantee.hold({ questions }, { seq, item: id, source: 'judge', answers: { q: { p } } })
  await guarantee.choose()

  const counts = { both: 0, said: 0, meant: 0, agreed: 0 }
  for await (const { seq, answers, reasoning } of guarantee.finish(() => {}, BOUNDS)) {
    const [said, meant] = [(reasoning?.final ? reasoning.answers : answers).q.p >= 0.5, items[seq].yes]
    counts.both += said && meant === true
    counts.said += said
    counts.meant += meant === true
    counts.agreed += said === meant
  }
  const got = {
    agreement: counts.agreed / items.length,
    precision: counts.both / counts.said,
    recall: counts.both / counts.meant,
  }
  const missed = Object.entries(targets).some(([metric, target]) => got[metric] < target)
  return { calls, missed, ...got, ...guarantee.result }
}
