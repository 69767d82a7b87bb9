import type { Range } from '../../checks/push/range.ts'
import type { BranchSource } from '../../checks/push/source.ts'
import { listConcerns, listFindings } from '../../checks/supervision/several-sets.ts'
import type { JudgedSet } from '../../engine/judging.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { countNoun, formatCount, formatFields, labelList, toOneLine } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'

export interface Hold {
  where: string
  question: string
  p?: number
  because: string
}

export interface Readiness extends Partial<Range> {
  /** `unchecked` means that nothing held the branch, but the judge did not see all that it should have. */
  verdict: 'ready' | 'hold' | 'unchecked'
  facts?: Record<string, number | boolean>
  holds: Hold[]
  warnings: Hold[]
  not_checked: { where: string; because: string }[]
  /** Probabilities, by item and then by question. */
  answers: Record<string, Record<string, number>>
  error?: string
}

export const toFailedReadiness = (error: string): Readiness => ({
  verdict: 'unchecked',
  holds: [],
  warnings: [],
  not_checked: [],
  answers: {},
  error,
})

export function assessReadiness(branch: BranchSource, judged: JudgedSet[]): Readiness {
  const rows = judged.flatMap(({ set, rows }) =>
    rows.map((row) => ({ row, findings: listConcerns([{ findings: listFindings(row, set) }]) })),
  )
  const listHolds = (...verdicts: string[]): Hold[] =>
    rows.flatMap(({ row, findings }) =>
      findings
        .filter(({ verdict }) => verdicts.includes(verdict))
        .map(({ question, p, because }) => ({ where: row.item, question, p, because })),
    )
  const gaps = [
    ...branch.gaps,
    ...judged.flatMap(({ set, stopped }) => (stopped ? { where: `the rest of ${set.name}`, because: stopped } : [])),
    ...rows.flatMap(({ row }) => (row.status === 'ok' ? [] : { where: row.item, because: explainUnjudged(row) })),
  ]
  const unread = branch.changes.flatMap(({ path, unread }) => (unread ? { where: path, because: unread } : []))
  const unseen = branch.omitted.map((where) => ({ where, because: 'no room in the summary of the branch' }))
  const holds = listHolds('ask', 'deny')
  const answers = rows.map(({ row }) => [
    row.item,
    Object.fromEntries(Object.entries(row.answers).map(([name, { p }]) => [name, p])),
  ])
  const verdictIfNotHeld = gaps.length === 0 ? 'ready' : 'unchecked'
  return {
    ...branch.range,
    verdict: holds.length > 0 ? 'hold' : verdictIfNotHeld,
    facts: { commits: branch.commits.length, ...branch.counts() },
    holds,
    warnings: listHolds('warn'),
    not_checked: [...gaps, ...unread, ...unseen],
    answers: Object.fromEntries(answers),
  }
}

export function explainUnjudged({ error, reason }: Judgment): string {
  if (error) return error.message
  if (reason?.kind === 'rules-only') return 'there is no judge'
  return (reason?.kind === 'truncated' && reason.because) || 'the judge saw only part of it'
}

const MOST_NAMED_PLACES = 5

export function renderReadiness(readiness: Readiness): string {
  const { verdict, branch, base, base_ref, facts, holds, warnings, not_checked, error } = readiness
  if (!facts) return escapeForTerminal(`NOT CHECKED: ${error}`)
  const n = (name: string): number => facts[name] as number
  const line = ({ where, question, p, because }: Hold): string =>
    `${toOneLine(where, 200)}: ${because} (${question}${p === undefined ? '' : ` ${p.toFixed(2)}`})`
  const causes = new Map<string, string[]>()
  for (const { where, because } of not_checked)
    causes.set(because, [...(causes.get(because) ?? []).slice(0, MOST_NAMED_PLACES), toOneLine(where, 200)])
  const unchecked = [...causes].map(([because, places]) => {
    const more = not_checked.filter((each) => each.because === because).length - MOST_NAMED_PLACES
    return `${because}: ${places.slice(0, MOST_NAMED_PLACES).join(', ')}${more > 0 ? ` and ${formatCount(more)} more` : ''}`
  })
  const lines = formatFields([
    ['Range', `${countNoun(n('commits'), 'commit')} since ${base_ref} (${base?.slice(0, 8)})`],
    [
      'Changes',
      `${countNoun(n('files_changed'), 'file')}, +${formatCount(n('lines_added'))} -${formatCount(n('lines_removed'))}; ${formatCount(n('source_files_changed'))} source, ${formatCount(n('test_files_changed'))} test`,
    ],
    ...labelList('Hold', holds.map(line)),
    ...labelList('Warning', warnings.map(line)),
    ...labelList('Not checked', [...unchecked, 'whether it builds, its tests pass or it is correct; uncommitted work']),
  ])
  return escapeForTerminal(
    `${verdict === 'unchecked' ? 'NOT FULLY CHECKED' : verdict.toUpperCase()}: ${branch}\n${lines}`,
  )
}
