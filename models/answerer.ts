import type { Answer, Answers, Question, QuestionSet, Questions } from '../policy/types.ts'
import { InFlight } from '../util/in-flight.ts'
import { findAnswerFault } from './answer-check.ts'
import { type Backend, BackendError, type Billed, type Reply, type Request } from './backend.ts'
import type { Fault } from './fault.ts'
import type { Governor } from './governor.ts'
import { addUsage, addWorth, type Pricer, type Usage, type Worth } from './usage.ts'

/** An answer as the cache keeps it, with its share of its call's cost and whether the server cut the state. */
export interface KeptAnswer extends Answer, Pick<Reply, 'model' | 'truncated' | 'doubt' | 'stamp' | 'reason'> {
  /** It holds no dollars, so that a price which the user corrects applies to cached answers too. */
  worth?: Worth
  /** What else decided the price of the whole call. */
  billing?: Omit<Billed, 'model' | 'inputTokens' | 'outputTokens'>
}

/** Answers already paid for, from one backend and model, by a state's key and question name. */
export interface AnswerCache {
  makeKey(state: string): string
  get(key: string): Record<string, KeptAnswer>
  /** The answers are visible to `get` at once, and safe from a crash when this resolves. */
  put(key: string, answers: Record<string, KeptAnswer>): Promise<void> | undefined
}

export interface AnswererOptions {
  set: QuestionSet
  backend: Backend
  cache?: AnswerCache
  govern?: Governor
  /** No rate or budget applies to the calls, so a backend's `askAtOnce` may go around `govern`. */
  isUnlimited?: boolean
  price?: Pricer
  /** Gives what may be kept of a reply's reason. Without it, reasons are dropped. */
  cleanReason?(reason: unknown): string | undefined
}

type AskedSet = Pick<QuestionSet, 'questions' | 'needs'>
export interface GivenAnswer extends Answer {
  model: string
  /** No call was made for this item: the answer came from the cache, or from an identical item's call. */
  cached: boolean
}

/** What one model said about one state. */
export interface ModelAnswers {
  answers: Record<string, GivenAnswer>
  /** Why some questions lack a usable answer. */
  gap?: Fault
  usage: Usage
  worth?: Worth
  serverTruncated?: Reply['truncated']
  doubt?: string
  /** The reasons of the calls that gave the answers, each once. */
  reasons?: string[]
  stateKey?: string
}

/**
 * Makes the function that answers a request. It asks the backend only the questions that the cache cannot answer, and
 * identical requests share one call. It gives no promise when the cache has every answer, or the backend answers at once.
 */
export function createAnswerer(
  options: Omit<AnswererOptions, 'set'> & { set: AskedSet },
): (request: Request) => ModelAnswers | Promise<ModelAnswers> {
  const { set, backend, cache, price, cleanReason, govern = (_, attempt) => attempt() } = options
  const callsInFlight = new InFlight<string, Promise<ModelAnswers>>()
  const askAtOnce = options.isUnlimited ? backend.askAtOnce : undefined
  const hasNeeds = Object.keys(set.needs).length > 0

  function takeAnswer(result: ModelAnswers, name: string, kept: KeptAnswer, origin: 'call' | 'cache'): void {
    addAnswer(result, name, kept, origin)
    result.worth = addWorth(result.worth, price ? priceWorth(kept, price) : (kept.worth ?? {}))
    // A cached reason is cleaned again, since the policy may have become stricter.
    const reason = origin === 'cache' ? cleanReason?.(kept.reason) : kept.reason
    if (reason && !result.reasons?.includes(reason)) result.reasons = [...(result.reasons ?? []), reason]
  }

  /** Adds a reply to the result and the cache. What it gives resolves when the answers are safe from a crash. */
  function takeReply(request: Request, reply: Reply, sentAt: number, result: ModelAnswers): Promise<void> | undefined {
    const usage = {
      calls: 1,
      inputTokens: reply.inputTokens,
      outputTokens: reply.outputTokens,
      backendMs: reply.ms ?? performance.now() - sentAt,
      dollars: price?.(reply),
    }
    const { valid, gap } = validateAnswers(request.questions, reply.answers, set)
    const kept = toKeptAnswers(valid, reply, usage, cleanReason?.(reply.reason))
    const saved = cache?.put(result.stateKey as string, kept)
    for (const name in kept) takeAnswer(result, name, kept[name] as KeptAnswer, 'call')
    result.gap ??= gap
    result.usage = addUsage(result.usage, usage)
    return saved
  }

  function ask(request: Request, result: ModelAnswers): Promise<Reply> {
    return govern(request, async (signal, maxOutputTokens) => {
      const sentAt = performance.now()
      const reply = await backend.ask(maxOutputTokens ? { ...request, maxOutputTokens } : request, signal)
      await takeReply(request, reply, sentAt, result)
      return reply
    })
  }

  /** Makes one call for each question. When some fail, the answers of the others are kept. */
  async function askEach(request: Request, result: ModelAnswers): Promise<void> {
    const open = request.questions
    const names = Object.keys(open)
    const outcomes = await Promise.allSettled(
      names.map((name) => ask({ ...request, questions: { [name]: open[name] } as Questions }, result)),
    )
    for (const [index, outcome] of outcomes.entries()) {
      if (outcome.status === 'fulfilled') continue
      const { reason } = outcome
      if (!(reason instanceof BackendError) || Object.keys(result.answers).length === 0) throw reason
      if ((names[index] as string) in set.questions)
        result.gap ??= { kind: reason.kind, message: `"${names[index]}": ${reason.message}` }
    }
  }

  async function askAndRelease(request: Request, result: ModelAnswers, key: string): Promise<ModelAnswers> {
    try {
      await (backend.singly ? askEach : ask)(request, result)
      return result
    } finally {
      callsInFlight.delete(key)
    }
  }

  function answer(request: Request): ModelAnswers | Promise<ModelAnswers> {
    const stateKey = cache?.makeKey(request.state)
    // Under `needs`, two items with one state may be asked different questions.
    const key = (hasNeeds ? Object.keys(request.questions) : '') + (stateKey ?? request.state)
    const shared = callsInFlight.get(key)
    if (shared) return shared.then(copyAsCached)

    const known = cache?.get(stateKey as string) ?? {}
    const result: ModelAnswers = { answers: {}, usage: { calls: 0 }, stateKey }
    let isOpen = false
    for (const name in request.questions) {
      if (known[name]) takeAnswer(result, name, known[name], 'cache')
      else isOpen = true
    }
    if (!isOpen) return result
    const isPartlyCached = result.worth !== undefined
    const open = isPartlyCached ? omitKnown(request, known) : request
    if (askAtOnce) {
      const sentAt = performance.now()
      // The answer cost nothing, so its item does not wait for the journal.
      takeReply(open, askAtOnce(open), sentAt, result)
      return result
    }
    const call = askAndRelease(open, result, key)
    callsInFlight.set(key, call)
    return call
  }

  if (!backend.findDoubt) return answer
  return async (request) => {
    const doubt = await backend.findDoubt?.(request)
    const result = await answer(request)
    return doubt ? { ...result, doubt } : result
  }
}

function omitKnown(request: Request, known: Record<string, KeptAnswer>): Request {
  return {
    ...request,
    questions: Object.fromEntries(Object.entries(request.questions).filter(([name]) => !known[name])),
  }
}

function addAnswer(result: ModelAnswers, name: string, kept: KeptAnswer, origin: 'call' | 'cache'): void {
  const cached = origin === 'cache'
  const { p, choice, score, probabilities, model } = kept
  result.answers[name] =
    choice === undefined ? { p, model, cached } : { p, choice, score, probabilities, model, cached }
  result.serverTruncated ??= kept.truncated
  result.doubt ??= kept.doubt
}

/** Prices the whole call, since a long prompt can have a rate of its own, and takes the answer's share of that. */
function priceWorth({ worth = {}, billing, model }: KeptAnswer, price: Pricer): Worth {
  const share = worth.calls ?? 1
  const toWhole = (tokens?: number): number | undefined => tokens && Math.round(tokens / share)
  const inputTokens = toWhole(worth.input_tokens)
  const bill = { model, inputTokens, outputTokens: toWhole(worth.output_tokens) }
  const dollars = price(billing ? { ...billing, ...bill } : bill)
  const { calls, ms, input_tokens, output_tokens } = worth
  return { calls, ms, input_tokens, output_tokens, dollars: dollars && dollars * share }
}

function toKeptAnswers(
  valid: Answers,
  { model, truncated, doubt, stamp, cacheReadTokens, cacheWriteTokens, dollars, isBatched }: Reply,
  usage: Usage,
  reason: string | undefined,
): Record<string, KeptAnswer> {
  const names = Object.keys(valid)
  const share = (total?: number): number | undefined => total && total / names.length
  const ms = share(Math.round(usage.backendMs ?? 0))
  const worth = {
    calls: share(1),
    ms,
    input_tokens: share(usage.inputTokens),
    output_tokens: share(usage.outputTokens),
  }
  const hasBilling = cacheReadTokens || cacheWriteTokens || isBatched || dollars !== undefined
  const billing = hasBilling ? { cacheReadTokens, cacheWriteTokens, dollars, isBatched } : undefined
  const kept: Record<string, KeptAnswer> = {}
  for (const name of names) {
    const { p, choice, score, probabilities } = valid[name] as Answer
    kept[name] = { p, choice, score, probabilities, model, truncated, doubt, stamp, worth, billing, reason }
  }
  return kept
}

/** Keeps the answers that fit their questions. A probe without an answer is no gap, since no rule reads it. */
function validateAnswers(asked: Questions, answers: Answers, set: AskedSet): { valid: Answers; gap?: Fault } {
  const valid: Answers = {}
  const faults: string[] = []
  for (const name in asked) {
    const fault = findAnswerFault(asked[name] as Question, answers[name])
    if (!fault) valid[name] = answers[name] as Answer
    else if (name in set.questions) faults.push(`"${name}" ${fault}`)
  }
  return { valid, gap: faults.length > 0 ? { kind: 'malformed_response', message: faults.join('; ') } : undefined }
}

/** The answers of an identical item's call, at no cost to this item. */
function copyAsCached(result: ModelAnswers): ModelAnswers {
  const copies = Object.entries(result.answers).map(([name, answer]): [string, GivenAnswer] => [
    name,
    { ...answer, cached: true },
  ])
  return { ...result, answers: Object.fromEntries(copies), usage: { calls: 0 } }
}
