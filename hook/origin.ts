import type { Origin } from '../datasets/logs/decisions.ts'
import { redactor } from '../policy/redaction.ts'
import type { QuestionSet } from '../policy/types.ts'
import type { AgentEvent } from './types.ts'

const LONGEST_NAME = 1024

/** Says where an event came from, redacted and under the log's keys. */
export function describeOrigin(event: AgentEvent, set: QuestionSet): Origin {
  const redact = redactor(set.redact)
  const clean = (value: unknown): string | undefined =>
    typeof value === 'string' ? redact(value).slice(0, LONGEST_NAME) : undefined
  return {
    agent: event.agent,
    session_id: clean(event.session.id),
    tool_use_id: clean(event.tool.id),
    tool: clean(event.tool.name),
    permission_mode: clean(event.permissionMode),
    agent_type: clean(event.subagent.type),
    cwd: clean(event.cwd),
  }
}
