import { suggest } from '../policy/nearest.ts'
import type { Policy } from '../policy/types.ts'
import { type Backend, BackendError, type ErrorKind } from '../stages/backends/backend.ts'
import { jev } from '../stages/backends/jev.ts'
import { compatibleEndpoint, hasTypesafeKey, typesafeEndpoint } from '../stages/backends/jev-endpoints.ts'
import { mock } from '../stages/backends/mock.ts'
import { rules } from '../stages/backends/rules.ts'
import { singleTransport } from '../stages/backends/single-transport.ts'

export interface GateBackend extends Backend {
  /** Why there is no judge although the settings ask for one. */
  lack?: string
}

const NO_KEY = 'TYPESAFE_API_KEY is not set'
const KNOWN = ['auto', 'jev', 'jev@<url>', 'rules', 'mock']

/** Never throws: a backend that cannot work fails each call that reaches it, and the rules still apply. */
export function gateBackend(
  { backend, model, timeoutMs }: Pick<Policy, 'backend' | 'model' | 'timeoutMs'>,
  env: NodeJS.ProcessEnv,
): GateBackend {
  const name = env.BOUNCER_BACKEND || backend
  const hasKey = hasTypesafeKey(env)
  const client = { model: name === backend ? model : undefined, timeoutMs, transport: singleTransport() }
  try {
    if (name.startsWith('jev@')) return jev({ ...compatibleEndpoint(name.slice(4), env), ...client })
    if (hasKey && (name === 'auto' || name === 'jev')) return jev({ ...typesafeEndpoint(env), ...client })
  } catch (error) {
    return failing('jev', 'invalid_request', (error as Error).message)
  }
  if (name === 'auto') return { ...rules(), lack: NO_KEY }
  if (name === 'jev') return failing(name, 'auth', NO_KEY)
  if (name === 'embedded') return { ...rules(), lack: 'the embedded model takes too long to load for a hook' }
  if (name === 'rules') return rules()
  if (name === 'mock') return mock()
  // What follows an @ could hold a secret.
  const kind = name.split('@')[0] as string
  return failing(kind, 'invalid_request', `the hook has no backend "${kind}"${suggest(kind, KNOWN)}`)
}

function failing(name: string, kind: ErrorKind, lack: string): GateBackend {
  return { name, model: 'none', lack, ask: () => Promise.reject(new BackendError(kind, 'run', lack)) }
}
