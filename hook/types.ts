// The hooks' contract with a coding agent: one event comes in, and one piece of advice goes out.
import type { EventKind } from '../policy/hooks.ts'
import type { Fields } from '../util/fields.ts'
import type { Input } from './io.ts'

/** The adapter for one coding agent. Only it knows that agent's payloads and replies. */
export interface Agent {
  /** Never throws. `kind` is given when the command serves only one kind of event. */
  readEvent(input: Input, kind?: EventKind): AgentEvent
  /** Gives the JSON to print, or nothing when the advice is empty. */
  formatReply(advice: Advice, event: AgentEvent): object | undefined
  /** What the user types to waive a stop. */
  allowCommand: string
  /** The agent has no dependable way to ask the user, so a call that the gate asks about is denied. */
  cannotAsk?: boolean
  /** The payload's own keys, for captures and for error messages. */
  keys: {
    cwd: string
    toolName: string
    toolInput: string
    /** Those that can hold what a tool printed. */
    toolResults: string[]
    /** Those whose values are the same when an event recurs in another conversation. */
    identity: string[]
  }
}

/** Something that an agent is about to do or has done. Nothing here is redacted, and the stages validate what is `unknown`. */
export interface AgentEvent {
  /** The agent's name, as `--agent` takes it. */
  agent: string
  /** Absent when the input names no event. */
  kind?: EventKind
  /** The agent's own name for the event, which is logged. */
  name: string
  /** The input as it came. Only `capture` reads it. */
  payload: Fields
  /** Why the input could not be read. */
  fault?: string
  cwd: unknown
  /** The folder that the agent was started in, whose policy holds wherever the call runs. */
  project?: string
  permissionMode: unknown
  session: { id: unknown; transcriptPath: unknown; isResumed: boolean }
  /** The subagent that acts. Its id is empty for the main agent. */
  subagent: { id: string; type: unknown }
  prompt: { id: unknown; typedText?: string; isCommand: boolean }
  tool: ToolActivity
  /** Every call that the tool's work amounts to, where the agent's tools are not the gate's. `tool` is the first. */
  steps?: ToolCall[]
  /** The id of the call that makes this one. */
  parentCallId?: unknown
  turnEnd: {
    message: unknown
    /** A hook has already sent the agent back to work in this turn. */
    wasSentBack: boolean
    hasBackgroundWork: boolean
  }
}

/** A tool call, under the tool names and input keys that policies use, such as `Bash` and `command`. */
export interface ToolCall {
  name: unknown
  input: unknown
  /** Its folder, if that is not the event's. */
  cwd?: unknown
}

/** A tool call and what came of it. */
export interface ToolActivity extends ToolCall {
  id: unknown
  /** The parts of the result that the model reads. Absent until the tool has run. */
  output?: unknown[]
  error?: unknown
  wasInterrupted: boolean
  /** Present when the output is the report of a subagent that has finished. */
  finishedSubagent?: { id: string; cwd: string }
}

export type Permission = 'allow' | 'ask' | 'deny'

/** What the hooks make of an event. Empty advice leaves the agent's normal flow. */
export interface Advice {
  /** Whether a tool call may run. */
  permission?: { verdict: Permission; reason: string }
  /** A note for the model. */
  context?: string
  /** Why the model must go back to work that it has done. */
  objection?: string
  /** A message for the user alone. */
  message?: string
}
