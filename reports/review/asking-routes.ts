import { Hono } from 'hono'
import { streamSSE } from 'hono/streaming'
import * as z from 'zod'
import type { PersonQueue, WaitingItem } from '../../models/reasoners/person.ts'

export interface AskingState extends ReturnType<PersonQueue['status']> {
  /** The item to show. There is none while the run works out what to ask next. */
  next?: WaitingItem
  waiting: number
}

const ANSWER = z.object({ id: z.int(), labels: z.record(z.string(), z.string()) })

/** The routes through which the page answers a run's questions. Each gives the state that follows it. */
export function createAskingRoutes(queue: PersonQueue, closing: AbortSignal): Hono {
  function readState(): AskingState {
    const waiting = queue.list()
    return { ...queue.status(), next: waiting[0], waiting: waiting.length }
  }

  return new Hono()
    .get('/', (c) =>
      streamSSE(c, async (stream) => {
        const send = (state = readState()): Promise<void> => stream.writeSSE({ data: JSON.stringify(state) })
        let pending: NodeJS.Immediate | undefined
        // A run queues many items at once, and one event serves for them all.
        const stopListening = queue.onChange(() => {
          clearImmediate(pending)
          pending = setImmediate(send)
        })
        const ended = new Promise<void>((resolve) => {
          stream.onAbort(resolve)
          closing.addEventListener('abort', () => resolve(), { once: true })
        })
        await send()
        await ended
        stopListening()
        clearImmediate(pending)
        await send({ ...readState(), isOver: true })
      }),
    )
    .post('/answer', async (c) => {
      const { id, labels } = ANSWER.parse(await c.req.json())
      await queue.answer(id, labels)
      return c.json(readState())
    })
    .post('/undo', async (c) => {
      await queue.undo()
      return c.json(readState())
    })
    .post('/quit', (c) => {
      queue.quit()
      return c.json(readState())
    })
}
