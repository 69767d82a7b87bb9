import type { Input } from '../../io.ts'
import type { Advice, Agent, AgentEvent } from '../../types.ts'
import { PAYLOAD_KEYS } from '../claude-code/payload.ts'
import { formatReply as formatClaudeReply } from '../claude-code/reply.ts'
import { readPatch } from '../patch.ts'
import { ALLOW_COMMAND, createToolEvent, type ToolTable, translateTool } from '../tool-event.ts'

export const CODEX: Agent = { readEvent, formatReply, allowCommand: ALLOW_COMMAND, cannotAsk: true, keys: PAYLOAD_KEYS }

const TOOLS: ToolTable = {
  // Codex calls every shell Bash, and on Windows it runs PowerShell.
  Bash: (input) => [{ name: process.platform === 'win32' ? 'PowerShell' : 'Bash', input }],
  apply_patch: ({ command }) => readPatch(command),
}

function readEvent(input: Input): AgentEvent {
  const { payload = {} } = input
  return createToolEvent(input, {
    agent: 'codex',
    name: 'PreToolUse',
    cwd: payload.cwd,
    // `cwd` is the call's own folder, which may be anywhere. Codex starts its hooks in the project's.
    project: process.cwd(),
    sessionId: payload.session_id,
    transcriptPath: payload.transcript_path,
    callId: payload.tool_use_id,
    parentCallId: payload.parent_tool_use_id,
    permissionMode: payload.permission_mode,
    steps: translateTool(TOOLS, payload.tool_name, payload.tool_input),
  })
}

/** Codex takes Claude Code's form, but counts any decision other than `deny` as a failed hook. */
function formatReply({ permission, message }: Advice, event: AgentEvent): object | undefined {
  return formatClaudeReply({ permission: permission?.verdict === 'deny' ? permission : undefined, message }, event)
}
