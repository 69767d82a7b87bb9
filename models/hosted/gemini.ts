import type { Content, FinishReason, GenerateContentResponse, GenerationConfig } from '@google/genai'
import { CutOffError } from '../backend.ts'
import { readTokenCount } from '../http/client.ts'
import { joinPrompt } from '../reasoners/prompt.ts'
import { buildBilledReply } from '../reasoners/reply.ts'
import type { Dialect } from './dialect.ts'
import { addTokenCounts, makeEarlyStopError, makeRefusalError, readModelName, receive } from './reply.ts'
import { REASONER } from './roles.ts'

/** The SDK has no type for the whole request as it is sent, only for these parts. */
interface GenerateContentBody {
  systemInstruction: Content
  contents: Content[]
  generationConfig: GenerationConfig
}

const REFUSALS: `${FinishReason}`[] = ['SAFETY', 'RECITATION', 'BLOCKLIST', 'PROHIBITED_CONTENT', 'SPII']

/** Gemini caches a long shared prefix unasked, so its requests have no marker. */
export const GEMINI: Dialect<GenerateContentBody> = {
  name: 'gemini',
  pricedBy: 'google',
  keyVariables: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  addressVariable: 'GOOGLE_GEMINI_BASE_URL',
  defaultAddress: 'https://generativelanguage.googleapis.com',
  findRoot: (address) => (/\/v1(alpha|beta)?$/.test(address) ? address : `${address}/v1beta`),
  buildPath: (model) => `/models/${encodeURIComponent(model.replace(/^models\//, ''))}:generateContent`,
  outputCapFields: ['generationConfig.maxOutputTokens'],
  buildHeaders: (key) => ({ 'x-goog-api-key': key }),

  buildBody: (request, _, role = REASONER) => ({
    systemInstruction: { parts: [{ text: role.system }] },
    contents: [{ role: 'user', parts: [{ text: joinPrompt(role.writePrompt(request)) }] }],
    generationConfig: { responseMimeType: 'application/json', responseJsonSchema: role.buildSchema(request.questions) },
  }),

  readReply(json, { questions }, model, role = REASONER) {
    const { candidates, promptFeedback, usageMetadata: usage, modelVersion } = receive<GenerateContentResponse>(json)
    const { content, finishReason } = candidates?.[0] ?? {}
    const stop: `${FinishReason}` | undefined = finishReason
    const billed = {
      model: readModelName(modelVersion, model),
      inputTokens: readTokenCount(usage?.promptTokenCount),
      outputTokens: addTokenCounts(usage?.candidatesTokenCount, usage?.thoughtsTokenCount),
      cacheReadTokens: readTokenCount(usage?.cachedContentTokenCount),
    }
    return buildBilledReply(billed, () => {
      if (promptFeedback?.blockReason || (stop && REFUSALS.includes(stop))) throw makeRefusalError()
      if (stop === 'MAX_TOKENS') throw new CutOffError()
      if (stop && stop !== 'STOP') throw makeEarlyStopError(stop)
      const parts = Array.isArray(content?.parts) ? content.parts : []
      return role.parse(parts.map((part) => (part?.thought ? '' : part?.text)).join(''), questions)
    })
  },
}
