import { keepCapture } from '../../datasets/logs/captures.ts'
import { redactor } from '../../policy/redaction.ts'
import { createPlaceFinder } from '../../stages/item/place.ts'
import { redactValue } from '../../stages/redact.ts'
import { removeFileContents, touchesSecret, WITHHELD_FILE } from '../../stages/state/builders/secret-files.ts'
import { removeSecretLines } from '../../stages/state/builders/secret-lines.ts'
import { mapStrings } from '../../util/clip.ts'
import { type Fields, isFields } from '../../util/fields.ts'
import type { Occasion } from './occasion.ts'

const LARGEST_CAPTURE = 256 * 1024

/** Keeps a payload in its own shape, less its secrets and the contents of secret files. */
export function capture(occasion: Occasion): void {
  const { policy, setting } = occasion
  if (JSON.stringify(occasion.payload).length > LARGEST_CAPTURE) {
    occasion.logCheck('capture', { status: 'skipped', because: 'the payload is over 256 KiB' })
    return
  }
  const payload = redactValue(occasion.payload, redactor(policy.set.redact)) as Fields
  const { tool_name: tool, tool_input: input } = payload
  if (typeof tool === 'string' && isFields(input)) {
    const [place, tables] = [createPlaceFinder()(payload.cwd), policy.set.gate.shell]
    const call = { tool, input, place }
    const secret = touchesSecret(call, tables)
    if (secret) payload.tool_input = removeFileContents(call, tables)
    for (const key of ['tool_response', 'error'])
      payload[key] = mapStrings(payload[key], (text) =>
        secret ? WITHHELD_FILE : removeSecretLines(text, call, tables),
      )
  }
  keepCapture(setting.home, payload)
}
