import type { Origin } from '../../../datasets/logs/decisions.ts'
import { redactor } from '../../../policy/redaction.ts'
import type { QuestionSet } from '../../../policy/types.ts'
import type { Entry } from '../../../stages/item/entry.ts'
import type { Fields } from '../../../util/fields.ts'
import type { Input } from '../../io.ts'
import type { Setting } from '../../policy.ts'

const LONGEST_NAME = 1024

export function originOf(payload: Fields, set: QuestionSet): Origin {
  const redact = redactor(set.redact)
  const text = (key: string): string | undefined =>
    typeof payload[key] === 'string' ? redact(payload[key]).slice(0, LONGEST_NAME) : undefined
  return {
    session_id: text('session_id'),
    tool_use_id: text('tool_use_id'),
    tool: text('tool_name'),
    permission_mode: text('permission_mode'),
    agent_type: text('agent_type'),
    cwd: text('cwd'),
  }
}

/** A PreToolUse payload as the line that `judge --set gate` would read. */
export function entryOf(given: Input, setting: Setting): Entry {
  const place = 'stdin'
  if (!given.payload) return { kind: 'broken', place, cause: given.fault }
  const { tool_use_id: id, tool_name: tool, tool_input: input, cwd, permission_mode, agent_type } = given.payload
  if (!tool) return { kind: 'broken', place, cause: `the hook's input has no "tool_name"` }
  return { kind: 'record', place, fields: { id, tool, input, cwd: cwd || setting.cwd, permission_mode, agent_type } }
}
