import { digest } from '../../policy/fingerprint.ts'
import { type Call, commandOf } from '../../policy/gate/call.ts'
import type { ShellTables } from '../../policy/gate/types.ts'
import type { Place } from '../../policy/shell/types.ts'
import { fieldOf, isFields, unpacked } from '../fields.ts'
import { ItemError } from '../item.ts'
import { asText, clip, mapStrings } from './clip.ts'
import { touchesSecret, WITHHELD, withoutContents, withoutSecretLines } from './secret-files.ts'

/** A tool call and what came of it, with no secret file's contents. */
export interface ToolUse {
  name: string
  input: unknown
  output?: string
  is_error?: boolean
  /** Of the whole input and output, so that a clipped copy can still be compared. */
  digests: { input: string; output?: string }
  withheld?: boolean
}

/** Times, durations and ids, which differ between runs that tell nothing new. */
const NOISE =
  /\b\d[\d.]{0,20} ?(?:[mµn]?s|sec|seconds?)\b|\d\d:\d\d:\d\d[\d._]{0,12}|\b0x[\da-f]{6,16}\b|\bduration_ms:? [\d.]{1,20}/gi

export function toolUse(given: unknown, place: Place, tables: ShellTables): ToolUse {
  const use = unpacked(given)
  const name = isFields(use) && fieldOf(use, 'name')
  if (!isFields(use) || typeof name !== 'string') throw new ItemError('bad_item', 'a tool call needs a "name"')
  // One that was kept earlier has been through this.
  if (isFields(use.digests)) return use as unknown as ToolUse
  const written = unpacked(use.input ?? {})
  // A shell's description is the agent's own prose, and is reworded on each try.
  const call: Call = { tool: name, input: isFields(written) ? written : { value: written }, place }
  const command = commandOf(call)
  if (command !== undefined) call.input = { command }
  const whole = use.output === undefined ? undefined : asText(use.output)
  const digests = {
    input: digest(JSON.stringify([name, Object.entries(call.input).sort(([a], [b]) => (a < b ? -1 : 1))])),
    output: whole === undefined ? undefined : digest(whole.replace(NOISE, '')),
  }
  const secret = touchesSecret(call, tables)
  const input = secret ? withoutContents(call, tables) : call.input
  const output = whole && (secret ? WITHHELD : withoutSecretLines(whole, place, tables))
  const withheld = output !== whole || (secret && JSON.stringify(input).includes(WITHHELD))
  return {
    name,
    input,
    output,
    is_error: typeof use.is_error === 'boolean' ? use.is_error : undefined,
    digests,
    withheld,
  }
}

/** With each string cut short. An output keeps more of its end, where a test run has its summary. */
export function brief(use: ToolUse, input: number, output: number): ToolUse {
  const inputs = mapStrings(use.input, (text) => clip(text, input))
  const text = JSON.stringify(inputs)
  return {
    ...use,
    input: text.length > 4 * input ? clip(text, 4 * input) : inputs,
    output: use.output && clip(use.output, output, 1 / 3),
  }
}
