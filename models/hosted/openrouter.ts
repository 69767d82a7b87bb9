import type { ChatRequest$Outbound } from '@openrouter/sdk/models'
import { type Dialect, isWorthCaching } from './dialect.ts'
import { buildChatBody, findChatRoot, readChatReply } from './openai.ts'
import { receive } from './reply.ts'
import { REASONER } from './roles.ts'

interface Charges {
  usage: { cost: number; is_byok: boolean; cost_details: { upstream_inference_cost: number } }
}

export const OPENROUTER: Dialect<ChatRequest$Outbound> = {
  name: 'openrouter',
  pricedBy: 'openrouter',
  keyVariables: ['OPENROUTER_API_KEY'],
  addressVariable: 'OPENROUTER_BASE_URL',
  defaultAddress: 'https://openrouter.ai',
  findRoot: (address) => findChatRoot(address.replace(/(?<!\/)\/api$/, '/api/v1'), '/api/v1'),
  buildPath: () => '/chat/completions',
  outputCapFields: ['max_tokens', 'max_completion_tokens'],
  buildHeaders: (key) => ({ authorization: `Bearer ${key}` }),

  buildBody(request, model, role = REASONER) {
    const body: ChatRequest$Outbound = {
      ...buildChatBody(request, model, role),
      stream: false,
      // Otherwise the request may be routed to a host that ignores the schema.
      provider: { require_parameters: true },
      // Otherwise a model with a small window silently loses the middle of a long item.
      plugins: [{ id: 'context-compression', enabled: false }],
    }
    const { shared, item } = role.writePrompt(request)
    if (!/^~?anthropic\//.test(model) || !isWorthCaching(role.system + shared)) return body
    const content = [
      { type: 'text', text: `${shared}\n\n`, cache_control: { type: 'ephemeral' } },
      { type: 'text', text: item },
    ] as const
    return {
      ...body,
      messages: [
        { role: 'system', content: role.system },
        { role: 'user', content: [...content] },
      ],
    }
  },

  readReply: (json, request, model, role) => readChatReply(json, request, model, role, readDollars(json)),
}

/** With the user's own key for the host, `cost` is only OpenRouter's fee, and the host bills the rest. */
function readDollars(json: unknown): number | undefined {
  const { cost, is_byok, cost_details } = receive<Charges>(json).usage ?? {}
  const hostCost = is_byok ? (cost_details?.upstream_inference_cost ?? 0) : 0
  return typeof cost === 'number' && typeof hostCost === 'number' && cost >= 0 ? cost + hostCost : undefined
}
