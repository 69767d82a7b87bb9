import { parseIfJson } from '../../../util/fields.ts'
import type { Input } from '../../io.ts'
import type { Advice, Agent, AgentEvent } from '../../types.ts'
import { fitText } from '../claude-code/reply.ts'
import { readPatch } from '../patch.ts'
import { ALLOW_COMMAND, createToolEvent, type ToolTable, translateTool } from '../tool-event.ts'

export const COPILOT: Agent = {
  readEvent,
  formatReply,
  allowCommand: ALLOW_COMMAND,
  keys: { cwd: 'cwd', toolName: 'toolName', toolInput: 'toolArgs', toolResults: [], identity: [] },
}

/** `paths` is one path or a list. */
const search: ToolTable[string] = ({ pattern, paths, path, glob, output_mode }) =>
  [paths ?? path].flat().map((each) => ({ name: 'Grep', input: { pattern, path: each, glob, output_mode } }))

/** Which of these Copilot offers depends on the model. */
const TOOLS: ToolTable = {
  bash: ({ command, description }) => [{ name: 'Bash', input: { command, description } }],
  powershell: ({ command, description }) => [{ name: 'PowerShell', input: { command, description } }],
  create: ({ path, file_text }) => [{ name: 'Write', input: { file_path: path, content: file_text } }],
  edit: ({ path, old_str, new_str }) => [
    { name: 'Edit', input: { file_path: path, old_string: old_str, new_string: new_str } },
  ],
  apply_patch: ({ input }) => readPatch(input),
  view: ({ path }) => [{ name: 'Read', input: { file_path: path } }],
  grep: search,
  rg: search,
  glob: ({ pattern }) => [{ name: 'Glob', input: { pattern } }],
}

/** Reads the payload of `preToolUse`. Under the spelling `PreToolUse`, Copilot would call PowerShell Bash. */
function readEvent(input: Input): AgentEvent {
  const { cwd, sessionId, toolName, toolArgs } = input.payload ?? {}
  // Copilot's reference gives the arguments as JSON text, and the client sends an object, or a patch as it is.
  const args = parseIfJson(toolArgs)
  const steps = translateTool(TOOLS, toolName, typeof args === 'string' ? { input: args } : args)
  return createToolEvent(input, { agent: 'copilot', name: 'preToolUse', cwd, sessionId, steps })
}

/** Copilot's reply has no place for a message to the user. */
function formatReply({ permission }: Advice): object | undefined {
  return permission && { permissionDecision: permission.verdict, permissionDecisionReason: fitText(permission.reason) }
}
