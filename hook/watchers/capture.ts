import { keepCapture } from '../../datasets/logs/captures.ts'
import { redactor } from '../../policy/redaction.ts'
import { placeFinder } from '../../stages/item/place.ts'
import { redactValue } from '../../stages/redact.ts'
import { touchesSecret, WITHHELD, withoutContents } from '../../stages/state/builders/secret-files.ts'
import { withoutSecretLines } from '../../stages/state/builders/secret-lines.ts'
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
    const [place, tables] = [placeFinder()(payload.cwd), policy.set.gate.shell]
    const call = { tool, input, place }
    const secret = touchesSecret(call, tables)
    if (secret) payload.tool_input = withoutContents(call, tables)
    for (const key of ['tool_response', 'error'])
      payload[key] = mapStrings(payload[key], (text) => (secret ? WITHHELD : withoutSecretLines(text, call, tables)))
  }
  keepCapture(setting.home, payload)
}
