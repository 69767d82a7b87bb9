// The judges that are reached over HTTP. A batch and a hook give them different transports.

import type { Question } from '../../policy/types.ts'
import type { Backend } from '../backend.ts'
import type { ClientOptions } from '../http/client.ts'
import {
  chatEndpoint,
  compatibleEndpoint,
  type Endpoint,
  localEndpoint,
  openRouterEndpoint,
  readExtraBody,
  typesafeEndpoint,
} from '../http/endpoints.ts'
import { findService } from '../http/hosts.ts'
import { createChatJudge } from './chat.ts'
import { jev } from './jev.ts'

export interface Server {
  endpoint(env: NodeJS.ProcessEnv, url: string): Endpoint
  client(options: ClientOptions, env: NodeJS.ProcessEnv): Backend
  needsKey?: true
  /** When a batch checks that the server refuses a request with no key: always, or only when it is `strict`. */
  checksKey?: 'always' | 'strict'
}

const LOCAL_CONCURRENCY = 4

export const TYPESAFE: Server = { endpoint: typesafeEndpoint, client: jev, needsKey: true }

export const JEV_COMPATIBLE: Server = {
  endpoint: (env, url) => compatibleEndpoint(url, env),
  client: jev,
  checksKey: 'strict',
}

export const OPENROUTER_JEV: Server = {
  endpoint: openRouterEndpoint,
  client: (options) => jev({ ...options, model: options.model ?? '~typesafe/jev-latest', reword: withBothCriteria }),
  needsKey: true,
}

export const LOCAL_CHAT: Server = {
  endpoint: localEndpoint,
  checksKey: 'always',
  client(options, env) {
    const concurrency = Number(env.BOUNCER_LOCAL_CONCURRENCY || LOCAL_CONCURRENCY)
    if (!Number.isInteger(concurrency) || concurrency < 1)
      throw new Error('BOUNCER_LOCAL_CONCURRENCY must be 1 or more')
    return createChatJudge({
      ...options,
      model: options.model || env.BOUNCER_LOCAL_MODEL || 'local',
      concurrency,
      extraBody: readExtraBody(env, 'BOUNCER_LOCAL_EXTRA_BODY'),
      pricedBy: findService(options.url) ?? 'free',
    })
  },
}

export const CHAT_COMPATIBLE: Server = {
  endpoint: (env, url) => chatEndpoint(url, env),
  client(options, env) {
    const model = options.model || env.BOUNCER_CHAT_MODEL
    if (!model && findService(options.url) === 'openai')
      throw new Error('name a model with --model or BOUNCER_CHAT_MODEL')
    return createChatJudge({
      ...options,
      model: model || 'local',
      pricedBy: findService(options.url),
      extraBody: readExtraBody(env, 'BOUNCER_CHAT_EXTRA_BODY'),
    })
  },
}

/** OpenRouter refuses a yes/no question that describes only one side. */
function withBothCriteria(question: Question): Question {
  if (question.type !== 'noul' || !question.criteria) return question
  const { true: yes = 'Otherwise.', false: no = 'Otherwise.' } = question.criteria
  return { ...question, criteria: { true: yes, false: no } }
}
