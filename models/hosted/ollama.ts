import type { ChatRequest, ChatResponse, ShowResponse } from 'ollama'
import { isFields } from '../../util/fields.ts'
import { type Backend, BackendError, CutOffError, type Reply, type Request, TooLongError } from '../backend.ts'
import { postJson, readTokenCount } from '../http/client.ts'
import { joinPrompt } from '../reasoners/prompt.ts'
import { buildBilledReply } from '../reasoners/reply.ts'
import { estimateTokens } from '../tokens.ts'
import { type Connection, mergeBody } from './connection.ts'
import type { Dialect } from './dialect.ts'
import { makeEarlyStopError, readModelName, receive } from './reply.ts'
import { REASONER } from './roles.ts'

/** In tokens. A window costs memory, and each change of size loads the model again. */
const SMALLEST_WINDOW = 8192
const LARGEST_WINDOW = 32_768
const ROOM_FOR_REPLY = 4096
const USUAL_PORT = 11434

/** The server takes these two fields, which its SDK's type lacks. */
type ChatBody = ChatRequest & { truncate: false; shift: false }

export const OLLAMA: Dialect<ChatBody> = {
  name: 'ollama',
  pricedBy: 'free',
  keyVariables: ['OLLAMA_API_KEY'],
  isKeyOptional: true,
  addressVariable: 'OLLAMA_HOST',
  defaultAddress: `http://127.0.0.1:${USUAL_PORT}`,
  tidyAddress: completeHost,
  findRoot: (address) => `${address.replace(/(?<!\/)\/(v1|api(\/chat)?)$/, '')}/api`,
  buildPath: () => '/chat',
  outputCapFields: ['options.num_predict'],
  buildHeaders: (key) => ({ authorization: `Bearer ${key}` }),

  buildBody: (request, model, role = REASONER) => ({
    model,
    messages: [
      { role: 'system', content: role.system },
      { role: 'user', content: joinPrompt(role.writePrompt(request)) },
    ],
    format: role.buildSchema(request.questions),
    stream: false,
    // By default the server drops the opening of a prompt that passes its window, before or while it replies.
    truncate: false,
    shift: false,
  }),

  readReply(json, { questions }, model, role = REASONER) {
    const reply = receive<ChatResponse>(json)
    const billed = {
      model: readModelName(reply.model, model),
      inputTokens: readTokenCount(reply.prompt_eval_count),
      outputTokens: readTokenCount(reply.eval_count),
    }
    return buildBilledReply(billed, () => {
      const stop = reply.done === false ? 'unfinished' : reply.done_reason
      if (stop === 'length') throw new CutOffError()
      if (stop && stop !== 'stop') throw makeEarlyStopError(stop)
      return role.parse(reply.message?.content, questions)
    })
  },

  adapt: (backend, connection) => ({
    ...backend,
    // A server answers one request at a time by default, and the wait would count against the others' time limit.
    concurrency: 1,
    pricedBy: isOllamaCloud(connection) ? undefined : backend.pricedBy,
    ask: createFittingAsk(connection),
  }),
}

const isOllamaCloud = ({ client, model }: Connection): boolean =>
  client.url.hostname === 'ollama.com' || /[:-]cloud$/.test(model)

/** `OLLAMA_HOST` may lack the scheme, the host or the port, and `0.0.0.0` there is where the server listens. */
function completeHost(written: string): string {
  const [, host, port = `:${USUAL_PORT}`, path] = /^(\[.*\]|[^:/]*)(:\d+)?(\/.*|)$/.exec(written) ?? []
  const whole = host === undefined ? written : `http://${host || '127.0.0.1'}${port}${path}`
  return whole.replace(/^(https?:\/\/)(0\.0\.0\.0|\[::\])(?=[:/]|$)/, (_, scheme) => `${scheme}127.0.0.1`)
}

/** Asks in a window that holds the whole prompt. The window only grows, unless the user has fixed its size. */
function createFittingAsk(connection: Connection): Backend['ask'] {
  const { model, role, extraBody } = connection
  const fixedWindow = isFields(extraBody?.options) ? readTokenCount(extraBody.options.num_ctx) : undefined
  let window = fixedWindow || SMALLEST_WINDOW
  let modelWindow: number | undefined

  async function askWithin(size: number, request: Request, signal?: AbortSignal): Promise<Reply> {
    const json = await connection.post(mergeBody(connection.buildBody(request), { options: { num_ctx: size } }), signal)
    const { prompt_eval_count: read = 0, eval_count: written = 0 } = receive<ChatResponse>(json)
    // An older server ignores `truncate` and `shift`, and a full window is then the only sign of what it dropped.
    if (read + written >= size && read > size / 2) throw new TooLongError(`the item fills the window of ${size} tokens`)
    if (read + written > size) throw new CutOffError()
    return OLLAMA.readReply(json, request, model, role)
  }

  return async (request, signal) => {
    modelWindow ??= await fetchModelWindow(connection, signal)
    const largest = Math.min(fixedWindow || LARGEST_WINDOW, modelWindow)
    while (window < largest && window < estimateTokens(request) + ROOM_FOR_REPLY) window *= 2
    while (true) {
      const size = Math.min(window, largest)
      try {
        return await askWithin(size, request, signal)
      } catch (error) {
        if (!(error instanceof TooLongError) || size === largest) throw error
        window = Math.max(window, size * 2)
      }
    }
  }
}

/** The window that the model was trained for. The server silently lowers a larger one to it. */
async function fetchModelWindow({ client, root, model }: Connection, signal?: AbortSignal): Promise<number> {
  try {
    const { json } = await postJson({ ...client, url: new URL(`${root}/show`) }, { model }, signal)
    const facts = Object.entries(receive<ShowResponse>(json).model_info ?? {})
    return readTokenCount(facts.find(([name]) => /^[^.]+\.context_length$/.test(name))?.[1]) || Infinity
  } catch (error) {
    // A gateway may pass on only chat requests. Any other refusal comes again with the chat request.
    if (error instanceof BackendError && error.scope !== 'retry') return Infinity
    throw error
  }
}
