import type { Backend, Reply, Request } from '../backend.ts'
import type { BatchApi } from '../batches/api.ts'
import type { OutputCapFields } from '../http/output-cap.ts'
import type { Connection } from './connection.ts'
import type { Role } from './roles.ts'

/** How one maker's API is spoken. `Body` is a request's type in the maker's own SDK. */
export interface Dialect<Body extends object = object> {
  /** As `--reasoning` takes it. */
  name: string
  pricedBy: Backend['pricedBy']
  /** The first of these that is set holds the key. */
  keyVariables: [string, ...string[]]
  isKeyOptional?: boolean
  /** The variable with which the maker's own tools change the address. */
  addressVariable: string
  /** Absent where each customer has an address of their own. */
  defaultAddress?: string
  /** Mends the forms of an address that are usual for this provider but no plain URL. */
  tidyAddress?(written: string): string
  /** Turns an address into the API's root, with its version and no final slash. */
  findRoot(address: string): string
  /** What follows the root in the URL of one request. */
  buildPath(model: string): string
  /** The headers that carry the key, and any other that every call needs. */
  buildHeaders(key: string): Record<string, string>
  outputCapFields: OutputCapFields
  /** The role is the reasoner's unless it is given. */
  buildBody(request: Request, model: string, role?: Role): Body
  /** Throws a `BackendError`, with the tokens that were billed, for a reply that holds no answer. */
  readReply(json: unknown, request: Request, model: string, role?: Role): Reply
  /** Present where `--batch` works. */
  openBatchApi?(dialect: Dialect, connection: Connection, signal: AbortSignal): BatchApi
  /** What this provider's backend does differently from the others'. */
  adapt?(backend: Backend, connection: Connection): Backend
}

/** Below this no provider caches a prefix. Some models need up to 4,096 tokens, and ignore a marker on fewer. */
const MIN_CACHED_TOKENS = 512
/** A low figure, so that a prefix which is long enough is not missed. */
const BYTES_PER_TOKEN = 3

export const isWorthCaching = (prefix: string): boolean =>
  Buffer.byteLength(prefix) >= MIN_CACHED_TOKENS * BYTES_PER_TOKEN
