import type { Batch, BatchCreateParams } from 'openai/resources/batches'
import type { FileObject } from 'openai/resources/files'
import { FormData } from 'undici'
import type { Connection } from '../hosted/connection.ts'
import type { Dialect } from '../hosted/dialect.ts'
import type { BatchApi, BatchEnd, LineResult } from './api.ts'
import { BatchHttp, findStatus } from './http.ts'

/** A line of the output file or the error file. */
interface OutputLine {
  custom_id: string
  response?: { status_code: number; body: unknown } | null
  error?: { code?: string; message?: string } | null
}

const ENDPOINT = '/v1/chat/completions'
const ENDED: Batch['status'][] = ['completed', 'failed', 'expired', 'cancelled']
const NOT_RUN = ['batch_expired', 'batch_cancelled']

const locate = (id: string): string => `/batches/${encodeURIComponent(id)}`
const locateFile = (id: string): string => `/files/${encodeURIComponent(id)}`
const toFileName = (label: string): string => `bouncer-${label}.jsonl`

export function openOpenAiBatches(dialect: Dialect, connection: Connection, signal: AbortSignal): BatchApi {
  const http = new BatchHttp(connection, signal)

  /** A file whose batch was never made is known only by its name. */
  async function findFiles(label: string, id?: string): Promise<(string | undefined)[]> {
    const ignoreMissing = (error: unknown): undefined => {
      if (findStatus(error) !== 404) throw error
    }
    const batch = id ? await http.get<Batch>(locate(id)).catch(ignoreMissing) : undefined
    if (batch) return [batch.input_file_id, batch.output_file_id, batch.error_file_id]
    for await (const file of http.list<FileObject>('/files?purpose=batch', 'after'))
      if (file.filename === toFileName(label)) return [file.id]
    return []
  }

  return {
    ...http.describeCommonPart(dialect),
    async submit(label, lines) {
      const form = new FormData()
      const text = lines.map(
        ({ id, body }) => `{"custom_id":"${id}","method":"POST","url":"${ENDPOINT}","body":${body}}\n`,
      )
      form.set('purpose', 'batch')
      form.set('file', new Blob(text, { type: 'application/jsonl' }), toFileName(label))
      const { id: input_file_id } = await http.post<FileObject>('/files', form)
      const batch: BatchCreateParams = {
        input_file_id,
        endpoint: ENDPOINT,
        completion_window: '24h',
        metadata: { bouncer: label },
      }
      return (await http.post<Batch>('/batches', JSON.stringify(batch))).id
    },
    async *list() {
      for await (const { id, created_at, metadata } of http.list<Batch>('/batches?limit=100', 'after'))
        yield { id, createdAt: created_at * 1000, label: metadata?.bouncer ?? '' }
    },
    async fetchEnd(id) {
      const batch = await http.get<Batch>(locate(id))
      if (!ENDED.includes(batch.status)) return undefined
      const results: BatchEnd['results'] = new Map()
      for (const file of [batch.output_file_id, batch.error_file_id]) {
        const lines = file ? await http.getLines<OutputLine>(`${locateFile(file)}/content`) : []
        for (const line of lines) results.set(line.custom_id, toLineResult(line))
      }
      const isRefused = batch.status === 'failed' && results.size === 0
      return {
        results,
        wasCancelled: batch.status === 'cancelled',
        refusal: isRefused ? readRefusal(batch) : undefined,
      }
    },
    async remove(label, id) {
      for (const file of await findFiles(label, id)) if (file) await http.delete(locateFile(file))
    },
  }
}

function toLineResult({ response, error }: OutputLine): LineResult | null {
  if (response) return { status: response.status_code, body: response.body }
  return NOT_RUN.includes(error?.code ?? '') ? null : { status: 500, body: { error } }
}

function readRefusal({ errors }: Batch): BatchEnd['refusal'] {
  const { code, message } = errors?.data?.[0] ?? {}
  return { message: message?.slice(0, 300) ?? 'no cause was given', isQueueFull: code === 'token_limit_exceeded' }
}
