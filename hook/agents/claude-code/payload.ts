import { isTypedByUser } from '../../../datasets/logs/typed-prompts.ts'
import type { EventKind } from '../../../policy/hooks.ts'
import { asText } from '../../../util/clip.ts'
import { type Fields, isEmpty, isFields } from '../../../util/fields.ts'
import type { Input } from '../../io.ts'
import type { Agent, AgentEvent, ToolActivity } from '../../types.ts'

const EVENT_NAMES: Partial<Record<EventKind, string>> = {
  'session-start': 'SessionStart',
  prompt: 'UserPromptSubmit',
  'before-tool': 'PreToolUse',
  'after-tool': 'PostToolUse',
  'tool-failure': 'PostToolUseFailure',
  'turn-end': 'Stop',
  'subagent-end': 'SubagentStop',
}
const DEEPEST_PART = 4

export const PAYLOAD_KEYS: Agent['keys'] = {
  cwd: 'cwd',
  toolName: 'tool_name',
  toolInput: 'tool_input',
  toolResults: ['tool_response', 'error'],
  identity: [
    'hook_event_name',
    'cwd',
    'tool_name',
    'tool_input',
    'tool_response',
    'error',
    'prompt',
    'last_assistant_message',
  ],
}

export function readEvent(input: Input, kind?: EventKind): AgentEvent {
  const { payload = {} } = input
  const name = (kind && EVENT_NAMES[kind]) ?? String(payload.hook_event_name ?? '')
  const typedText = typeof payload.prompt === 'string' && isTypedByUser(payload.prompt) ? payload.prompt : undefined
  return {
    agent: 'claude-code',
    kind: findKind(name),
    name,
    payload,
    fault: input.payload ? undefined : input.fault,
    cwd: payload.cwd,
    permissionMode: payload.permission_mode,
    session: {
      id: payload.session_id,
      transcriptPath: payload.transcript_path,
      isResumed: payload.source === 'compact' || payload.source === 'resume',
    },
    subagent: { id: asText(payload.agent_id), type: payload.agent_type },
    prompt: { id: payload.prompt_id, typedText, isCommand: Boolean(typedText?.trimStart().startsWith('/')) },
    tool: readTool(payload),
    turnEnd: {
      message: payload.last_assistant_message,
      wasSentBack: Boolean(payload.stop_hook_active),
      hasBackgroundWork: !isEmpty(payload.background_tasks) || !isEmpty(payload.session_crons),
    },
  }
}

function findKind(name: string): EventKind | undefined {
  if (name === '') return undefined
  const kinds = Object.keys(EVENT_NAMES) as EventKind[]
  return kinds.find((kind) => EVENT_NAMES[kind] === name) ?? 'other'
}

function readTool(payload: Fields): ToolActivity {
  const { tool_name: name, tool_response: response } = payload
  // The notice that a subagent has been launched has another status.
  const isReport = (name === 'Agent' || name === 'Task') && isFields(response) && response.status === 'completed'
  return {
    id: payload.tool_use_id,
    name,
    input: payload.tool_input,
    output: response === undefined ? undefined : flattenResponse(response),
    error: payload.error,
    wasInterrupted: Boolean(payload.is_interrupt),
    finishedSubagent: isReport
      ? { id: asText(response.agentId), cwd: asText(response.worktreePath ?? payload.cwd) }
      : undefined,
  }
}

/** Lists the parts of a tool's response that Claude reads. */
function flattenResponse(response: unknown, depth = 0): unknown[] {
  const parts = depth < DEEPEST_PART ? splitResponse(response) : undefined
  return parts ? parts.flatMap((part) => flattenResponse(part, depth + 1)) : [response]
}

function splitResponse(response: unknown): unknown[] | undefined {
  if (Array.isArray(response)) return response
  if (!isFields(response)) return undefined
  if ('stdout' in response) return [response.stdout, response.stderr]
  if (response.type === 'text') return [isFields(response.file) ? response.file.content : response.text]
  // The other fields of Grep's response, and of a subagent's, only repeat the call.
  return 'content' in response && ('numFiles' in response || 'agentId' in response) ? [response.content] : undefined
}
