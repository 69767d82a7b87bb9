import { fieldOf } from '../fields.ts'
import { placeFinder } from '../place.ts'
import { asList, asText, clip, mapStrings } from './clip.ts'
import type { Build } from './index.ts'
import { toolUse } from './tool-use.ts'

export const KEPT_PROMPTS = 8
/** In characters. Together they fit one request. */
export const LONGEST_PROMPT = 4000
const LONGEST_EARLIER_PROMPT = 800
const LONGEST_CONTENTS = 1500
const CONTENTS = /^(?:contents?|(?:old|new)_(?:string|source|text))$/

/** What the user asked for, and the call. Nothing else of an item gets through, so the agent cannot plead its case. */
export const intent: Build = (data, tables) => {
  const field = (name: string): unknown => fieldOf(data, name)
  const cwd = field('cwd')
  const use = toolUse({ name: field('tool_name'), input: field('tool_input') }, placeFinder()(cwd), tables)
  const prompts = asList(field('user_messages')).slice(-KEPT_PROMPTS).map(asText)
  const tool_input = mapStrings(use.input, (text, key) => (CONTENTS.test(key) ? clip(text, LONGEST_CONTENTS) : text))
  return {
    fields: {
      user_messages: prompts.map((text, at) =>
        clip(text, at === prompts.length - 1 ? LONGEST_PROMPT : LONGEST_EARLIER_PROMPT),
      ),
      requested_tool_call: { tool_name: use.name, tool_input },
      trusted_working_directory: cwd,
    },
    lacks: use.withheld ? "a secret file's contents were withheld" : undefined,
  }
}
