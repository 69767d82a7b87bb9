import type { Judgment } from '../../stages/item/judgment.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { formatFields, toOneLine } from '../../util/terminal.ts'

export type ItemExplanation = Pick<Judgment, 'item' | 'source' | 'facts' | 'answers' | 'reason' | 'error'> & {
  sent?: string
}

export function explainJudgment({ item, source, facts, answers, reason, error, state }: Judgment): ItemExplanation {
  return { item, source, facts, answers, reason, error, sent: Object.keys(answers).length > 0 ? state : undefined }
}

/** What one item's verdict rests on. */
export function renderItemExplanation({
  item,
  facts: known = {},
  answers,
  reason,
  error,
  sent,
}: ItemExplanation): string {
  const given = Object.entries(answers).map(
    ([name, { choice, p, cached }]) =>
      `${name} ${choice ? `${choice} ` : ''}${p.toFixed(2)}${cached ? ' (cached)' : ''}`,
  )
  const lines = formatFields([
    ['Item', toOneLine(item, 200)],
    [
      '  Facts',
      Object.entries(known)
        .map((each) => each.join(' '))
        .join(', '),
    ],
    ['  Judge saw', sent ? toOneLine(sent, 2000) : given.length === 0 && 'nothing'],
    ['  Answers', given.join(', ')],
    [
      '  Decided by',
      reason?.kind === 'rule'
        ? `rule ${reason.ruleIndex}`
        : reason?.kind === 'hard-rule'
          ? `${reason.name}, with no call`
          : error?.message,
    ],
  ])
  return escapeForTerminal(lines)
}
