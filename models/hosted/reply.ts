import { isFields } from '../../util/fields.ts'
import { BackendError } from '../backend.ts'
import { readTokenCount } from '../http/client.ts'

/** A reply as a server may really send it, where any field can be missing. */
export type Received<T> = T extends object ? { [K in keyof T]?: Received<T[K]> } : T

export const receive = <T>(json: unknown): Received<T> => (isFields(json) ? json : {}) as Received<T>

export const readModelName = (named: unknown, asked: string): string =>
  typeof named === 'string' && named !== '' ? named : asked

/** Gives no count unless the server gave one of them. */
export function addTokenCounts(...given: unknown[]): number | undefined {
  const counts = given.map(readTokenCount).filter((count) => count !== undefined)
  return counts.length > 0 ? counts.reduce((total, count) => total + count) : undefined
}

export const makeRefusalError = (): BackendError =>
  new BackendError('invalid_request', 'item', 'the model or a content filter refused the item')

export const makeEarlyStopError = (reason: unknown): BackendError =>
  new BackendError(
    'malformed_response',
    'item',
    `the model stopped before it answered (${String(reason).slice(0, 40)})`,
  )
