import { createRebuilder, type Rebuilder } from '../../datasets/logs/candidates.ts'
import type { GateLine } from '../../datasets/logs/decisions.ts'
import { openSource } from '../../datasets/sources/index.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { nameDecidingRule } from './call.ts'

interface CandidateOptions {
  set: QuestionSet
  /** A file of fixtures, whose calls are left out. */
  fixtures: string
  since?: Date
  warn(message: string): void
}

export interface Candidates {
  candidates: object[]
  /** The counts of calls that the fixtures already have, and that could not be rebuilt exactly. */
  left_out: { known: number; unbuilt: number }
}

/** Turns each distinct call of a gate's log into a fixture with no labels. */
export async function findCandidates(lines: Iterable<GateLine>, options: CandidateOptions): Promise<Candidates> {
  const { since } = options
  const rebuilder = createRebuilder(options.set)
  const known = await readKnownCalls(rebuilder, options)
  const seen = new Set<string>()
  const candidates: object[] = []
  const left_out = { known: 0, unbuilt: 0 }
  for (const line of lines) {
    if (line.event || !line.state || seen.has(line.state) || (since && new Date(line.ts) < since)) continue
    seen.add(line.state)
    const isKnown = known.has(toCallKey(line.state))
    const call = line.truncated || isKnown ? undefined : await rebuilder.rebuildCall(line.state)
    if (!call) {
      left_out[isKnown ? 'known' : 'unbuilt']++
      continue
    }
    const verdict =
      line.verdict === 'allow' ? 'allow' : line.verdict && `${line.verdict} by ${nameDecidingRule(line.reason)}`
    const note = `logged ${line.ts.slice(0, 10)}: ${verdict ?? 'no verdict'}`
    candidates.push({ id: line.tool_use_id ?? line.ts, ...call, expect: {}, note })
  }
  return { candidates, left_out }
}

async function readKnownCalls({ buildState }: Rebuilder, { fixtures, warn }: CandidateOptions): Promise<Set<string>> {
  const keys = new Set<string>()
  for await (const entry of openSource([fixtures], { encoding: 'utf-8', warn })) {
    if (entry.kind === 'broken') warn(`${entry.place} ${entry.cause}`)
    else keys.add(toCallKey((await buildState(entry.fields)) ?? ''))
  }
  return keys
}

/** Drops the project and the permission mode, which follow the action in a state, so that one call has one key. */
function toCallKey(state: string): string {
  return state.split(',"project":')[0] as string
}
