import { type AnswererOptions, answerer } from '../models/answerer.ts'
import { BackendError, type Hint, type Request, TooLongError } from '../models/backend.ts'
import { type Fault, ItemError } from '../models/fault.ts'
import { redactor } from '../policy/redaction.ts'
import { match, type Signal } from '../policy/rules.ts'
import type { QuestionSet, Verdict } from '../policy/types.ts'
import { STDERR } from '../util/process.ts'
import type { Item, Outcome, Reasoning } from './item/item.ts'
import { cutState, fullness } from './state/long-text.ts'
import { outcomeOf } from './threshold.ts'

/** The most bytes of an item that a reasoning model is sent. */
export const LARGEST_REASONING_STATE = 1024 * 1024
/** A model that refuses a state of this many bytes for its length is not offered less. */
const SMALLEST_REASONING_STATE = 1024

/** An item as the judge left it. */
export interface Judged
  extends Pick<
    Item,
    'state' | 'wholeState' | 'questions' | 'answers' | 'signals' | 'truncated' | 'facts' | 'failedBefore'
  > {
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

/** Puts a judged item's questions, probes aside, to a reasoning model. It gets as much of the whole state as it can take. */
export function secondOpinion(
  options: AnswererOptions & { blind?: boolean; warn?(message: string): void },
): SecondOpinion {
  const { set, blind, backend } = options
  const answer = answerer(options)
  const redactText = redactor(set.redact)
  function clean({ kind, message: raw }: Fault): Fault {
    const message = redactText(raw)
    if (set.storeState || !message.includes(STDERR)) return { kind, message }
    options.warn?.(message)
    return { kind, message: message.split(STDERR)[0] as string }
  }

  /** Few servers say how much they take, so a state that is refused for its length is halved and sent again. */
  async function answerAllThatFits(request: Request): Promise<Awaited<ReturnType<typeof answer>> & { isCut: boolean }> {
    const window = await backend.window?.(request.questions)
    for (let largest = LARGEST_REASONING_STATE; ; ) {
      const full = fullness(window, largest)
      const isCut = full(request.state) > 1
      const state = isCut ? cutState(request.state, full, largest) : request.state
      try {
        return { ...(await answer({ ...request, state })), isCut }
      } catch (error) {
        const bytes = Buffer.byteLength(state)
        if (!(error instanceof TooLongError) || bytes <= SMALLEST_REASONING_STATE) throw error
        largest = Math.floor(bytes / 2)
      }
    }
  }

  return async (judged) => {
    const { item, wholeState, facts, verdict: judge_verdict } = judged
    const questions = Object.fromEntries(Object.entries(judged.questions).filter(([name]) => name in set.questions))
    const signals = blind ? undefined : hintsOf(judged, set)
    try {
      const state = wholeState ?? (judged.state as string)
      const given = await answerAllThatFits({ item, state, questions, signals })
      const { answers, gap, usage, worth, doubt, serverTruncated, isCut } = given
      const { calls, inputTokens: input_tokens, outputTokens: output_tokens } = usage
      const reasoning = { answers, judge_verdict, calls, input_tokens, output_tokens, worth }
      if (gap) return { reasoning: { ...reasoning, error: clean(gap) } }
      const truncated = isCut || (judged.truncated && wholeState === undefined)
      const lacks = isCut ? 'it is too long for the reasoning model' : undefined
      const { outcome } = outcomeOf({ questions, answers, truncated, serverTruncated, lacks, facts, doubt }, set)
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
