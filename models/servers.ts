import type { Question } from '../policy/types.ts'
import { type Fields, isFields } from '../util/fields.ts'
import type { Backend } from './backend.ts'
import type { ClientOptions } from './http/client.ts'
import {
  chatEndpoint,
  compatibleEndpoint,
  type Endpoint,
  localEndpoint,
  OPENAI,
  openRouterEndpoint,
  typesafeEndpoint,
} from './http/endpoints.ts'
import { chat } from './judges/chat.ts'
import { jev } from './judges/jev.ts'

export interface Server {
  endpoint(env: NodeJS.ProcessEnv, url: string): Endpoint
  client(options: ClientOptions, env: NodeJS.ProcessEnv): Backend
  needsKey?: true
}

const LOCAL_CONCURRENCY = 4

/** The backends that are reached over HTTP, for the hook and for a batch alike. */
export const SERVERS: Record<string, Server> = {
  jev: { endpoint: typesafeEndpoint, client: jev, needsKey: true },
  'jev@<url>': { endpoint: (env, url) => compatibleEndpoint(url, env), client: jev },
  openrouter: {
    endpoint: openRouterEndpoint,
    client: (options) => jev({ ...options, model: options.model ?? '~typesafe/jev-latest', reword: withBothCriteria }),
    needsKey: true,
  },
  local: {
    endpoint: localEndpoint,
    client(options, env) {
      const concurrency = Number(env.BOUNCER_LOCAL_CONCURRENCY || LOCAL_CONCURRENCY)
      if (!Number.isInteger(concurrency) || concurrency < 1)
        throw new Error('BOUNCER_LOCAL_CONCURRENCY must be 1 or more')
      return chat({ ...options, model: options.model || env.BOUNCER_LOCAL_MODEL || 'local', concurrency })
    },
  },
  'chat@<url>': {
    endpoint: (env, url) => chatEndpoint(url, env),
    client(options, env) {
      const model = options.model || env.BOUNCER_CHAT_MODEL
      if (!model && options.url.origin === OPENAI) throw new Error('name a model with --model or BOUNCER_CHAT_MODEL')
      return chat({ ...options, model: model || 'local', extraBody: extraBodyOf(env, 'BOUNCER_CHAT_EXTRA_BODY') })
    },
  },
}

/** `kind` is a key of `SERVERS` or another backend's name. It never holds the URL, which could hold a secret. */
export function parseBackend(name: string): { kind: string; url: string; server?: Server } {
  const at = name.indexOf('@')
  const kind = at < 0 ? name : `${name.slice(0, at)}@<url>`
  return { kind, url: name.slice(at + 1), server: Object.hasOwn(SERVERS, kind) ? SERVERS[kind] : undefined }
}

/** OpenRouter refuses a yes/no question that describes only one side. */
function withBothCriteria(question: Question): Question {
  if (question.type !== 'noul' || !question.criteria) return question
  const { true: yes = 'Otherwise.', false: no = 'Otherwise.' } = question.criteria
  return { ...question, criteria: { true: yes, false: no } }
}

export function extraBodyOf(env: NodeJS.ProcessEnv, variable: string): Fields | undefined {
  const text = env[variable]
  try {
    const body = text ? JSON.parse(text) : undefined
    if (body === undefined || isFields(body)) return body
  } catch {}
  throw new Error(`${variable} must be a JSON object`)
}
