// What the adapters share whose agents send only one event: a tool call that is about to run.
import { type Fields, isFields } from '../../util/fields.ts'
import type { Input } from '../io.ts'
import type { AgentEvent, ToolCall } from '../types.ts'

/** These agents have no slash command for it, so the user types it in a terminal. */
export const ALLOW_COMMAND = 'bouncer allow'

export interface ToolEventParts extends Pick<AgentEvent, 'agent' | 'name' | 'cwd' | 'project' | 'parentCallId'> {
  sessionId: unknown
  transcriptPath?: unknown
  callId?: unknown
  permissionMode?: unknown
  /** What the tool does, as the gate's own tools would do it. */
  steps: ToolCall[]
}

export function createToolEvent(input: Input, parts: ToolEventParts): AgentEvent {
  const { sessionId, transcriptPath, callId, permissionMode, ...rest } = parts
  return {
    ...rest,
    kind: 'before-tool',
    payload: input.payload ?? {},
    fault: input.payload ? undefined : input.fault,
    permissionMode,
    session: { id: sessionId, transcriptPath, isResumed: false },
    subagent: { id: '', type: undefined },
    prompt: { id: undefined, isCommand: false },
    tool: { id: callId, name: parts.steps[0]?.name, input: parts.steps[0]?.input, wasInterrupted: false },
    turnEnd: { message: undefined, wasSentBack: false, hasBackgroundWork: false },
  }
}

/** By an agent's name for a tool, the gate's calls that do the same. */
export type ToolTable = Record<string, (input: Fields) => ToolCall[]>

/** A tool that the table lacks, such as an MCP server's, keeps its name and input. */
export function translateTool(table: ToolTable, name: unknown, input: unknown): ToolCall[] {
  const translate = typeof name === 'string' && Object.hasOwn(table, name) ? table[name] : undefined
  const steps = translate?.(isFields(input) ? input : {}) ?? []
  return steps.length > 0 ? steps : [{ name, input }]
}
