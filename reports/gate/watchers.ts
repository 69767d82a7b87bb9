import type { CheckLine } from '../../datasets/logs/events.ts'
import { HOOKS, type HookName, type Hooks } from '../../policy/hooks.ts'
import { formatCount, labelList } from '../../util/terminal.ts'
import { formatPairs, incrementCount, sortCounts } from '../counts.ts'

export interface HookSummary {
  hooks: Hooks
  /** The data that each hook sends off the machine, and the server that gets it. */
  sends: { hook: string; what: string; to: string }[]
  checks: { by_outcome: Record<string, number>; unchecked_by_cause: Record<string, number> }
}

const GATE_SENDS = 'shell commands, and the paths and sizes of edits'

/** `findServer` names the server that a hook asks, if there is one. */
export function summarizeHooks(
  hooks: Hooks,
  findServer: (hook: string) => string | undefined,
  lines: Iterable<CheckLine>,
): HookSummary {
  const on = (Object.keys(HOOKS) as HookName[]).filter((name) => hooks[name] !== 'off')
  const sent: [string, string | undefined][] = [
    ['gate', GATE_SENDS],
    ...on.map((name): [string, string | undefined] => [name, HOOKS[name].sends]),
  ]
  const outcomes = new Map<string, number>()
  const causes = new Map<string, number>()
  for (const { status, verdict, because, error } of lines) {
    incrementCount(outcomes, verdict === 'allow' ? 'clean' : (verdict ?? status))
    if (!verdict) incrementCount(causes, error?.kind ?? because ?? status)
  }
  return {
    hooks,
    sends: sent.flatMap(([hook, what]) => {
      const to = findServer(hook)
      return what && to ? { hook, what, to } : []
    }),
    checks: { by_outcome: sortCounts(outcomes), unchecked_by_cause: sortCounts(causes) },
  }
}

export function listHookFacts({ hooks, sends, checks }: HookSummary): [string, string | false][] {
  const total = Object.values(checks.by_outcome).reduce((a, b) => a + b, 0)
  return [
    ['Hooks', formatPairs(hooks)],
    ...labelList(
      'Sends',
      sends.length > 0 ? sends.map(({ hook, what, to }) => `${hook}, to ${to}: ${what}`) : ['nothing'],
    ),
    ['Checks', total > 0 && `${formatCount(total)} (${formatPairs(checks.by_outcome)})`],
    ['Not made', formatPairs(checks.unchecked_by_cause)],
  ]
}
