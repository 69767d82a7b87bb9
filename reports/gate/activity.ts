import { type Decision, type GateLine, getAgent, getDecisionId } from '../../datasets/logs/decisions.ts'
import { isStop } from '../../policy/gate/modes.ts'
import { incrementCount, sortCounts } from '../counts.ts'
import { formatCall, nameDecidingRule } from './call.ts'

export interface Percentiles {
  p50: number
  p95: number
  p99: number
}

export interface Activity {
  calls: number
  last_call?: string
  by_source: Record<string, number>
  by_agent: Record<string, number>
  stops: { denied: number; asked: number; not_enforced: number; by_rule: Record<string, number> }
  latest_stops: { id?: string; ts: string; agent: string; outcome: string; rule: string; call: string }[]
  waivers: { granted: number; used: number }
  /** Calls with no verdict. */
  unchecked: { calls: number; by_cause: Record<string, number> }
  /** `hook` is how long the agent waited, and `judge` is the part of that spent on the judge. */
  latency_ms: { hook?: Percentiles; judge?: Percentiles }
}

const LATEST_STOPS = 5

/** Sums up the gate's log. `lines` must come newest first. */
export function summarizeActivity(lines: Iterable<GateLine>): Activity {
  const sources = new Map<string, number>()
  const agents = new Map<string, number>()
  const rules = new Map<string, number>()
  const causes = new Map<string, number>()
  const hookTimes: number[] = []
  const judgeTimes: number[] = []
  const stops = { denied: 0, asked: 0, not_enforced: 0 }
  const waivers = { granted: 0, used: 0 }
  const latest: Activity['latest_stops'] = []
  let last: string | undefined

  for (const line of lines) {
    if (line.event === 'waiver' && line.action !== 'revoked') waivers.granted++
    if (line.event) continue
    last ??= line.ts
    incrementCount(agents, getAgent(line))
    hookTimes.push(line.latency_ms?.total ?? 0)
    if (line.latency_ms?.adapter !== undefined) judgeTimes.push(line.latency_ms.adapter)
    if (line.verdict) incrementCount(sources, line.source ?? 'judge')
    else incrementCount(causes, line.error?.kind ?? line.reason.kind)
    const outcome = classifyOutcome(line)
    if (outcome === 'waived') waivers.used++
    if (!outcome || outcome === 'waived') continue
    stops[outcome]++
    const rule = nameDecidingRule(line.reason)
    incrementCount(rules, rule)
    if (latest.length < LATEST_STOPS)
      latest.push({
        id: getDecisionId(line),
        ts: line.ts,
        agent: getAgent(line),
        outcome,
        rule,
        call: formatCall(line, 60),
      })
  }
  return {
    calls: hookTimes.length,
    last_call: last,
    by_source: sortCounts(sources),
    by_agent: sortCounts(agents),
    stops: { ...stops, by_rule: sortCounts(rules) },
    latest_stops: latest,
    waivers,
    unchecked: { calls: [...causes.values()].reduce((a, b) => a + b, 0), by_cause: sortCounts(causes) },
    latency_ms: { hook: computePercentiles(hookTimes), judge: computePercentiles(judgeTimes) },
  }
}

function classifyOutcome({
  emitted,
  verdict,
  waived,
}: Decision): 'denied' | 'asked' | 'not_enforced' | 'waived' | undefined {
  if (waived) return 'waived'
  if (isStop(emitted)) return emitted === 'deny' ? 'denied' : 'asked'
  return isStop(verdict) ? 'not_enforced' : undefined
}

export function formatPercentiles(times: Percentiles | undefined): string | undefined {
  return times && `p50 ${times.p50} ms, p95 ${times.p95} ms, p99 ${times.p99} ms`
}

/** Uses the nearest-rank method. Returns undefined when there are no values. */
export function computePercentiles(values: number[]): Percentiles | undefined {
  const sorted = values.toSorted((a, b) => a - b)
  const at = (percent: number): number => sorted[Math.ceil((percent * sorted.length) / 100) - 1] as number
  return sorted.length > 0 ? { p50: at(50), p95: at(95), p99: at(99) } : undefined
}
