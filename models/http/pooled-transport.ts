import type { Dispatcher } from 'undici'
import { InFlight } from '../../util/in-flight.ts'
import { BackendError } from '../backend.ts'
import { createDispatcher } from './proxy.ts'
import { type HttpPost, type HttpResponse, LARGEST_REPLY, type Transport } from './transport.ts'

/** By a request's number, the function that fails it. */
type OpenRequests = InFlight<number, (error: Error) => void>

let requestsSent = 0

/** Keep-alive connections, through undici's lowest-level call: it costs a fraction of `fetch`. */
export function pooledTransport(env: NodeJS.ProcessEnv): Transport {
  const dispatcher = createDispatcher(env)
  // One listener for each signal: adding and removing one for each request costs more than parsing its reply.
  const bySignal = new WeakMap<AbortSignal, OpenRequests>()
  function getOpenRequests(signal: AbortSignal): OpenRequests {
    const known = bySignal.get(signal)
    if (known) return known
    const open: OpenRequests = new InFlight()
    bySignal.set(signal, open)
    signal.addEventListener('abort', () => {
      for (const fail of open.list()) fail(signal.reason)
    })
    return open
  }
  return {
    post: (request) => post(dispatcher, request, request.signal && getOpenRequests(request.signal)),
    close: () => dispatcher.destroy(),
  }
}

function post(
  dispatcher: Dispatcher,
  { url, headers, body, timeoutMs }: HttpPost,
  open?: OpenRequests,
): Promise<HttpResponse> {
  return new Promise((resolve, reject) => {
    const number = ++requestsSent
    const chunks: Buffer[] = []
    let size = 0
    let head: Omit<HttpResponse, 'body'>
    let controller: Dispatcher.DispatchController | undefined
    let failure: Error | undefined

    function release(): void {
      clearTimeout(timer)
      open?.delete(number)
    }
    function fail(error: Error): void {
      if (failure) return
      failure = error
      release()
      reject(error)
      controller?.abort(error)
    }
    const timer = setTimeout(
      () => fail(new BackendError('timeout', 'retry', `${url.host} gave no reply in ${timeoutMs} ms`)),
      timeoutMs,
    )
    open?.set(number, fail)

    dispatcher.dispatch(
      {
        origin: url.origin,
        path: url.pathname + url.search,
        method: 'POST',
        headers,
        body,
        headersTimeout: 0,
        bodyTimeout: 0,
      },
      {
        onRequestStart(started): void {
          controller = started
          if (failure) started.abort(failure)
        },
        onResponseStart(_, status, headers): void {
          head = { status, headers }
        },
        onResponseData(_, chunk): void {
          size += chunk.length
          chunks.push(chunk)
          if (size > LARGEST_REPLY) fail(new BackendError('malformed_response', 'item', 'the reply is over 8 MiB'))
        },
        onResponseEnd(): void {
          release()
          resolve({
            status: head.status,
            headers: head.headers,
            body: String(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)),
          })
        },
        onResponseError(_, error: NodeJS.ErrnoException): void {
          const message = `cannot reach ${url.host}: ${error.message || error.code}`
          fail(new BackendError('unavailable', 'retry', message, undefined, controller ? undefined : 'reach'))
        },
      },
    )
  })
}
