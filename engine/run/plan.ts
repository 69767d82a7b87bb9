import type { Backend, Reply, Request } from '../../models/backend.ts'
import { mock } from '../../models/judges/mock.ts'
import { estimateTokens } from '../../models/tokens.ts'

const SAMPLE_SIZE = 3

/**
 * Takes a backend's place in a dry run: same cache keys and window, but it sends nothing and keeps the first requests.
 * Its answers only let repeated items share a call, and are never shown or stored.
 */
export function planner(backend: Backend): Backend & { sample: Request[] } {
  const filler = mock()
  const sample: Request[] = []
  return {
    name: backend.name,
    model: backend.model,
    identity: backend.identity,
    makeWordingKey: backend.makeWordingKey,
    singly: backend.singly,
    rulesOnly: backend.rulesOnly,
    window: backend.window?.bind(backend),
    sample,
    async ask(request: Request): Promise<Reply> {
      if (sample.length < SAMPLE_SIZE) sample.push(request)
      const { answers } = await filler.ask({ ...request, state: '' })
      return { model: backend.model, answers, inputTokens: estimateTokens(request) }
    },
  }
}
