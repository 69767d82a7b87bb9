import type { ErrorKind } from './backend.ts'
import { BackendError } from './backend.ts'

export interface Fault {
  /** `bad_item` is a fault of the input. `stopped` marks an item that a stopping run never got to ask about. */
  kind: ErrorKind | 'bad_item' | 'stopped'
  message: string
}

export class ItemError extends Error {
  constructor(
    readonly kind: Fault['kind'],
    message: string,
  ) {
    super(message)
  }
}
/** An error that nobody foresaw is of the kind `unknown`, and its message says `where` it came from. */
export function toFault(error: unknown, where = ''): Fault {
  if (error instanceof BackendError || error instanceof ItemError) return error
  return { kind: 'unknown', message: where + (error instanceof Error ? error.message : error) }
}
