import type { WaiverChange } from '../../datasets/logs/decisions.ts'
import type { PolicyDifference } from '../../policy/gate/differences.ts'
import { MODE_MEANINGS } from '../../policy/gate/modes.ts'
import type { Mode } from '../../policy/types.ts'
import { countNoun, formatCount, formatFields, formatLocalTime, labelList } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { formatPairs } from '../counts.ts'
import { type Activity, formatPercentiles } from './activity.ts'
import { type HookSummary, listHookFacts } from './watchers.ts'

export interface Status extends Activity, HookSummary {
  mode: Mode
  backend: string
  no_judge_because?: string
  key_present: boolean
  policy: string
  warnings: string[]
  differences: PolicyDifference[]
  timeout_ms: number
  on_error: string
  data: string
  since: string
  standing_waivers: WaiverChange[]
  open_breakers: { session_id: string; because?: string }[]
}

export function renderStatus(status: Status): string {
  const { mode, stops, waivers, unchecked, latency_ms, no_judge_because: noJudgeBecause } = status
  const detail = (counts: Record<string, number>): string => formatPairs(counts).replace(/^.+$/, ' ($&)')
  const breakers = status.open_breakers.map(
    ({ session_id, because }) => `the judge, in conversation ${session_id}, after ${because}`,
  )
  const latest = status.latest_stops.map(
    ({ id, ts, agent, outcome, rule, call }) =>
      `${id}  ${formatLocalTime(ts)}  ${agent}  ${outcome.replace('_', ' ')}, ${rule}: ${call}`,
  )
  const lines = formatFields([
    ['Mode', `${mode}: ${MODE_MEANINGS[mode]}`],
    ['Backend', noJudgeBecause ? `${status.backend}; there is no judge, because ${noJudgeBecause}` : status.backend],
    ['Key', `TypeSafe key ${status.key_present ? 'present' : 'not set'}`],
    ['Policy', `${status.policy} (timeout ${status.timeout_ms} ms, on error ${status.on_error})`],
    ...labelList('Warnings', status.warnings),
    ...labelList('Rules', status.differences.length > 0 ? status.differences.flatMap(listDifferences) : ['as shipped']),
    ...listHookFacts(status),
    ['Data', status.data],
    ['Calls', `${formatCount(status.calls)} since ${formatLocalTime(status.since)}${detail(status.by_source)}`],
    ['Agents', formatPairs(status.by_agent)],
    [
      'Stops',
      `${formatCount(stops.denied)} denied, ${formatCount(stops.asked)} asked, ${formatCount(stops.not_enforced)} only logged${detail(stops.by_rule)}`,
    ],
    ...labelList('Latest', latest),
    ['Waivers', `${waivers.granted} granted, ${waivers.used} used, ${status.standing_waivers.length} standing`],
    ['Unchecked', `${countNoun(unchecked.calls, 'call')}${detail(unchecked.by_cause)}`],
    ['Hook time', formatPercentiles(latency_ms.hook)],
    ['Judge time', formatPercentiles(latency_ms.judge)],
    ...labelList('Paused', breakers),
  ])
  return escapeForTerminal(lines)
}

function listDifferences({ part, ...lists }: PolicyDifference): string[] {
  return Object.entries(lists).flatMap(([kind, names]) =>
    names.length > 0 ? `${part} ${kind}: ${names.join(', ')}` : [],
  )
}
