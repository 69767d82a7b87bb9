import { resolve } from 'node:path'
import { asText } from '../../../util/clip.ts'
import { isFields } from '../../../util/fields.ts'
import type { Input } from '../../io.ts'
import type { Advice, Agent, AgentEvent } from '../../types.ts'
import { PAYLOAD_KEYS } from '../claude-code/payload.ts'
import { fitText } from '../claude-code/reply.ts'
import { ALLOW_COMMAND, createToolEvent, type ToolTable, translateTool } from '../tool-event.ts'

/** Gemini has an undocumented `ask`, but under `-p` it then waits for ever, and a hook cannot tell how it was started. */
export const GEMINI: Agent = {
  readEvent,
  formatReply,
  allowCommand: ALLOW_COMMAND,
  cannotAsk: true,
  keys: PAYLOAD_KEYS,
}

const TOOLS: ToolTable = {
  run_shell_command: ({ command, description }) => [
    { name: process.platform === 'win32' ? 'PowerShell' : 'Bash', input: { command, description } },
  ],
  write_file: ({ file_path, content }) => [{ name: 'Write', input: { file_path, content } }],
  replace: ({ file_path, old_string, new_string, allow_multiple }) => [
    { name: 'Edit', input: { file_path, old_string, new_string, replace_all: allow_multiple } },
  ],
  read_file: ({ file_path }) => [{ name: 'Read', input: { file_path } }],
  read_many_files: ({ include }) => [include].flat().map((glob) => ({ name: 'Read', input: { glob } })),
  grep_search: ({ pattern, dir_path, include_pattern, names_only }) => [
    {
      name: 'Grep',
      input: {
        pattern,
        path: dir_path,
        glob: include_pattern,
        output_mode: names_only ? 'files_with_matches' : 'content',
      },
    },
  ],
  glob: ({ pattern, dir_path }) => [{ name: 'Glob', input: { pattern, path: dir_path } }],
}

function readEvent(input: Input): AgentEvent {
  const { cwd, session_id, transcript_path, tool_name, tool_input } = input.payload ?? {}
  const folder = tool_name === 'run_shell_command' && isFields(tool_input) ? asText(tool_input.dir_path) : ''
  return createToolEvent(input, {
    agent: 'gemini',
    name: 'BeforeTool',
    cwd: folder ? resolve(asText(cwd), folder) : cwd,
    project: asText(cwd),
    sessionId: session_id,
    transcriptPath: transcript_path,
    steps: translateTool(TOOLS, tool_name, tool_input),
  })
}

/** A hook cannot skip Gemini's own prompt, so an approval says nothing. */
function formatReply({ permission, message }: Advice): object | undefined {
  const systemMessage = fitText(message)
  if (!permission || permission.verdict === 'allow') return systemMessage ? { systemMessage } : undefined
  return { decision: 'deny', reason: fitText(permission.reason), systemMessage }
}
