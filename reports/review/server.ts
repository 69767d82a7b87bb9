// The server of `bouncer review`. It opens the store for one request at a time, and never between requests.
import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createAdaptorServer } from '@hono/node-server'
import { Hono } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { ZodError } from 'zod'
import { HeldError } from '../../datasets/store/attach.ts'
import type { Store } from '../../datasets/store/store.ts'
import type { PersonQueue } from '../../models/reasoners/person.ts'
import type { Price } from '../../policy/types.ts'
import { createAskingRoutes } from './asking-routes.ts'
import { createGuard, createToken } from './guard.ts'
import { openBrowser } from './open-browser.ts'
import { createRunRoutes } from './run-routes.ts'
import { loadShell } from './shell.ts'

export interface ReviewOptions {
  store: Store
  /** By default, any free port. */
  port?: number
  /** Whether to open the page in the user's browser. */
  open?: boolean
  /** The id of the run to show first. */
  run?: string
  /** The items that a run is putting to the user. The page then opens on them. */
  asking?: PersonQueue
  loadPrices?(): Record<string, Price>
}

export interface Review {
  /** It holds the token, without which the server answers nothing. */
  url: string
  close(): Promise<void>
}

/** How long a request that is under way may take to finish, once the server is closing. */
const CLOSING_MS = 1000

export async function startReview(options: ReviewOptions): Promise<Review> {
  const { store, port = 0, open, run, asking, loadPrices = () => ({}) } = options
  const token = createToken()
  const closing = new AbortController()
  const shell = loadShell({ isAsking: !!asking })
  const app = new Hono()
    .use(createGuard(token))
    .get('/', (c) => c.html(shell.html, 200, { 'Content-Security-Policy': shell.policy }))
    .route('/api/runs', createRunRoutes(store, loadPrices))
    .onError((error, c) => {
      const { status, message } = describeFailure(error)
      return c.json({ error: message }, status)
    })
  if (asking) app.route('/api/asking', createAskingRoutes(asking, closing.signal))

  // The adapter's own Request and Response would also replace those of a run in this process.
  const server = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false }) as Server
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`port ${port} is in use; choose another with --port`) : error
  })
  const firstScreen = asking ? '#/asking' : run && `#/runs/${run}`
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}${firstScreen ?? ''}`
  if (open) await openBrowser(url, store.scratch)

  async function close(): Promise<void> {
    closing.abort()
    const timer = setTimeout(() => server.closeAllConnections(), CLOSING_MS)
    await new Promise((resolve) => server.close(resolve))
    clearTimeout(timer)
  }
  return { url, close }
}

function describeFailure(error: Error): { status: HTTPException['status']; message: string } {
  if (error instanceof HTTPException) return error
  if (error instanceof HeldError) return { status: 503, message: `The store is in use by ${error.holder}.` }
  if (error instanceof ZodError)
    return { status: 400, message: error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ') }
  return { status: error instanceof SyntaxError ? 400 : 500, message: error.message }
}
