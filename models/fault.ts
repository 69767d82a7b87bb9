import type { ErrorKind } from './backend.ts'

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
