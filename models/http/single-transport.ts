import type { Agent, IncomingMessage } from 'node:http'
import { BackendError } from '../backend.ts'
import { type HttpPost, type HttpResponse, LARGEST_REPLY, type Transport } from './transport.ts'

/** A connection for each request, and no module loaded before the first: for a process that makes one call or none. */
export function singleTransport(): Transport {
  return { post }
}

async function post({ url, headers, body, timeoutMs, signal }: HttpPost): Promise<HttpResponse> {
  const limit = signal ?? AbortSignal.timeout(timeoutMs)
  try {
    // An item's questions may share one limit.
    const { EventEmitter } = await import('node:events')
    EventEmitter.setMaxListeners(0, limit)
    const { request } = url.protocol === 'https:' ? await import('node:https') : await import('node:http')
    const options = { method: 'POST', headers, signal: limit, agent: await createProxyAgent(url) }
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      // A request that still waits for its proxy ignores the signal.
      limit.addEventListener('abort', reject)
      request(url, options, resolve).on('error', reject).end(body)
    })
    return { status: response.statusCode as number, headers: response.headers, body: await readBody(response) }
  } catch (error) {
    if (error instanceof BackendError) throw error
    if (limit.aborted) throw new BackendError('timeout', 'retry', `${url.host} gave no reply in ${timeoutMs} ms`)
    const { message, code } = error as NodeJS.ErrnoException
    throw new BackendError('unavailable', 'retry', `cannot reach ${url.host}: ${message || code}`)
  }
}

async function createProxyAgent(url: URL): Promise<Agent | undefined> {
  if (['localhost', '127.0.0.1', '[::1]'].includes(url.hostname)) return undefined
  const proxy = (await import('proxy-from-env')).getProxyForUrl(url.href)
  return proxy ? new (await import('https-proxy-agent')).HttpsProxyAgent(proxy) : undefined
}

async function readBody(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of response) {
    size += chunk.length
    if (size > LARGEST_REPLY) throw new BackendError('malformed_response', 'item', 'the reply is over 8 MiB')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}
