import { hash } from 'node:crypto'
import { type FormData, fetch, type Response } from 'undici'
import { tryOrIgnore } from '../../util/files.ts'
import { BackendError } from '../backend.ts'
import type { Connection } from '../hosted/connection.ts'
import type { Dialect } from '../hosted/dialect.ts'
import { classifyHttpError } from '../http/http-errors.ts'
import { createDispatcher } from '../http/proxy.ts'
import type { BatchApi } from './api.ts'

/** The HTTP status that an error came with, if there was a reply. */
export const findStatus = (error: unknown): number | undefined => (error as { status?: number }).status

/** Calls under a provider's root. Unlike an ordinary call's transport, it uploads files and takes replies of any size. */
export class BatchHttp {
  private readonly dispatcher = createDispatcher()

  constructor(
    private readonly connection: Connection,
    private readonly signal: AbortSignal,
  ) {}

  async get<T>(path: string): Promise<T> {
    return parseJson(await this.send('GET', path))
  }

  /** A string is sent as JSON. */
  async post<T>(path: string, body: string | FormData): Promise<T> {
    return parseJson(await this.send('POST', path, body))
  }

  async getLines<T>(path: string): Promise<T[]> {
    const lines = (await this.send('GET', path)).split('\n')
    return lines.filter((line) => line.trim() !== '').map(parseJson<T>)
  }

  /** What is already gone counts as deleted. */
  async delete(path: string): Promise<void> {
    await this.send('DELETE', path).catch((error) => {
      if (findStatus(error) !== 404) throw error
    })
  }

  /** Yields the entries of a list. `cursor` is the parameter that asks for those after an id. */
  async *list<T extends { id: string }>(path: string, cursor: string): AsyncGenerator<T> {
    for (let after = ''; ; ) {
      const { data, has_more } = await this.get<{ data: T[]; has_more?: boolean }>(path + after)
      yield* data
      const last = data.at(-1)
      if (!has_more || !last) return
      after = `&${cursor}=${encodeURIComponent(last.id)}`
    }
  }

  /** The part of a batch API that follows from the dialect of ordinary calls. */
  describeCommonPart(dialect: Dialect): Pick<BatchApi, 'keyCheck' | 'buildBody' | 'readResult' | 'close'> {
    const { client, model, buildBody } = this.connection
    return {
      keyCheck: hash('sha256', client.key ?? '').slice(0, 8),
      buildBody,
      readResult: ({ status, body }, request) => {
        if (status !== 200) throw this.classify(status, {}, JSON.stringify(body ?? null))
        return dialect.readReply(body, request, model)
      },
      close: () => this.dispatcher.destroy(),
    }
  }

  /** A `path` that is a whole URL must be on the provider's own host. */
  private async send(method: string, path: string, body?: string | FormData): Promise<string> {
    const { root, client } = this.connection
    const url = new URL(path.startsWith('/') ? root + path : path)
    const headers = { ...client.authHeaders, ...(typeof body === 'string' && { 'content-type': 'application/json' }) }
    let response: Response
    let text: string
    try {
      response = await fetch(url, {
        method,
        headers,
        body,
        redirect: 'manual',
        // On Node 20, `fetch` fails on a signal that allows any number of listeners, so it gets one of its own.
        signal: AbortSignal.any([this.signal]),
        dispatcher: this.dispatcher,
      })
      text = await response.text()
    } catch (error) {
      this.signal.throwIfAborted()
      const { message } = ((error as Error).cause ?? error) as Error
      throw new BackendError('unavailable', 'retry', `cannot reach ${url.host}: ${message}`)
    }
    if (response.ok) return text
    const { status } = response
    throw Object.assign(this.classify(status, Object.fromEntries(response.headers), text), { status })
  }

  private classify(status: number, headers: Record<string, string>, body: string): BackendError {
    const { key, keyVariable } = this.connection.client
    const json = tryOrIgnore(() => JSON.parse(key ? body.replaceAll(key, '[REDACTED:key]') : body))
    return classifyHttpError({ status, headers, body }, json, keyVariable, 'batch')
  }
}

function parseJson<T>(text: string): T {
  const json = tryOrIgnore(() => JSON.parse(text))
  if (typeof json === 'object' && json !== null) return json
  throw new BackendError('malformed_response', 'retry', 'the reply is not JSON')
}
