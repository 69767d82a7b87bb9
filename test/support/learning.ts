import { hash } from 'node:crypto'
import { Guarantee } from '../../engine/cascade/guarantee.ts'
import { Stop } from '../../models/stop.ts'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { graph, laterPassGraph } from '../../stages/graph.ts'
import { newItem } from '../../stages/item/item.ts'
import { finalAnswers } from '../../stages/item/tiers.ts'
import { awaitLearner } from '../../stages/learned.ts'

const BOUNDS = { working: 4096, unconsumed: 4096, weight: Infinity }
const digest = (text) => hash('sha256', text).slice(0, 32)

/** The set of `--ask`, or with labels a choice among them. Its one question is `q`. */
export function createSet(labels) {
  const question = {
    type: 'choice',
    instructions: 'Which?',
    criteria: Object.fromEntries((labels ?? []).map((label) => [label, null])),
  }
  const text = JSON.stringify({
    version: 1,
    policies: { s: { questions: { q: question }, rules: [{ default: 'allow' }] } },
  })
  const policy = labels ? loadPolicy({ text }) : loadPolicy({ text: 'version: 1\nextends: default', ask: ['q=Is it?'] })
  return { ...chooseSet(policy), storeState: false }
}

const toAnswer = (truth) => (typeof truth === 'string' ? { p: 1, choice: truth } : { p: Number(truth) })

/**
 * Runs a target through the real graph and learner, with no store. Each row is `{ text, truth, judge_p }`, and its
 * `truth` stands for the reasoning model. Every distinct text that is asked about counts as a call.
 */
export async function simulateLearning(rows, { set, target, hasJudge = false, learns = true, memories = [], embed }) {
  const toState = ({ text }) => JSON.stringify({ text })
  const paid = new Map(memories.map((memory) => [memory.state, memory]))
  const warnings = []
  let calls = 0
  const reasoner = {
    name: 'labels',
    model: 'labels',
    async ask({ item, state }) {
      const answers = { q: toAnswer(rows[item].truth) }
      if (!paid.has(state)) calls++
      paid.set(state, { state, state_key: digest(state), answers, judged: {}, isCached: true })
      return { model: 'labels', answers }
    },
  }
  const recorded = {
    name: 'judge',
    run: (item) =>
      Object.assign(item, { answers: { q: { p: rows[item.id].judge_p, model: 'recorded', cached: false } } }),
  }
  const options = { set, answerWith: hasJudge ? recorded : awaitLearner }
  const laterPass = laterPassGraph({ ...options, reask: { set, backend: reasoner, blind: true } })
  const learner = { hasJudge, recall: async () => memories, embed, warn: (message) => warnings.push(message) }
  const guarantee = new Guarantee(
    target,
    { set, laterPass, concurrency: 4, stop: new Stop() },
    learns ? learner : undefined,
  )

  const firstPass = graph(options)
  for (const [id, row] of rows.entries()) {
    const item = newItem({ kind: 'record', place: String(id), fields: { id, text: row.text } }, id + 1)
    const judged = await firstPass(item)
    item.stateKey = digest(toState(row))
    guarantee.hold(item, judged)
  }
  await guarantee.choose()

  const counts = { both: 0, said: 0, meant: 0, agreed: 0 }
  for await (const finished of guarantee.finish((each) => each, BOUNDS))
    for (const row of finished) {
      const { truth } = rows[row.item]
      const said = finalAnswers(row).q.choice ?? row.verdict === 'deny'
      counts.both += said === true && truth === true
      counts.said += said === true
      counts.meant += truth === true
      counts.agreed += said === truth && row.verdict !== 'ask'
    }
  const got = {
    agreement: counts.agreed / rows.length,
    precision: counts.both / counts.said,
    recall: counts.both / counts.meant,
  }
  const missed = Object.keys(got).some((metric) => got[metric] < target[metric])
  const learning = guarantee.learning?.summary
  return {
    calls,
    avoided: 1 - calls / rows.length,
    missed,
    ...got,
    ...guarantee.result,
    learning,
    warnings,
    memories: [...paid.values()],
  }
}
