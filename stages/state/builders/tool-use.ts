import { ItemError } from '../../../models/fault.ts'
import { type Call, getCommandLine } from '../../../policy/gate/call.ts'
import type { ShellTables } from '../../../policy/gate/types.ts'
import type { Place } from '../../../policy/shell/types.ts'
import { asText, clip, mapStrings } from '../../../util/clip.ts'
import { getField, isFields, parseIfJson } from '../../../util/fields.ts'
import { quickHash } from '../../../util/fingerprint.ts'
import { removeFileContents, touchesSecret, WITHHELD_FILE } from './secret-files.ts'
import { removeSecretLines } from './secret-lines.ts'

/** A tool call and what came of it, with no secret file's contents. */
export interface ToolUse {
  name: string
  input: unknown
  output?: string
  is_error?: boolean
  /** Hashes of the whole input and output, so that clipped copies can still be compared. */
  digests: { input: string; output?: string }
  withheld?: boolean
}

/** Times, durations and memory addresses. Outputs that differ only in these count as the same. */
const NOISE =
  /\b\d[\d.]{0,20} ?(?:[mµn]?s|sec|seconds?)\b|\d\d:\d\d:\d\d[\d._]{0,12}|\b0x[\da-f]{9,16}\b|\bduration_ms:? [\d.]{1,20}/gi

export function readToolUse(given: unknown, place: Place, tables: ShellTables): ToolUse {
  const use = parseIfJson(given)
  const name = isFields(use) && getField(use, 'name')
  if (!isFields(use) || typeof name !== 'string') throw new ItemError('bad_item', 'a tool call needs a "name"')
  // A call that already has digests was read by this function in an earlier hook.
  if (isFields(use.digests)) return use as unknown as ToolUse
  const written = parseIfJson(use.input ?? {})
  const call: Call = { tool: name, input: isFields(written) ? written : { value: written }, place }
  const command = getCommandLine(call)
  // A shell's or a subagent's description is the agent's own prose, which it rewords on each try, so it is dropped.
  const { description: _, timeout: __, ...essential } = call.input
  if (command !== undefined || /^(?:Agent|Task)$/.test(name)) call.input = essential
  const whole = use.output === undefined ? undefined : asText(use.output)
  const digests = {
    input: quickHash(JSON.stringify([name, Object.entries(call.input).sort(([a], [b]) => (a < b ? -1 : 1))])),
    output: whole === undefined ? undefined : quickHash(command === undefined ? whole : whole.replace(NOISE, '')),
  }
  const secret = touchesSecret(call, tables)
  const input = secret ? removeFileContents(call, tables) : call.input
  const output = whole && (secret ? WITHHELD_FILE : removeSecretLines(whole, call, tables))
  const withheld = output !== whole || (secret && JSON.stringify(input).includes(WITHHELD_FILE))
  return {
    name,
    input,
    output,
    is_error: typeof use.is_error === 'boolean' ? use.is_error : undefined,
    digests,
    withheld,
  }
}

/** Cuts each input string and the output to these lengths. The output keeps more of its end, where a test run has its summary. */
export function shortenToolUse(use: ToolUse, input: number, output: number): ToolUse {
  const inputs = mapStrings(use.input, (text) => clip(text, input))
  const text = JSON.stringify(inputs)
  return {
    ...use,
    input: text.length > 4 * input ? clip(text, 4 * input) : inputs,
    output: use.output && clip(use.output, output, 1 / 3),
  }
}

/** Stands for an image's or a document's bytes. */
export const BINARY_MARK = '[BINARY]'
export const LONGEST_TEXT = 48_000

/** A call with its input and output each within what is judged, and why the judge will not see all of it. */
export function limitToolUse(use: ToolUse): { use: ToolUse; lacks?: string } {
  const input = asText(use.input)
  const { output = '' } = use
  const lacks = {
    "a secret file's contents were withheld": use.withheld,
    'the call was too long to be judged whole': input.length > LONGEST_TEXT || output.length > LONGEST_TEXT,
    // Any text can stand between a key's first and last lines.
    'a redacted private key may hide other text': `${input}${output}`.includes('[REDACTED:private-key]'),
    'the output is not all text': output.includes(BINARY_MARK),
  }
  return {
    use: {
      ...use,
      input: input.length > LONGEST_TEXT ? clip(input, LONGEST_TEXT) : use.input,
      output: use.output && clip(output, LONGEST_TEXT),
    },
    lacks: Object.entries(lacks).find(([, is]) => is)?.[0],
  }
}
