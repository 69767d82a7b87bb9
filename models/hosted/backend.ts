import type { Backend, Reply, Request } from '../backend.ts'
import { findOutputCap } from '../http/output-cap.ts'
import { PROBE } from '../probe.ts'
import type { ProviderOptions } from '../providers.ts'
import { openConnection } from './connection.ts'
import type { Dialect } from './dialect.ts'
import { REASONER } from './roles.ts'

/** Only a ceiling: a run starts with a few calls in flight, and its limiter finds the account's rate. */
const MAX_CONCURRENCY = 64

/** Makes a reasoner or a judge of a dialect. */
export function createHostedBackend(dialect: Dialect, options: ProviderOptions, role = REASONER): Backend {
  const connection = openConnection(dialect, options, role)
  const { client, model, extraBody } = connection
  const { openBatchApi } = dialect
  const backend: Backend = {
    name: client.name,
    model,
    identity: JSON.stringify([dialect.name, client.url.href, extraBody]),
    pricedBy: dialect.pricedBy,
    maxOutputTokens: findOutputCap(connection.buildBody(PROBE), dialect.outputCapFields),
    takesOutputCap: true,
    concurrency: MAX_CONCURRENCY,
    caveat: role.caveat,
    async ask(request: Request, signal?: AbortSignal): Promise<Reply> {
      const json = await connection.post(connection.buildBody(request), signal)
      return dialect.readReply(json, request, model, role)
    },
    openBatchApi: openBatchApi && (async (signal) => openBatchApi(dialect, connection, signal)),
    close: async () => client.transport.close?.(),
  }
  return dialect.adapt?.(backend, connection) ?? backend
}
