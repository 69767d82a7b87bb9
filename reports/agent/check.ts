import { listFindings } from '../../checks/supervision/several-sets.ts'
import type { JudgedSet } from '../../engine/judging.ts'
import type { Verdict } from '../../policy/types.ts'
import { VERDICTS } from '../../policy/types.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { toLoggedAnswers } from '../../stages/item/log-line.ts'
import { toOneLine } from '../../util/terminal.ts'
import { explainUnjudged } from './ready.ts'

type CheckedItem = Pick<Judgment, 'item' | 'status' | 'source' | 'facts'> & {
  verdict: Verdict | null
  because?: string
  choices?: Record<string, string>
}

export interface CheckReport {
  /** The strictest of the items' verdicts, or null when the evidence does not support one. */
  verdict: Verdict | null
  because?: string
  set: string
  items: CheckedItem[]
}

/** Rolls up the rows of `bouncer check`. `unchecked` says why an item has no verdict, if one has none. */
export function summarizeCheck({ set, rows, stopped }: JudgedSet): { report: CheckReport; unchecked?: string } {
  const items = rows.map((row) => ({
    item: row.item,
    verdict: row.verdict ?? null,
    status: row.status,
    source: row.source,
    because: row.verdict ? listFindings(row, set)[0]?.because : explainUnjudged(row),
    facts: row.facts,
    ...toLoggedAnswers(row, set),
  }))
  const unchecked = stopped ?? items.find(({ verdict }) => !verdict)?.because
  const worst = VERDICTS.findLast((verdict) => items.some((each) => each.verdict === verdict))
  // Incomplete evidence can stop something, but never allows it.
  const stands = unchecked === undefined || worst === 'ask' || worst === 'deny'
  const verdict = worst && stands ? worst : null
  const because = verdict ? items.find((each) => each.verdict === verdict)?.because : unchecked
  return { report: { verdict, because, set: set.name, items }, unchecked }
}

interface RenderOptions {
  /** The count of items in the input, some of which a stopped run may not have reached. */
  given: number
  stopped?: string
  /** The question whose chosen label is shown. */
  choice?: string
}

export function renderCheck({ items }: CheckReport, { given, stopped, choice }: RenderOptions): string {
  const lines = items.map(({ item, verdict, because, choices }) => {
    const label = choice && choices?.[choice]
    const outcome = `${verdict ?? 'no verdict'}${label ? ` (${toOneLine(label, 100)})` : ''}`
    return [given > 1 && toOneLine(item, 100), outcome, because].filter(Boolean).join(': ')
  })
  if (items.length < given) lines.push(`no verdict: ${stopped}`)
  return lines.join('\n')
}
