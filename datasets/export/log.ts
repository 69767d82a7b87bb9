import { policyFingerprints } from '../../policy/fingerprint.ts'
import type { Policy, QuestionSet } from '../../policy/types.ts'
import { type Logged, toLogLine } from '../../stages/log-line.ts'

/** Gives the function that turns a row into a line of the original Bouncer's judgment log. */
export function logLine(policy: Policy, set: QuestionSet, backend: string, runId: string): (row: Logged) => object {
  const context = { mode: policy.mode, backend, policy: policyFingerprints(policy, set) }
  return (row) => {
    const { ts, ...line } = toLogLine(row, set, context)
    return {
      ts,
      consumer: 'judge',
      run_id: runId,
      set: set.name,
      item: row.item,
      place: row.place,
      state_kind: set.gate && (row.state?.startsWith('{"tool":') ?? true) ? 'tool_call' : 'item',
      ...line,
      worth: row.worth,
    }
  }
}
