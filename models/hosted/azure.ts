import type { ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions'
import type { Dialect } from './dialect.ts'
import { buildChatBody, readChatReply } from './openai.ts'
import { REASONER } from './roles.ts'

/** Azure OpenAI's v1 API, where the model is a deployment's name. */
export const AZURE: Dialect<ChatCompletionCreateParamsNonStreaming> = {
  name: 'azure',
  pricedBy: 'azure',
  keyVariables: ['AZURE_OPENAI_API_KEY'],
  addressVariable: 'AZURE_OPENAI_ENDPOINT',
  // The portal shows a deployment's older URL, whose version the v1 API does not need.
  tidyAddress: (written) => written.replace(/\?api-version=[\w.-]*$/, ''),
  findRoot(address) {
    const { origin, pathname } = new URL(address)
    const path = pathname.replace(/\/chat\/completions$/, '')
    return origin + (path.endsWith('/v1') ? path : `${path.replace(/\/(openai(\/deployments\/.*)?)?$/, '')}/openai/v1`)
  },
  buildPath: () => '/chat/completions',
  outputCapFields: ['max_completion_tokens', 'max_tokens'],
  buildHeaders: (key) => ({ 'api-key': key }),
  buildBody: (request, model, role = REASONER) => ({ ...buildChatBody(request, model, role), store: false }),
  readReply: readChatReply,
}
