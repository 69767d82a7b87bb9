import { keepCapture } from '../../datasets/logs/captures.ts'
import { redactor } from '../../policy/redaction.ts'
import { createPlaceFinder } from '../../stages/item/place.ts'
import { redactValue } from '../../stages/redact.ts'
import { removeFileContents, touchesSecret, WITHHELD_FILE } from '../../stages/state/builders/secret-files.ts'
import { removeSecretLines } from '../../stages/state/builders/secret-lines.ts'
import { mapStrings } from '../../util/clip.ts'
import { type Fields, isFields } from '../../util/fields.ts'
import type { WatchContext } from './types.ts'

const LARGEST_CAPTURE = 256 * 1024

/** Keeps a payload in the agent's own shape, less its secrets and the contents of secret files. */
export function capturePayload({ agent: { keys }, event, policy, setting, checker }: WatchContext): undefined {
  if (JSON.stringify(event.payload).length > LARGEST_CAPTURE)
    return checker.logCheck('capture', { status: 'skipped', because: 'the payload is over 256 KiB' })
  const payload = redactValue(event.payload, redactor(policy.set.redact)) as Fields
  const tool = payload[keys.toolName]
  const input = payload[keys.toolInput]
  if (typeof tool === 'string' && isFields(input)) {
    const tables = policy.set.gate.shell
    const call = { tool, input, place: createPlaceFinder()(payload[keys.cwd]) }
    const secret = touchesSecret(call, tables)
    if (secret) payload[keys.toolInput] = removeFileContents(call, tables)
    for (const key of keys.toolResults)
      payload[key] = mapStrings(payload[key], (text) =>
        secret ? WITHHELD_FILE : removeSecretLines(text, call, tables),
      )
  }
  keepCapture(setting.home, payload, keys.identity)
}
