import type { Stage } from '../pipeline/stage.ts'
import type { Answer, Answers, QuestionSet, Questions } from '../policy/types.ts'
import { answerFault } from './answer-check.ts'
import type { Backend, Reply, Request } from './backends/backend.ts'
import type { Fault, GivenAnswer, Item, Usage } from './item.ts'

/** Answers already paid for, from one backend and model, by state and question name. */
export interface AnswerCache {
  get(state: string): Promise<Record<string, Answer & { model: string }>>
  /** The answers are visible to `get` at once, and safe from a crash when this resolves. */
  put(state: string, reply: Reply): Promise<void>
}

/** Decides when an attempt runs, and how often. The attempt holds its place until the answer is safe. */
export type Governor = (request: Request, attempt: (signal?: AbortSignal) => Promise<Reply>) => Promise<Reply>

export interface JudgeOptions {
  set: QuestionSet
  backend: Backend
  cache?: AnswerCache
  govern?: Governor
}

interface Result {
  answers: Record<string, GivenAnswer>
  gap?: Fault
  usage: Usage
}

/** One request per item, holding the questions that the cache cannot answer. Identical items share it. */
export function judge({ set, backend, cache, govern = (_, attempt) => attempt() }: JudgeOptions): Stage<Item> {
  const flights = new Map<string, Promise<Result>>()
  const hasNeeds = Object.keys(set.needs).length > 0

  async function answer(state: string, questions: Questions): Promise<Result> {
    const known = (await cache?.get(state)) ?? {}
    const result: Result = { answers: {}, usage: { calls: 0 } }
    const open: Questions = {}
    for (const [name, question] of Object.entries(questions)) {
      if (known[name]) result.answers[name] = { ...known[name], cached: true }
      else open[name] = question
    }
    if (Object.keys(open).length === 0) return result

    const request = { state, questions: open }
    const { model, answers } = await govern(request, async (signal) => {
      const sent = performance.now()
      const reply = await backend.ask(request, signal)
      const { inputTokens, outputTokens } = reply
      const { usable, gap } = sift(open, reply.answers, set)
      result.gap = gap
      result.usage = { calls: 1, inputTokens, outputTokens, backendMs: performance.now() - sent }
      const paid = { ...reply, answers: usable }
      await cache?.put(state, paid)
      return paid
    })
    for (const [name, given] of Object.entries(answers)) result.answers[name] = { ...given, model, cached: false }
    return result
  }

  return {
    name: 'judge',
    async run(item: Item): Promise<Item> {
      const state = item.state as string
      const key = hasNeeds ? `${Object.keys(item.questions)}${state}` : state
      const shared = flights.get(key)
      if (shared) return Object.assign(item, borrowed(await shared))

      const flight = answer(state, item.questions)
      flights.set(key, flight)
      try {
        return Object.assign(item, await flight)
      } finally {
        flights.delete(key)
      }
    },
  }
}

/** Keeps the answers that make sense. A probe's absence is no gap, since no rule reads it. */
function sift(asked: Questions, answers: Answers, set: QuestionSet): { usable: Answers; gap?: Fault } {
  const usable: Answers = {}
  const faults: string[] = []
  for (const [name, question] of Object.entries(asked)) {
    const fault = answerFault(question, answers[name])
    if (!fault) usable[name] = answers[name] as Answer
    else if (name in set.questions) faults.push(`"${name}" ${fault}`)
  }
  return { usable, gap: faults.length > 0 ? { kind: 'malformed_response', message: faults.join('; ') } : undefined }
}

function borrowed({ answers, gap }: Result): Result {
  const copies = Object.entries(answers).map(([name, answer]) => [name, { ...answer, cached: true }])
  return { answers: Object.fromEntries(copies), gap, usage: { calls: 0 } }
}
