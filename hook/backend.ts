import { type Backend, BackendError, type ErrorKind } from '../models/backend.ts'
import { hasTypesafeKey } from '../models/http/endpoints.ts'
import { singleTransport } from '../models/http/single-transport.ts'
import { mock } from '../models/judges/mock.ts'
import { rules } from '../models/judges/rules.ts'
import { parseBackend, SERVERS } from '../models/servers.ts'
import type { Policy } from '../policy/types.ts'
import { suggestName } from '../util/nearest.ts'

export interface GateBackend extends Backend {
  /** Why there is no judge although the settings ask for one. */
  lack?: string
}

/** Never throws: a backend that cannot work fails each call that reaches it, and the rules still apply. */
export function gateBackend(
  { backend, model, timeoutMs }: Pick<Policy, 'backend' | 'model' | 'timeoutMs'>,
  env: NodeJS.ProcessEnv,
): GateBackend {
  const name = env.BOUNCER_BACKEND || backend
  if (name === 'auto' && !hasTypesafeKey(env)) return { ...rules(), lack: 'TYPESAFE_API_KEY is not set' }
  if (name === 'embedded') return { ...rules(), lack: 'the embedded model takes too long to load for a hook' }
  if (name === 'rules') return rules()
  if (name === 'mock') return mock()

  const { kind, url, server } = parseBackend(name === 'auto' ? 'jev' : name)
  try {
    if (!server)
      throw new Error(`there is no backend "${kind}"${suggestName(kind, ['auto', ...Object.keys(SERVERS), 'rules'])}`)
    const endpoint = server.endpoint(env, url)
    if (server.needsKey && !endpoint.key) return failing(kind, 'auth', `${endpoint.keyVariable} is not set`)
    const client = { model: name === backend ? model : undefined, timeoutMs, transport: singleTransport() }
    return server.client({ ...endpoint, ...client }, env)
  } catch (error) {
    return failing(kind, 'invalid_request', (error as Error).message)
  }
}

function failing(name: string, kind: ErrorKind, lack: string): GateBackend {
  return { name, model: 'none', lack, ask: () => Promise.reject(new BackendError(kind, 'run', lack)) }
}
