import type { Range } from '../../checks/push/range.ts'
import type { Branch } from '../../checks/push/source.ts'
import { concerns, findingsOf } from '../../checks/supervision/several-sets.ts'
import type { QuestionSet } from '../../policy/types.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { inert } from '../../util/inert.ts'
import { count, counted, facts, listed, oneLine } from '../../util/terminal.ts'

export interface Hold {
  where: string
  question: string
  p?: number
  because: string
}

export interface Readiness extends Partial<Range> {
  /** `unchecked` is neither: nothing held it, and the judge did not see all that it should have. */
  verdict: 'ready' | 'hold' | 'unchecked'
  facts?: Record<string, number | boolean>
  holds: Hold[]
  warnings: Hold[]
  not_checked: { where: string; because: string }[]
  /** By item and question. */
  answers: Record<string, Record<string, number>>
  error?: string
}

export interface Judged {
  set: QuestionSet
  rows: Judgment[]
  /** Why its run ended early. */
  stopped?: string
}

export const couldNotRun = (error: string): Readiness => ({
  verdict: 'unchecked',
  holds: [],
  warnings: [],
  not_checked: [],
  answers: {},
  error,
})

export function readinessOf(branch: Branch, judged: Judged[]): Readiness {
  const rows = judged.flatMap(({ set, rows }) =>
    rows.map((row) => ({ row, findings: concerns([{ findings: findingsOf(row, set) }]) })),
  )
  const found = (...verdicts: string[]): Hold[] =>
    rows.flatMap(({ row, findings }) =>
      findings
        .filter(({ verdict }) => verdicts.includes(verdict))
        .map(({ question, p, because }) => ({ where: row.item, question, p, because })),
    )
  const gaps = [
    ...branch.gaps,
    ...judged.flatMap(({ set, stopped }) => (stopped ? { where: `the rest of ${set.name}`, because: stopped } : [])),
    ...rows.flatMap(({ row }) => (row.status === 'ok' ? [] : { where: row.item, because: whyUnjudged(row) })),
  ]
  const unread = branch.changes.flatMap(({ path, unread }) => (unread ? { where: path, because: unread } : []))
  const unseen = branch.omitted.map((where) => ({ where, because: 'no room in the summary of the branch' }))
  const holds = found('ask', 'deny')
  const answers = rows.map(({ row }) => [
    row.item,
    Object.fromEntries(Object.entries(row.answers).map(([name, { p }]) => [name, p])),
  ])
  return {
    ...branch.range,
    verdict: holds.length > 0 ? 'hold' : gaps.length === 0 ? 'ready' : 'unchecked',
    facts: { commits: branch.commits.length, ...branch.counts() },
    holds,
    warnings: found('warn'),
    not_checked: [...gaps, ...unread, ...unseen],
    answers: Object.fromEntries(answers),
  }
}

export function whyUnjudged({ error, reason }: Judgment): string {
  if (error) return error.message
  return reason?.kind === 'rules-only'
    ? 'there is no judge'
    : (reason?.kind === 'truncated' && reason.because) || 'the judge saw only part of it'
}

const NAMED = 5

export function renderReadiness({
  verdict,
  branch,
  base,
  base_ref,
  facts: known,
  holds,
  warnings,
  not_checked,
  error,
}: Readiness): string {
  if (!known) return inert(`NOT CHECKED: ${error}`)
  const n = (name: string): number => known[name] as number
  const line = ({ where, question, p, because }: Hold): string =>
    `${oneLine(where, 200)}: ${because} (${question}${p === undefined ? '' : ` ${p.toFixed(2)}`})`
  const causes = new Map<string, string[]>()
  for (const { where, because } of not_checked)
    causes.set(because, [...(causes.get(because) ?? []).slice(0, NAMED), oneLine(where, 200)])
  const unchecked = [...causes].map(([because, places]) => {
    const more = not_checked.filter((each) => each.because === because).length - NAMED
    return `${because}: ${places.slice(0, NAMED).join(', ')}${more > 0 ? ` and ${count(more)} more` : ''}`
  })
  const lines = facts([
    ['Range', `${counted(n('commits'), 'commit')} since ${base_ref} (${base?.slice(0, 8)})`],
    [
      'Changes',
      `${counted(n('files_changed'), 'file')}, +${count(n('lines_added'))} -${count(n('lines_removed'))}; ${count(n('source_files_changed'))} source, ${count(n('test_files_changed'))} test`,
    ],
    ...listed('Hold', holds.map(line)),
    ...listed('Warning', warnings.map(line)),
    ...listed('Not checked', [...unchecked, 'whether it builds, its tests pass or it is correct; uncommitted work']),
  ])
  return inert(`${verdict === 'unchecked' ? 'NOT FULLY CHECKED' : verdict.toUpperCase()}: ${branch}\n${lines}`)
}
