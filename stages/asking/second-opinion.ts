import { redactor } from '../../policy/redaction.ts'
import { match, type Signal } from '../../policy/rules.ts'
import type { QuestionSet, Verdict } from '../../policy/types.ts'
import { BackendError, type Hint, STDERR } from '../backends/backend.ts'
import { type Fault, type Item, ItemError, type Outcome, type Reasoning } from '../item/item.ts'
import { answerer, type JudgeOptions } from '../judge.ts'
import { outcomeOf } from '../threshold.ts'

/** An item as the judge left it. */
export interface Judged extends Pick<Item, 'state' | 'questions' | 'answers' | 'signals' | 'truncated' | 'facts'> {
  item: string
  verdict?: Verdict
}

export interface Opinion {
  reasoning: Omit<Reasoning, 'final'>
  /** Absent unless every question was answered. */
  outcome?: Outcome
}

/** Never throws: a failure is part of the opinion. */
export type SecondOpinion = (judged: Judged) => Promise<Opinion>

/** Puts a judged item's questions, probes aside, to a reasoning model. It gets the whole state, and not its parts. */
export function secondOpinion(
  options: JudgeOptions & { blind?: boolean; warn?(message: string): void },
): SecondOpinion {
  const { set, blind } = options
  const answer = answerer(options)
  const redactText = redactor(set.redact)
  function clean({ kind, message: raw }: Fault): Fault {
    const message = redactText(raw)
    if (set.storeState || !message.includes(STDERR)) return { kind, message }
    options.warn?.(message)
    return { kind, message: message.split(STDERR)[0] as string }
  }

  return async (judged) => {
    const { item, truncated, facts, verdict: judge_verdict } = judged
    const questions = Object.fromEntries(Object.entries(judged.questions).filter(([name]) => name in set.questions))
    const signals = blind ? undefined : hintsOf(judged, set)
    try {
      const { answers, gap, usage, worth, doubt } = await answer({
        item,
        state: judged.state as string,
        questions,
        signals,
      })
      const { calls, inputTokens: input_tokens, outputTokens: output_tokens } = usage
      const reasoning = { answers, judge_verdict, calls, input_tokens, output_tokens, worth }
      if (gap) return { reasoning: { ...reasoning, error: clean(gap) } }
      const { outcome } = outcomeOf({ questions, answers, truncated, facts, doubt }, set)
      // A state that was cut cannot be cleared, so the judge's stop stands.
      const stands =
        outcome.status === 'incomplete' && !outcome.verdict && (judge_verdict === 'ask' || judge_verdict === 'deny')
      return { reasoning, outcome: stands ? { ...outcome, verdict: judge_verdict } : outcome }
    } catch (error) {
      const known = error instanceof BackendError || error instanceof ItemError
      const fault: Fault = known ? error : { kind: 'unknown', message: String((error as Error)?.message ?? error) }
      const calls = Number(error instanceof BackendError)
      const { inputTokens: input_tokens, outputTokens: output_tokens } = (error as BackendError)?.billed ?? {}
      return { reasoning: { answers: {}, judge_verdict, calls, input_tokens, output_tokens, error: clean(fault) } }
    }
  }
}

/**
 * The rules and doubts that an item met, or with neither the judge's bare answers. They never depend on why the item
 * is asked, so a sample is asked as an escalation would be.
 */
function hintsOf({ signals, answers, facts }: Judged, set: QuestionSet): Hint[] {
  const doubts = (set.escalate ?? [])
    .flatMap((conditions) => match(conditions, set, answers, facts) ?? [])
    .filter(({ question }) => !signals.some((signal) => signal.question === question))
  const met: (Pick<Signal, 'question' | 'p' | 'criterion'> | Signal)[] = [...signals, ...doubts]
  const bare = Object.entries(answers)
    .filter(([question]) => question in set.questions)
    .map(([question, { p }]) => ({ question, p, criterion: 'none' }))
  return (met.length > 0 ? met : bare).map((signal) => ({
    ...signal,
    choice: answers[signal.question]?.choice,
    asks: set.questions[signal.question]?.instructions as string,
  }))
}
