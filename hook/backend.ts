import { BackendError, type ErrorKind, type Judge, NO_JUDGE, type NoJudge } from '../models/backend.ts'
import { singleTransport } from '../models/http/single-transport.ts'
import { describeUnknownJudge, findProvider, resolveAuto } from '../models/providers.ts'
import type { Policy } from '../policy/types.ts'

/** Never throws: where the judge cannot work, the result says why, and the rules still apply. */
export function openHookJudge(
  { backend, model, timeoutMs }: Pick<Policy, 'backend' | 'model' | 'timeoutMs'>,
  env: NodeJS.ProcessEnv,
): Judge & Pick<NoJudge, 'lack' | 'fault'> {
  const name = env.BOUNCER_BACKEND || backend
  const { kind, address, provider } = findProvider(resolveAuto(name, env))
  const { server } = provider
  if (kind === 'learned') return { ...NO_JUDGE, lack: 'the learner needs a batch to learn from' }
  if (provider.create) return provider.create()
  if (provider.load) {
    const lack = name === 'auto' ? 'TYPESAFE_API_KEY is not set' : `the ${kind} model takes too long to load for a hook`
    return { ...NO_JUDGE, lack }
  }
  if (provider.dialect && !server)
    return { ...NO_JUDGE, lack: `a hook does not rely on the self-reported confidence of ${kind}` }
  try {
    const fault = describeUnknownJudge(name)
    if (fault || !server) throw new Error(fault)
    const endpoint = server.endpoint(env, address)
    if (server.needsKey && !endpoint.key) return describeBrokenJudge(kind, 'auth', `${endpoint.keyVariable} is not set`)
    const client = { model: name === backend ? model : undefined, timeoutMs, transport: singleTransport() }
    return server.client({ ...endpoint, ...client }, env)
  } catch (error) {
    return describeBrokenJudge(kind, 'invalid_request', (error as Error).message)
  }
}

function describeBrokenJudge(name: string, kind: ErrorKind, lack: string): NoJudge {
  return { name, model: 'none', lack, fault: new BackendError(kind, 'run', lack) }
}
