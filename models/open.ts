// Opens the models of a batch by their names. A hook opens its judge in hook/backend.ts, from the same providers.

import { redactor } from '../policy/redaction.ts'
import type { Backend, Judge } from './backend.ts'
import type { Dialect } from './hosted/dialect.ts'
import { JUDGE, REASONER, type Role } from './hosted/roles.ts'
import type { Server } from './judges/servers.ts'
import { PROBE, retryUngoverned } from './probe.ts'
import {
  DEFAULT_TIMEOUT_MS,
  describePolicyJudgeFault,
  describeUnknownJudge,
  findProvider,
  type ProviderOptions,
  REASONER_NAMES,
  REASONING_TIMEOUT_MS,
  resolveAuto,
} from './providers.ts'

export interface ModelOptions extends Partial<Omit<ProviderOptions, 'address'>> {
  /** Holds every server that has such a check to refusing a request with no key. */
  strict?: boolean
  /** The judge's name comes from a policy, and not from the user's own command or code. */
  isFromPolicy?: boolean
}

export async function openJudge(name: string, given: ModelOptions = {}): Promise<Judge> {
  const { env = process.env, timeoutMs = DEFAULT_TIMEOUT_MS } = given
  const fault = describeUnknownJudge(name) ?? (given.isFromPolicy ? describePolicyJudgeFault(name) : undefined)
  if (fault) throw new Error(fault)
  const { address, provider } = findProvider(resolveAuto(name, env))
  const options = { ...given, address, env, timeoutMs }
  if (provider.server) return connect(provider.server, options)
  if (provider.dialect) return openHosted(await provider.dialect(), options, JUDGE)
  return (provider.create?.() ?? provider.load?.(options)) as Judge | Promise<Judge>
}

/** A reasoner is a backend that also reads a request's `item` and `signals`. A name that no provider has is a shell command. */
export async function openReasoner(name: string, given: ModelOptions = {}): Promise<Backend> {
  if (name.trim() === '') throw new Error(`--reasoning needs a shell command, or one of ${REASONER_NAMES.join(', ')}`)
  if (/^(?:jev@)?https?:\/\/\S+$/.test(name)) throw new Error('--reasoning takes a server as chat@<url>')
  const { env = process.env, timeoutMs = REASONING_TIMEOUT_MS } = given
  const { address, provider } = findProvider(name.trim())
  const options = { ...given, address, env, timeoutMs }
  if (provider.dialect) return openHosted(await provider.dialect(), options, REASONER)
  if (provider.reason) return provider.reason(options)
  const nearMiss = (await import('./reasoners/near-miss.ts')).describeNearMiss(name.trim(), REASONER_NAMES, env)
  if (nearMiss) throw new Error(nearMiss)
  return (await import('./reasoners/command.ts')).createCommandReasoner(name, options)
}

async function openHosted(dialect: Dialect, options: ProviderOptions, role: Role): Promise<Backend> {
  return (await import('./hosted/backend.ts')).createHostedBackend(dialect, options, role)
}

async function connect(server: Server, options: ProviderOptions & ModelOptions): Promise<Backend> {
  const { address, env, model, timeoutMs, dryRun, strict } = options
  const endpoint = server.endpoint(env, address)
  const { name, key, keyVariable } = endpoint
  if (server.needsKey && !key && !dryRun) {
    throw new Error(`the ${name} backend needs ${keyVariable}; with no key, use --backend embedded`)
  }
  const { pooledTransport } = await import('./http/pooled-transport.ts')
  const client = { ...endpoint, model, timeoutMs, transport: pooledTransport(env) }
  const backend = server.client(client, env)
  if (dryRun) return backend
  try {
    const checksKey = server.checksKey === 'always' || (server.checksKey === 'strict' && strict)
    if (checksKey && key && (await answersProbe(server.client({ ...client, key: undefined }, env), options))) {
      throw new Error(
        `it answers without a key, although ${keyVariable} is set; make it require the key, or unset that`,
      )
    }
    // A server may ignore the model that it is asked for, so its answers are cached under the one that it names.
    return backend.probe ? { ...backend, model: await retryUngoverned(backend.probe, options) } : backend
  } catch (error) {
    await backend.close?.()
    throw new Error(`cannot use ${name}: ${redactor()((error as Error).message)}`)
  }
}

function answersProbe(backend: Backend, options: ProviderOptions): Promise<boolean> {
  return retryUngoverned(() => backend.ask(PROBE), options).then(
    () => true,
    (error) => (error.scope === 'retry' ? Promise.reject(error) : error.kind === 'malformed_response'),
  )
}
