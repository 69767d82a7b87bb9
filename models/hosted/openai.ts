import type { ChatCompletion, ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions'
import { CutOffError, type Reply, type Request } from '../backend.ts'
import { openOpenAiBatches } from '../batches/openai.ts'
import { readChatTokens } from '../http/client.ts'
import { joinPrompt } from '../reasoners/prompt.ts'
import { buildBilledReply } from '../reasoners/reply.ts'
import { type Dialect, isWorthCaching } from './dialect.ts'
import { makeEarlyStopError, makeRefusalError, readModelName, receive } from './reply.ts'
import { REASONER, type Role } from './roles.ts'

export const OPENAI: Dialect<ChatCompletionCreateParamsNonStreaming> = {
  name: 'openai',
  pricedBy: 'openai',
  keyVariables: ['OPENAI_API_KEY'],
  addressVariable: 'OPENAI_BASE_URL',
  defaultAddress: 'https://api.openai.com',
  findRoot: (address) => findChatRoot(address, '/v1'),
  buildPath: () => '/chat/completions',
  outputCapFields: ['max_completion_tokens', 'max_tokens'],
  buildHeaders: (key) => ({ authorization: `Bearer ${key}` }),
  openBatchApi: openOpenAiBatches,

  buildBody(request, model, role = REASONER) {
    // Without `store: false`, the project's logging setting decides whether OpenAI keeps the item.
    const body = { ...buildChatBody(request, model, role), store: false }
    if (!hasExplicitCaching(model)) return body
    // Left to itself, such a model pays to write each whole prompt to the cache, where nothing reads it.
    const { shared, item } = role.writePrompt(request)
    const prompt_cache_breakpoint = isWorthCaching(role.system + shared) ? ({ mode: 'explicit' } as const) : undefined
    return {
      ...body,
      prompt_cache_options: { mode: 'explicit' },
      messages: [
        { role: 'system', content: role.system },
        {
          role: 'user',
          content: [
            { type: 'text', text: `${shared}\n\n`, prompt_cache_breakpoint },
            { type: 'text', text: item },
          ],
        },
      ],
    }
  },

  readReply: readChatReply,
}

/** GPT-5.6 and later take cache breakpoints. Earlier models cache any shared prefix unasked, at no charge. */
function hasExplicitCaching(model: string): boolean {
  const [, major = 0, minor = 0] = /^gpt-(\d+)(?:\.(\d+))?/.exec(model)?.map(Number) ?? []
  return major > 5 || (major === 5 && minor >= 6)
}

/** An address with a path is the root itself, as in OpenAI's SDK. A bare host gets `usualPath`. */
export function findChatRoot(address: string, usualPath: string): string {
  const root = address.replace(/\/chat\/completions$/, '')
  return root === new URL(root).origin ? root + usualPath : root
}

/** The part of a chat completion's request that OpenAI, Azure and OpenRouter have in common. */
export interface ChatBody {
  model: string
  messages: [{ role: 'system'; content: string }, { role: 'user'; content: string }]
  response_format: { type: 'json_schema'; json_schema: { name: string; strict: true; schema: Record<string, unknown> } }
}

export function buildChatBody(request: Request, model: string, role: Role): ChatBody {
  return {
    model,
    messages: [
      { role: 'system', content: role.system },
      { role: 'user', content: joinPrompt(role.writePrompt(request)) },
    ],
    response_format: {
      type: 'json_schema',
      json_schema: { name: 'answers', strict: true, schema: role.buildSchema(request.questions) },
    },
  }
}

/** `dollars` is the call's price, where the service states it. */
export function readChatReply(
  json: unknown,
  { questions }: Request,
  model: string,
  role = REASONER,
  dollars?: number,
): Reply {
  const { choices, model: answering } = receive<ChatCompletion>(json)
  const { message, finish_reason: stop } = choices?.[0] ?? {}
  const billed = {
    model: readModelName(answering, model),
    ...readChatTokens(json),
    dollars,
  }
  return buildBilledReply(billed, () => {
    if (message?.refusal || stop === 'content_filter') throw makeRefusalError()
    if (stop === 'length') throw new CutOffError()
    if (stop && stop !== 'stop') throw makeEarlyStopError(stop)
    return role.parse(message?.content, questions)
  })
}
