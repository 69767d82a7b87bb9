import { systemClock } from '../pipeline/clock.ts'
import { retry } from '../pipeline/limits/retry.ts'
import { redactor } from '../policy/redaction.ts'
import { suggestName } from '../util/nearest.ts'
import { type Backend, BackendError } from './backend.ts'
import { hasTypesafeKey } from './http/endpoints.ts'
import { mock } from './judges/mock.ts'
import { rules } from './judges/rules.ts'
import { PROBE } from './probe.ts'
import { parseBackend, SERVERS, type Server } from './servers.ts'

export interface BackendOptions {
  model?: string
  /** For one attempt of one request. */
  timeoutMs?: number
  /** Nothing will be sent, so no key is needed. */
  dryRun?: boolean
  /** Holds a `jev@` server to the keyless preflight, which `local` always gets. */
  strict?: boolean
  env?: NodeJS.ProcessEnv
  onProgress?(message: string): void
}

type Opening = BackendOptions & { env: NodeJS.ProcessEnv }

export const DEFAULT_TIMEOUT_MS = 30_000

const IN_PROCESS: Record<string, (options: Opening) => Backend | Promise<Backend>> = {
  auto: (options) => openBackend(hasTypesafeKey(options.env) ? 'jev' : 'embedded', options),
  embedded: async (options) => (await import('./embedded/index.ts')).embedded(options),
  mock,
  rules,
}

export const BACKEND_NAMES: string[] = [...new Set(['auto', ...Object.keys(SERVERS), ...Object.keys(IN_PROCESS)])]

/** What is wrong with a name that no backend has. */
export function unknownBackend(name: string): string | undefined {
  const { kind } = parseBackend(name)
  return BACKEND_NAMES.includes(kind) ? undefined : `unknown backend "${kind}"${suggestName(kind, BACKEND_NAMES)}`
}

export async function openBackend(name: string, given: BackendOptions = {}): Promise<Backend> {
  const options = { ...given, env: given.env ?? process.env }
  const { kind, url, server } = parseBackend(name)
  if (server) return connect(server, url, kind === 'local' || (kind === 'jev@<url>' && !!options.strict), options)
  const open = Object.hasOwn(IN_PROCESS, kind) && IN_PROCESS[kind]
  if (!open) throw new Error(unknownBackend(name))
  return open(options)
}

async function connect(server: Server, url: string, preflight: boolean, options: Opening): Promise<Backend> {
  const { env, model, timeoutMs = DEFAULT_TIMEOUT_MS, dryRun } = options
  const endpoint = server.endpoint(env, url)
  const { name, key, keyVariable } = endpoint
  if (server.needsKey && !key && !dryRun) {
    throw new Error(`the ${name} backend needs ${keyVariable}; with no key, use --backend embedded`)
  }
  const { pooledTransport } = await import('./http/pooled-transport.ts')
  const client = { ...endpoint, model, timeoutMs, transport: pooledTransport(env) }
  const backend = server.client(client, env)
  if (dryRun) return backend
  try {
    if (preflight && key && (await answers(server.client({ ...client, key: undefined }, env)))) {
      throw new Error(
        `it answers without a key, although ${keyVariable} is set; make it require the key, or unset that`,
      )
    }
    // A server may ignore the model that it is asked for, so its answers are cached under the one that it names.
    return backend.probe ? { ...backend, model: await retry(backend.probe, attemptsFor, systemClock) } : backend
  } catch (error) {
    await backend.close?.()
    throw new Error(`cannot use ${name}: ${redactor()((error as Error).message)}`)
  }
}

export const attemptsFor = (error: unknown): number =>
  error instanceof BackendError && error.scope === 'retry' ? 4 : 1

function answers(backend: Backend): Promise<boolean> {
  const ask = (): Promise<unknown> => backend.ask(PROBE)
  return retry(ask, attemptsFor, systemClock).then(
    () => true,
    (error) => (attemptsFor(error) > 1 ? Promise.reject(error) : error.kind === 'malformed_response'),
  )
}
