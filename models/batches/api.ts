import type { Reply, Request } from '../backend.ts'

/** One request of a batch. `body` is JSON text. */
export interface BatchLine {
  id: string
  body: string
}

export interface ListedBatch {
  id: string
  createdAt: number
  /** The label that it was submitted with. Absent at a provider that keeps none, where `size` is all there is to go by. */
  label?: string
  size?: number
}

/** What a direct call would have got for one request. */
export interface LineResult {
  status: number
  body: unknown
}

export interface BatchEnd {
  /** By line id. A line that expired or was cancelled has null, or no entry. */
  results: Map<string, LineResult | null>
  wasCancelled: boolean
  /** Why the provider refused the whole batch. A full queue may take a smaller batch later. */
  refusal?: { message: string; isQueueFull: boolean }
}

/** A provider's batch API. Each call makes one attempt, and throws a `BackendError`. */
export interface BatchApi {
  /** Tells keys apart without revealing one. */
  keyCheck: string
  buildBody(request: Request): object
  /** Throws a `BackendError` for a result that holds no answer. */
  readResult(result: LineResult, request: Request): Reply
  /** Gives the batch's id. Submitting twice makes two batches. */
  submit(label: string, lines: BatchLine[]): Promise<string>
  /** The newest first. */
  list(): AsyncIterable<ListedBatch>
  /** Gives nothing while the batch is still running. */
  fetchEnd(id: string): Promise<BatchEnd | undefined>
  /** Deletes what the provider keeps of a batch, which has no id if it was never accepted. */
  remove(label: string, id?: string): Promise<void>
  close(): Promise<void>
}
