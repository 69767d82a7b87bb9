import type {
  MessageBatch,
  MessageBatchIndividualResponse,
  MessageBatchResult,
} from '@anthropic-ai/sdk/resources/messages/batches'
import type { ErrorType } from '@anthropic-ai/sdk/resources/shared'
import type { Connection } from '../hosted/connection.ts'
import type { Dialect } from '../hosted/dialect.ts'
import type { BatchApi, LineResult } from './api.ts'
import { BatchHttp } from './http.ts'

const BATCHES = '/messages/batches'
/** A result names only its error's type. Any other type is taken for a server's fault. */
const STATUS_BY_ERROR: Partial<Record<ErrorType, number>> = {
  invalid_request_error: 400,
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  rate_limit_error: 429,
}

const locate = (id: string): string => `${BATCHES}/${encodeURIComponent(id)}`

export function openAnthropicBatches(dialect: Dialect, connection: Connection, signal: AbortSignal): BatchApi {
  const http = new BatchHttp(connection, signal)
  return {
    ...http.describeCommonPart(dialect),
    async submit(_, lines) {
      const requests = lines.map(({ id, body }) => `{"custom_id":"${id}","params":${body}}`)
      return (await http.post<MessageBatch>(BATCHES, `{"requests":[${requests}]}`)).id
    },
    async *list() {
      for await (const { id, created_at, request_counts } of http.list<MessageBatch>(
        `${BATCHES}?limit=100`,
        'after_id',
      )) {
        const size = Object.values(request_counts).reduce((sum, count) => sum + count, 0)
        yield { id, createdAt: Date.parse(created_at), size }
      }
    },
    async fetchEnd(id) {
      const { processing_status, results_url, cancel_initiated_at } = await http.get<MessageBatch>(locate(id))
      if (processing_status !== 'ended') return undefined
      // A gateway may pass on Anthropic's own URL, and its key must not go there.
      const isOwnHost = results_url?.startsWith(`${new URL(connection.root).origin}/`)
      const path = results_url && isOwnHost ? results_url : `${locate(id)}/results`
      const lines = await http.getLines<MessageBatchIndividualResponse>(path)
      const results = new Map(lines.map(({ custom_id, result }) => [custom_id, toLineResult(result)]))
      return { results, wasCancelled: Boolean(cancel_initiated_at) }
    },
    remove: async (_, id) => (id ? http.delete(locate(id)) : undefined),
  }
}

function toLineResult(result: MessageBatchResult): LineResult | null {
  if (result.type === 'succeeded') return { status: 200, body: result.message }
  return result.type === 'errored'
    ? { status: STATUS_BY_ERROR[result.error?.error?.type] ?? 500, body: result.error }
    : null
}
