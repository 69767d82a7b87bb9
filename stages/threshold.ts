import type { Stage } from '../pipeline/stage.ts'
import {
  decide,
  describeUnreadableFact,
  findUnreadableFact,
  type RuleDecision,
  yesNoQuestions,
} from '../policy/rules.ts'
import { type QuestionSet, type Rule, strictness } from '../policy/types.ts'
import type { Item, Outcome, Reason } from './item/item.ts'

type Evidence = Pick<
  Item,
  'questions' | 'answers' | 'gap' | 'truncated' | 'serverTruncated' | 'lacks' | 'facts' | 'doubt' | 'doubted'
>

/** Applies the set's rules to an item's answers, and gives it an outcome. */
export function threshold(set: QuestionSet): Stage<Item> {
  return { name: 'threshold', run: (item) => Object.assign(item, decideOutcome(item, set)) }
}

/** When evidence is missing, a verdict that would let the item through is withheld. Doubtful answers give `ask`. */
export function decideOutcome(evidence: Evidence, set: QuestionSet): { outcome: Outcome; signals: Item['signals'] } {
  const decision = decide(set, evidence.answers, evidence.facts)
  const { verdict, reason } = evidence.doubt ? decideInDoubt(evidence, set) : decision
  const signals =
    reason.kind === 'doubt' ? decision.signals.map((signal) => ({ ...signal, decided: false })) : decision.signals
  const missing = findMissingEvidence(evidence, set)
  if (!missing) return { signals, outcome: { status: 'ok', source: 'judge', verdict, reason } }
  const stands = verdict === 'ask' || verdict === 'deny' ? { verdict, reason } : { reason: missing }
  const error: Item['gap'] =
    missing.kind === 'unreadable-fact'
      ? { kind: 'bad_item', message: describeUnreadableFact(missing.fact) }
      : evidence.gap
  return { signals, outcome: { status: 'incomplete', source: 'judge', error, ...stands } }
}

/** An `ask` or a `deny` stands when it would be given whatever the doubted answers were. Anything else becomes `ask`. */
function decideInDoubt(evidence: Evidence, set: QuestionSet): Pick<RuleDecision, 'verdict'> & { reason: Reason } {
  const { answers, facts, doubt, doubted = Object.keys(set.questions) } = evidence
  const trusted = Object.fromEntries(Object.entries(answers).filter(([name]) => !doubted.includes(name)))
  const { verdict, reason } = decide(set, trusted, facts)
  const doubtsYesNo = yesNoQuestions(set).some((name) => doubted.includes(name))
  const couldSoften = (rule: Rule): boolean =>
    strictness(rule) < strictness({ verdict }) &&
    rule.when.some(({ question }) => (question === 'any' ? doubtsYesNo : doubted.includes(question)))
  const isStop = verdict === 'ask' || verdict === 'deny'
  if (isStop && reason.kind === 'rule' && !set.rules.slice(0, reason.ruleIndex).some(couldSoften)) {
    return { verdict, reason }
  }
  return { verdict: 'ask', reason: { kind: 'doubt', because: doubt as string } }
}

function findMissingEvidence(item: Evidence, set: QuestionSet): Reason | undefined {
  const questions = Object.keys(item.questions).filter((name) => name in set.questions && !item.answers[name])
  if (item.gap || questions.length > 0) return { kind: 'unanswered', questions }
  const fact = findUnreadableFact(set, item.answers, item.facts)
  if (fact !== undefined) return { kind: 'unreadable-fact', fact }
  return item.truncated || item.serverTruncated ? { kind: 'truncated', because: item.lacks } : undefined
}
