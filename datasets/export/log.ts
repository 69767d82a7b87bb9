import { policyFingerprints } from '../../policy/fingerprint.ts'
import type { Policy, QuestionSet } from '../../policy/types.ts'
import { type LoggedRow, type LogLine, toLogLine } from '../../stages/item/log-line.ts'
import { answeredBy, finalAnswers, LATER_TIERS } from '../../stages/item/tiers.ts'
import { toWellFormedJson } from '../store/journal.ts'

/** Returns a function that turns a row into a line of the original Bouncer's judgment log, with the final answers and its line break. */
export function createLogFormatter(
  policy: Policy,
  set: QuestionSet,
  backend: string,
  runId: string,
  { hasReasoner = false, omitsState = false }: { hasReasoner?: boolean; omitsState?: boolean } = {},
): (row: LoggedRow) => string {
  const context = { mode: policy.mode, backend, policy: policyFingerprints(policy, set) }
  return (row) => {
    const head = {
      ts: row.ts,
      consumer: 'judge',
      run_id: runId,
      set: set.name,
      item: row.item,
      place: row.place,
      state_kind: set.gate && (row.state?.startsWith('{"tool":') ?? true) ? 'tool_call' : 'item',
    }
    const line: Partial<LogLine & Pick<LoggedRow, 'worth'>> = toLogLine(
      row.reasoning || row.learned || row.person ? { ...row, answers: finalAnswers(row) } : row,
      set,
      context,
    )
    line.ts = undefined
    if (omitsState) line.state = undefined
    line.worth = row.worth
    // The parts are joined as text, since an object that gains this many keys one by one is slow to write.
    const opinions = hasReasoner || row.person ? toMembers(describeOpinions(row)) : ''
    return `{${toMembers(head)},${toMembers(line)}${opinions && ','}${opinions}}\n`
  }
}

const toMembers = (fields: object): string => toWellFormedJson(fields).slice(1, -1)

/** Says who gave a row's verdict, and what each tier answered. */
export function describeOpinions(row: LoggedRow): object {
  const later = [...LATER_TIERS, 'person' as const].filter((tier) => row[tier])
  const opinions = later.map((tier) => [tier, { ...row[tier], judge_verdict: undefined, final: undefined }])
  const judge = later[0] && { verdict: row[later[0]]?.judge_verdict, answers: row.answers }
  return { answered_by: answeredBy(row), judge, ...Object.fromEntries(opinions) }
}
