import type { ModelAnswers } from '../models/answerer.ts'
import { type AnswererOptions, createAnswerer } from '../models/answerer.ts'
import type { Request } from '../models/backend.ts'
import { BackendError, TooLongError } from '../models/backend.ts'
import { type Fault, toFault } from '../models/fault.ts'
import { createReasonCleaner } from '../models/reason.ts'
import type { Usage } from '../models/usage.ts'
import type { Stage } from '../pipeline/stage.ts'
import { redactor } from '../policy/redaction.ts'
import type { QuestionSet, Questions } from '../policy/types.ts'
import { STDERR } from '../util/process.ts'
import { listHints } from './hints.ts'

import { joinContent } from './item/content.ts'
import { correctRow } from './item/correction.ts'
import { type Correction, findVerdict, type Item, type Outcome } from './item/item.ts'
import { toJudgment } from './item/judgment.ts'
import type { Opinion } from './item/tiers.ts'
import { createFullnessMeasure, cutState } from './state/long-text.ts'
import { decideOutcome } from './threshold.ts'

export interface ReaskOptions extends AnswererOptions {
  /** The reasoning model is not told what the judge made of the item. */
  blind?: boolean
  /** Asks about the other judged items too, for a measurement. Their verdicts stay the judge's. */
  all?: boolean
  /** A target chooses what is escalated. */
  hasTarget?: boolean
  /** Called before each re-ask, which waits for it. The function that it gives is called with the re-ask's result. */
  watch?(item: Item): Promise<(opinion: Opinion) => void>
  warn?(message: string): void
}

/** The most bytes of an item that a reasoning model is sent. */
export const LARGEST_REASONING_STATE = 1024 * 1024
/** A state that is refused as too long is not halved again once it is down to this many bytes. */
const SMALLEST_REASONING_STATE = 1024

/**
 * Puts an escalated item's questions to the reasoning model, and applies the rules to its answers. Probe questions, which
 * no rule reads, are left out. A failed call is recorded in the opinion, and the item keeps its earlier verdict.
 */
export function reask(options: ReaskOptions): Stage<Item> {
  const { set, backend, blind, all, watch, warn } = options
  const answer = createAnswerer({ ...options, cleanReason: createReasonCleaner(set) })
  const redactText = redactor(set.redact)

  /** Redacts a fault. A reasoning command's stderr may quote the item, so without `storeState` it is printed, not stored. */
  function cleanFault({ kind, message: raw }: Fault): Fault {
    const message = redactText(raw)
    if (set.storeState || !message.includes(STDERR)) return { kind, message }
    warn?.(message)
    return { kind, message: message.split(STDERR)[0] as string }
  }

  /** Few servers say how much they take, so a state that is refused for its length is halved and sent again. */
  async function answerAllThatFits(request: Request): Promise<ModelAnswers & { isCut: boolean }> {
    const window = await backend.window?.(request.questions)
    for (let largest = LARGEST_REASONING_STATE; ; ) {
      const full = createFullnessMeasure(window, largest)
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

  /** Gives the model's opinion, and a new outcome for the item only if the model answered every question. */
  async function ask(item: Item): Promise<{ opinion: Opinion; outcome?: Outcome }> {
    const questions = Object.fromEntries(Object.entries(item.questions).filter(([name]) => name in set.questions))
    const state = item.wholeState ?? (item.state as string)
    const signals = blind ? undefined : listHints(item, set)
    try {
      const stored = backend.isPerson && {
        stored: { seq: item.seq, state: item.state as string, content: joinContent(item, set) },
      }
      const result = await answerAllThatFits({ item: item.id, state, questions, signals, ...stored })
      const { answers, gap, usage, worth, reasons } = result
      const opinion = { answers, ...toCosts(usage), worth, reason: reasons?.join(' ') }
      if (gap) return { opinion: { ...opinion, error: cleanFault(gap) } }
      return { opinion, outcome: decideAgain(item, { ...result, questions }, set) }
    } catch (error) {
      const wasSent = error instanceof BackendError
      const billed = wasSent ? error.billed : undefined
      const costs = toCosts({ calls: Number(wasSent), ...billed, dollars: billed && options.price?.(billed) })
      return { opinion: { answers: {}, ...costs, error: cleanFault(toFault(error)) } }
    }
  }

  async function askAndApply(item: Item): Promise<Item> {
    const report = await watch?.(item)
    const { opinion, outcome } = await ask(item)
    report?.(opinion)
    const final = item.escalated && outcome !== undefined
    const learned = item.opinions?.learned
    const reasoning = {
      ...opinion,
      judge_verdict: learned ? learned.judge_verdict : findVerdict(item),
      sampled: item.sampled,
      final,
    }
    return Object.assign(item, { opinions: { ...item.opinions, reasoning } }, final && { outcome })
  }

  /** A corrected item costs a call only when its other questions need one. A cached opinion stays beside the person's. */
  function reaskCorrected(item: Item, { labels, isComplete }: Correction): Item | Promise<Item> {
    const { cache } = options
    const known = cache?.get(cache.makeKey(item.wholeState ?? (item.state as string))) ?? {}
    const isCached = Object.keys(item.questions).every((name) => known[name] || !(name in set.questions))
    const row = correctRow(toJudgment(item, { set }), labels, set)
    const isNeeded = !isComplete && (row.escalated || needsWholeReading({ ...item, outcome: row as Outcome }))
    if (!isNeeded && !(isCached && item.escalated)) return item
    return askAndApply(Object.assign(item, { escalated: true }))
  }

  return {
    name: 'reask',
    run(item: Item): Item | Promise<Item> {
      item.escalated ||= needsWholeReading(item)
      const { correction } = item
      const isForTarget = item.sampled || (options.hasTarget && !correction?.isComplete)
      if (correction && !isForTarget) return reaskCorrected(item, correction)
      return item.escalated || all ? askAndApply(item) : item
    },
  }
}

function toCosts({
  calls,
  inputTokens,
  outputTokens,
  dollars,
}: Usage): Pick<Opinion, 'calls' | 'input_tokens' | 'output_tokens' | 'dollars'> {
  return { calls, input_tokens: inputTokens, output_tokens: outputTokens, dollars }
}

/** Applies the set's rules to the reasoning model's answers. */
function decideAgain(
  item: Item,
  result: ModelAnswers & { questions: Questions; isCut: boolean },
  set: QuestionSet,
): Outcome {
  const truncated = result.isCut || (item.truncated && item.wholeState === undefined)
  const lacks = result.isCut ? 'it is too long for the reasoning model' : item.lacks
  const { outcome } = decideOutcome({ ...result, truncated, lacks, facts: item.facts }, set)
  // A model that saw only part of the item cannot allow it, so the judge's `ask` or `deny` stands.
  const verdict = findVerdict(item)
  const stands = outcome.status === 'incomplete' && !outcome.verdict && (verdict === 'ask' || verdict === 'deny')
  return stands ? { ...outcome, verdict } : outcome
}

/** Whether the judge gave no verdict only because it saw part of the item, and the whole is at hand for a re-ask. */
function needsWholeReading({ outcome, truncated, wholeState }: Item): boolean {
  if (outcome?.status !== 'incomplete' || outcome.verdict || outcome.reason.kind !== 'truncated') return false
  return wholeState !== undefined || !truncated
}
