import { isDeepStrictEqual } from 'node:util'
import type { Backend, Reply, Request } from './backend.ts'

/** Wraps a backend so that simultaneous requests about one state go out as one. The first is charged all of the tokens. */
export function mergeRequests(backend: Backend): Backend {
  if (backend.singly) return backend
  const waiting = new Map<string, { request: Request; reply: Promise<Reply> }>()

  async function ask(request: Request, signal?: AbortSignal): Promise<Reply> {
    const { state, questions } = request
    const shared = waiting.get(state)
    if (!shared) {
      const joint = { ...request, questions: { ...questions } }
      const reply = new Promise((resolve) => setImmediate(resolve)).then(() => {
        waiting.delete(state)
        return backend.ask(joint, signal)
      })
      waiting.set(state, { request: joint, reply })
      return reply
    }
    const asked = shared.request.questions
    const clashes = Object.keys(questions).some(
      (name) => name in asked && !isDeepStrictEqual(asked[name], questions[name]),
    )
    if (clashes) return backend.ask(request, signal)
    Object.assign(asked, questions)
    return { ...(await shared.reply), inputTokens: 0, outputTokens: 0 }
  }
  return Object.assign(Object.create(backend), { ask })
}
