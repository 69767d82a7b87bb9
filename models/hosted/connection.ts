import { type Fields, isFields } from '../../util/fields.ts'
import { BackendError, type Request } from '../backend.ts'
import { type ClientOptions, postJson } from '../http/client.ts'
import { parseServerUrl, readExtraBody, readKeyOrKeyFile } from '../http/endpoints.ts'
import { writeOutputCap } from '../http/output-cap.ts'
import { pooledTransport } from '../http/pooled-transport.ts'
import type { ProviderOptions } from '../providers.ts'
import type { Dialect } from './dialect.ts'
import { REASONER, type Role } from './roles.ts'

/** A dialect with the user's address, key and model. */
export interface Connection {
  /** Such as `https://api.anthropic.com/v1`. */
  root: string
  model: string
  role: Role
  /** Posts one request. For another path, replace its `url`. */
  client: ClientOptions
  extraBody?: Fields
  /** The dialect's body, with the user's extra settings. */
  buildBody(request: Request): Fields
  /** Makes one attempt, and gives the reply's JSON. */
  post(body: Fields, signal?: AbortSignal): Promise<unknown>
}

/** Sends nothing. It throws if the address, the key or the model is missing. */
export function openConnection(dialect: Dialect, options: ProviderOptions, role = REASONER): Connection {
  const { model, env, timeoutMs, dryRun } = options
  const root = resolveRoot(dialect, options, role)
  const keyVariable = dialect.keyVariables.find((each) => env[each]?.trim() || env[`${each}_FILE`])
  const credentials = readKeyOrKeyFile(env, keyVariable ?? dialect.keyVariables[0])
  const { key } = credentials
  const isKeyMissing = !key && !dialect.isKeyOptional && !dryRun
  if (isKeyMissing || !model) {
    const lacks = [
      isKeyMissing && `a key in ${dialect.keyVariables.join(' or ')}`,
      !model && `a model, named with ${role.modelFlag}`,
    ]
    throw new Error(`${role.flag} ${dialect.name} needs ${lacks.filter(Boolean).join(', and ')}`)
  }
  const isDefault = dialect.defaultAddress !== undefined && root === dialect.findRoot(dialect.defaultAddress)
  const extraBody = readExtraBody(env, role.extraBodyVariable)
  const client = {
    name: isDefault ? dialect.name : `${dialect.name}@${root}`,
    url: new URL(root + dialect.buildPath(model)),
    ...credentials,
    authHeaders: key ? dialect.buildHeaders(key) : {},
    timeoutMs,
    transport: pooledTransport(env),
  }
  const buildBody = (request: Request): Fields => {
    const body = mergeBody(dialect.buildBody(request, model, role), extraBody)
    const cap = request.maxOutputTokens
    return cap ? mergeBody(body, writeOutputCap(body, dialect.outputCapFields, cap)) : body
  }
  async function post(body: Fields, signal?: AbortSignal): Promise<unknown> {
    try {
      return (await postJson(client, body, signal)).json
    } catch (error) {
      // A call that timed out may have been billed, and a reasoning model's calls are too expensive to repeat.
      const isFinal = role === REASONER && error instanceof BackendError && error.kind === 'timeout'
      throw isFinal ? new BackendError('timeout', 'item', error.message) : error
    }
  }
  return { root, model, role, client, extraBody, buildBody, post }
}

function resolveRoot(dialect: Dialect, { address, env }: ProviderOptions, role: Role): string {
  const { name, addressVariable, defaultAddress, keyVariables } = dialect
  const written = address || env[addressVariable]?.trim() || defaultAddress
  if (!written) throw new Error(`${role.flag} ${name} needs an address, in ${addressVariable} or as ${name}@<url>`)
  const { origin, pathname } = parseServerUrl(
    dialect.tidyAddress?.(written) ?? written,
    address ? `${name}@` : addressVariable,
    keyVariables[0],
  )
  return dialect.findRoot(origin + pathname.replace(/\/+$/, ''))
}

/** As a JSON merge patch: objects are merged at every depth, and a null removes a field. */
export function mergeBody(body: unknown, extra: Fields = {}): Fields {
  const merged = new Map(Object.entries(isFields(body) ? body : {}))
  for (const [name, value] of Object.entries(extra)) {
    if (value === null) merged.delete(name)
    else merged.set(name, isFields(value) ? mergeBody(merged.get(name), value) : value)
  }
  return Object.fromEntries(merged)
}
