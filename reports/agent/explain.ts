import type { Judgment } from '../../stages/item/judgment.ts'
import { formatFields, toOneLine } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { formatPairs } from '../counts.ts'

export type ItemExplanation = Pick<Judgment, 'item' | 'source' | 'facts' | 'answers' | 'reason' | 'error'> & {
  sent?: string
}

export function explainJudgment({ item, source, facts, answers, reason, error, state }: Judgment): ItemExplanation {
  return { item, source, facts, answers, reason, error, sent: Object.keys(answers).length > 0 ? state : undefined }
}

/** Shows the facts, answers and rule behind one item's verdict. */
export function renderItemExplanation({ item, facts = {}, answers, reason, error, sent }: ItemExplanation): string {
  const given = Object.entries(answers).map(
    ([name, { choice, p, cached }]) =>
      `${name} ${choice ? `${choice} ` : ''}${p.toFixed(2)}${cached ? ' (cached)' : ''}`,
  )
  const lines = formatFields([
    ['Item', toOneLine(item, 200)],
    ['  Facts', formatPairs(facts)],
    ['  Judge saw', sent ? toOneLine(sent, 2000) : given.length === 0 && 'nothing'],
    ['  Answers', given.join(', ')],
    ['  Decided by', nameRule(reason) ?? error?.message],
  ])
  return escapeForTerminal(lines)
}

function nameRule(reason: Judgment['reason']): string | undefined {
  if (reason?.kind === 'rule') return `rule ${reason.ruleIndex}`
  return reason?.kind === 'hard-rule' ? `${reason.name}, with no call` : undefined
}
