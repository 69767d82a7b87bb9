import { suggest } from '../../policy/nearest.ts'
import type { Backend } from './backend.ts'
import { type JevOptions, jev } from './jev.ts'
import { compatibleEndpoint, hasTypesafeKey, typesafeEndpoint } from './jev-endpoints.ts'
import { mock } from './mock.ts'
import { rules } from './rules.ts'

export interface BackendOptions {
  model?: string
  /** For one attempt of one request. */
  timeoutMs?: number
  /** Nothing will be sent, so no key is needed. */
  dryRun?: boolean
  env?: NodeJS.ProcessEnv
  onProgress?(message: string): void
}

type Opener = (options: BackendOptions & { env: NodeJS.ProcessEnv }, url: string) => Backend | Promise<Backend>

export const DEFAULT_TIMEOUT_MS = 30_000

const BACKENDS: Record<string, Opener> = {
  auto: (options) => openBackend(hasTypesafeKey(options.env) ? 'jev' : 'embedded', options),
  jev: (options) => {
    if (options.dryRun || hasTypesafeKey(options.env)) return systemOne(typesafeEndpoint(options.env), options)
    throw new Error('the jev backend needs TYPESAFE_API_KEY; with no key, use --backend embedded')
  },
  'jev@<url>': (options, url) => systemOne(compatibleEndpoint(url, options.env), options),
  embedded: async (options) => (await import('./embedded/index.ts')).embedded(options),
  mock,
  rules,
}

export const BACKEND_NAMES: string[] = Object.keys(BACKENDS)

export async function openBackend(name: string, options: BackendOptions = {}): Promise<Backend> {
  const [, kind = name, url] = /^([^@]+)@(.*)$/s.exec(name) ?? []
  const key = url === undefined ? kind : `${kind}@<url>`
  if (!Object.hasOwn(BACKENDS, key)) throw new Error(`unknown backend "${key}"${suggest(key, BACKEND_NAMES)}`)
  return (BACKENDS[key] as Opener)({ ...options, env: options.env ?? process.env }, url ?? '')
}

async function systemOne(
  endpoint: Omit<JevOptions, 'timeoutMs' | 'transport'>,
  { model, timeoutMs = DEFAULT_TIMEOUT_MS, env }: Parameters<Opener>[0],
): Promise<Backend> {
  const { pooledTransport } = await import('./pooled-transport.ts')
  return jev({ ...endpoint, model, timeoutMs, transport: pooledTransport(env) })
}
