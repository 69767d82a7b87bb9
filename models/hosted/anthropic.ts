import type { Message, MessageCreateParamsNonStreaming } from '@anthropic-ai/sdk/resources/messages'
import { CutOffError, TooLongError } from '../backend.ts'
import { openAnthropicBatches } from '../batches/anthropic.ts'
import { readTokenCount } from '../http/client.ts'
import { buildBilledReply } from '../reasoners/reply.ts'
import { type Dialect, isWorthCaching } from './dialect.ts'
import { addTokenCounts, makeEarlyStopError, makeRefusalError, readModelName, receive } from './reply.ts'
import { REASONER } from './roles.ts'

const API_VERSION = '2026-10-21'
/** The API requires a cap, and thinking counts against it. */
const MAX_OUTPUT_TOKENS = 16_000

export const ANTHROPIC: Dialect<MessageCreateParamsNonStreaming> = {
  name: 'anthropic',
  pricedBy: 'anthropic',
  keyVariables: ['ANTHROPIC_API_KEY'],
  addressVariable: 'ANTHROPIC_BASE_URL',
  defaultAddress: 'https://api.anthropic.com',
  findRoot: (address) => `${address.replace(/\/v1(\/messages)?$/, '')}/v1`,
  buildPath: () => '/messages',
  outputCapFields: ['max_tokens'],
  buildHeaders: (key) => ({ 'x-api-key': key, 'anthropic-version': API_VERSION }),
  openBatchApi: openAnthropicBatches,

  buildBody(request, model, role = REASONER) {
    const { shared, item } = role.writePrompt(request)
    // A marker on the whole request would pay to write each item to the cache, where nothing reads it.
    const cache_control = isWorthCaching(role.system + shared) ? ({ type: 'ephemeral' } as const) : undefined
    return {
      model,
      max_tokens: MAX_OUTPUT_TOKENS,
      system: role.system,
      messages: [
        {
          role: 'user',
          content: [
            { type: 'text', text: `${shared}\n\n`, cache_control },
            { type: 'text', text: item },
          ],
        },
      ],
      output_config: { format: { type: 'json_schema', schema: role.buildSchema(request.questions) } },
    }
  },

  readReply(json, { questions }, model, role = REASONER) {
    const { content, stop_reason: stop, usage, model: answering } = receive<Message>(json)
    const billed = {
      model: readModelName(answering, model),
      inputTokens: addTokenCounts(
        usage?.input_tokens,
        usage?.cache_read_input_tokens,
        usage?.cache_creation_input_tokens,
      ),
      outputTokens: readTokenCount(usage?.output_tokens),
      cacheReadTokens: readTokenCount(usage?.cache_read_input_tokens),
      cacheWriteTokens: readTokenCount(usage?.cache_creation_input_tokens),
    }
    return buildBilledReply(billed, () => {
      if (stop === 'refusal') throw makeRefusalError()
      if (stop === 'max_tokens') throw new CutOffError()
      if (stop === 'model_context_window_exceeded') throw new TooLongError('the item left no room for a reply')
      if (stop && stop !== 'end_turn' && stop !== 'stop_sequence') throw makeEarlyStopError(stop)
      const blocks = Array.isArray(content) ? content : []
      return role.parse(blocks.map((block) => (block?.type === 'text' ? block.text : '')).join(''), questions)
    })
  },
}
