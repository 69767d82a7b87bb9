// Several sets on one moment of an agent's work, for the hooks and the library alike.

import { isBackend, type Judge } from '../../models/backend.ts'
import { createDeadlineGovernor } from '../../models/deadline.ts'
import { mergeRequests } from '../../models/sharing.ts'
import type { Stage } from '../../pipeline/stage.ts'
import { type QuestionSet, strictness, type Verdict } from '../../policy/types.ts'
import { type Graph, type GraphOptions, graph } from '../../stages/graph.ts'
import type { Check, Finding } from '../../stages/item/check.ts'
import { type Item, newItem, settle } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { toLoggedAnswers } from '../../stages/item/log-line.ts'
import type { Fields } from '../../util/fields.ts'

export const createSkippedCheck = (set: string, because: string): Check => ({
  set,
  status: 'skipped',
  because,
  findings: [],
})

/** One set, and the item that it is to check. */
export interface PlannedCheck {
  set: QuestionSet
  item: Item
}

interface CheckOptions extends Pick<GraphOptions, 'window'> {
  backend: Judge
  /** One limit for all the checks. */
  timeoutMs: number
  /** Runs before each request, and may refuse it by throwing. */
  admit?(): void
  /** Chooses a variant of the graph. */
  createGraph?(options: GraphOptions): Graph
}

export function planCheck(set: QuestionSet, fields: Fields, place: string): PlannedCheck {
  return { set, item: newItem({ kind: 'record', place, fields }, 1) }
}

/** Runs the checks side by side. Sets that send the same state share a request. */
export function runChecks(planned: PlannedCheck[], options: CheckOptions): Promise<Check[]> {
  const { backend, window, timeoutMs, admit, createGraph = graph } = options
  const govern = createDeadlineGovernor(timeoutMs, admit)
  const shared = isBackend(backend) ? mergeRequests(backend) : backend
  return Promise.all(
    planned.map(async ({ set, item }) => {
      const row = await createGraph({ window, govern, set, backend: shared, beforeJudge: settleIfNothingToAsk(set) })(
        item,
      )
      return toCheck(row, set, item.questions)
    }),
  )
}

/** Nothing is sent when no question that a rule reads is left. */
function settleIfNothingToAsk({ rules, questions }: QuestionSet): Stage<Item> {
  const named = rules.flatMap(({ when }) => when.map(({ question }) => question))
  const read = Object.keys(questions).filter(
    (name) => named.length === 0 || named.includes('any') || named.includes(name),
  )
  return {
    name: 'needless',
    run: (item) =>
      read.some((name) => name in item.questions)
        ? item
        : settle(item, { status: 'incomplete', reason: { kind: 'unanswered', questions: read } }),
  }
}

/** Gives a row as a check. `questions` are those that were left to ask. */
export function toCheck(row: Judgment, set: QuestionSet, questions = set.questions): Check {
  const { status, source, verdict, reason, error, facts, state, redacted_kinds, input_tokens, latency_ms, backend_ms } =
    row
  const dropped = status === 'failed' ? [] : Object.keys(set.questions).filter((name) => !(name in questions))
  if (reason?.kind === 'rules-only') return createSkippedCheck(set.name, 'there is no judge')
  if (reason?.kind === 'unanswered' && !source) {
    const needs = new Set(reason.questions.flatMap((name) => set.needs[name]?.at(-1) ?? []))
    return createSkippedCheck(
      set.name,
      needs.size > 0 ? `there is no ${[...needs].join(' or ')}` : 'the policy skips its questions',
    )
  }
  return {
    set: set.name,
    status,
    because: reason?.kind === 'truncated' ? (reason.because ?? 'the state was cut') : undefined,
    error,
    verdict,
    findings: listFindings(row, set),
    dropped: dropped.length > 0 ? dropped : undefined,
    ...toLoggedAnswers(row, set),
    ...{ facts, state, input_tokens, latency_ms, backend_ms },
    redacted_kinds: redacted_kinds.length > 0 ? redacted_kinds : undefined,
  }
}

/** The rule that decided, and the later ones that matched on other questions and are no stricter. */
export function listFindings({ signals, reason, verdict }: Judgment, set: QuestionSet): Finding[] {
  const findings: Finding[] = []
  const add = (verdict: Verdict, question: string, p: number | undefined, because: string | undefined): void => {
    if (findings.some((each) => each.question === question) || (verdict === 'allow' && !because)) return
    findings.push({ set: set.name, verdict, question, p, because: because ?? "The judge's answer matches a rule." })
  }
  if (verdict && reason?.kind === 'hard-rule') add(verdict, reason.name, undefined, reason.because)
  if (verdict && reason?.kind === 'doubt') add(verdict, 'doubt', undefined, `The judge is in doubt: ${reason.because}.`)
  if (verdict && reason?.kind === 'rule') add(verdict, reason.question, reason.p ?? undefined, reason.because)
  // Incomplete evidence withholds a verdict of `warn`, and the warning is still worth giving.
  const ceiling = strictness({ verdict: verdict ?? (signals.find(({ decided }) => decided)?.verdict || 'allow') })
  for (const { question, p, ruleIndex, verdict } of signals)
    if (strictness({ verdict }) <= ceiling) add(verdict, question, p, set.rules[ruleIndex - 1]?.because)
  return findings
}

/** The findings that are more than notes, the gravest first. */
export function listConcerns(checks: Pick<Check, 'findings'>[]): Finding[] {
  const all = checks.flatMap(({ findings }) => findings).filter(({ verdict }) => verdict !== 'allow')
  return all.sort((a, b) => strictness(b) - strictness(a))
}
