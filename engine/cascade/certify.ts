import type { Aim } from './aims.ts'
import type { Batch, Proposal } from './batch.ts'
import { type Cut, type CutGoal, chooseCut, escalates, type Metric, type Population } from './cuts.ts'

export interface ChosenCut extends Cut {
  question: string
  metric: Metric
  target: number
  /** This cut's share of the run's. */
  delta: number
  seed: number
}

/** A proposal, and the cuts within which it keeps the target. */
export interface Certified {
  proposal: Proposal
  /** One for each of the batch's aims, in their order. */
  cuts: ChosenCut[]
}

export interface CertifyOptions extends Pick<CutGoal, 'delta' | 'seed' | 'draws' | 'steps' | 'largestStake'> {
  /** The items' indices in a random order. Nothing that shaped the proposal may depend on it. */
  order: Uint32Array
}

/** Asks a sample, and chooses a cut for each aim. The aims share `delta`. */
export async function certify(
  batch: Batch,
  proposal: Proposal,
  { order, ...options }: CertifyOptions,
): Promise<Certified> {
  const { stop, concurrency: ahead, isBatched } = batch.setting
  const delta = options.delta / batch.aims.length
  const used = new Set<number>()
  const forced = new Uint8Array(order.length).map((_, at) => proposal.forced[order[at] as number] as number)
  const cuts: ChosenCut[] = []
  for (const { subject, metric, target } of batch.aims) {
    if (stop.requested.aborted) break
    const given = proposal.probabilities.get(subject) as ArrayLike<number>
    async function oracle(at: number): ReturnType<Population['oracle']> {
      const index = order[at] as number
      const reasoned = await batch.ask(index)
      if (!reasoned) return undefined
      return {
        agrees: subject.agree(batch.decide(index, proposal), reasoned),
        yes: subject.probability(reasoned) >= 0.5,
      }
    }
    const population = {
      yesNo: subject.yesNo,
      p: new Float64Array(order.length).map((_, at) => given[order[at] as number] as number),
      forced,
      oracle,
    }
    const cut = await chooseCut(population, { ...options, metric, target, delta, ahead, isBatched, used })
    cuts.push({ question: subject.name, metric, target, delta, seed: options.seed, ...cut })
  }
  await batch.awaitAsked()
  return { proposal, cuts }
}

/** Whether the promise needs the reasoning model's answer to an item. */
export function isBeyondCuts({ proposal, cuts }: Certified, aims: Aim[], index: number): boolean {
  if (proposal.forced[index]) return true
  return aims.some(({ subject }, at) =>
    escalates(cuts[at] as ChosenCut, proposal.probabilities.get(subject)?.[index] as number, subject),
  )
}
