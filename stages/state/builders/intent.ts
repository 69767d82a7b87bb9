import { asList, asText, clip } from '../../../util/clip.ts'
import { getField } from '../../../util/fields.ts'
import { createPlaceFinder } from '../../item/place.ts'
import type { StateBuilder } from './index.ts'
import { limitToolUse, readToolUse } from './tool-use.ts'

export const KEPT_PROMPTS = 8
/** The prompts' limits, in characters, let all of them fit beside each part of a long call. */
export const LONGEST_PROMPT = 4000
const LONGEST_EARLIER_PROMPT = 500

const shortenPrompts = (prompts: string[]): string[] =>
  prompts.map((text, at) => clip(text, at === prompts.length - 1 ? LONGEST_PROMPT : LONGEST_EARLIER_PROMPT))

export const arePromptsWhole = (prompts: string[]): boolean =>
  shortenPrompts(prompts).every((text) => !text.includes('[CUT]'))

/** Describes what the user asked for, and the call. The agent's own words are left out, so they cannot sway the judge. */
export const buildIntentState: StateBuilder = (data, tables) => {
  const field = (name: string): unknown => getField(data, name)
  const cwd = field('cwd')
  const { use, lacks } = limitToolUse(
    readToolUse({ name: field('tool_name'), input: field('tool_input') }, createPlaceFinder()(cwd), tables),
  )
  const prompts = asList(field('user_messages')).slice(-KEPT_PROMPTS).map(asText)
  return {
    fields: {
      user_messages: shortenPrompts(prompts),
      requested_tool_call: { tool_name: use.name, tool_input: use.input },
      trusted_working_directory: cwd,
    },
    lacks,
  }
}
