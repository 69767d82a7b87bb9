// What the checks need to know of a conversation, from Claude Code's payloads.
import { parseTestRuns } from '../../checks/claims/summaries.ts'
import { isTypedByUser, type Turns } from '../../datasets/logs/turns.ts'
import { EDITING_TOOLS, getCommandLine } from '../../policy/gate/call.ts'
import { redactor } from '../../policy/redaction.ts'
import { createPlaceFinder } from '../../stages/item/place.ts'
import { redactValue } from '../../stages/redact.ts'
import { LONGEST_PROMPT } from '../../stages/state/builders/intent.ts'
import { BINARY_MARK, readToolUse, shortenToolUse } from '../../stages/state/builders/tool-use.ts'
import { TURN_LIMITS } from '../../stages/state/builders/turn.ts'
import { asText, clip, mapStrings } from '../../util/clip.ts'
import { type Fields, isFields } from '../../util/fields.ts'
import type { Occasion } from './occasion.ts'

/** Far more than is ever sent, so a secret that this cut splits is cut away with the rest. It bounds redaction's time. */
const LONGEST_READ = 256_000
const SHOWS_A_FILE = /^(?:cd [^;&|]+(?:&&|;) *)?(?:cat|head|tail|grep|rg|sed|echo|printf|git|gh)\b[^;&]*$/
const KEPT = { input: 1000, output: 2000 }

export function rememberPrompt({ payload: { prompt, prompt_id }, policy, turns }: Occasion): void {
  const isTyped = typeof prompt === 'string' && isTypedByUser(prompt)
  const text = isTyped ? clip(redactor(policy.set.redact)(clip(prompt, LONGEST_READ)), LONGEST_PROMPT) : undefined
  turns.addPrompt({ text, id: asText(prompt_id).slice(0, 100) })
}

export function rememberCall({ payload, policy, turns }: Occasion, call: Fields): void {
  const use = readToolUse(
    redactValue(call, redactor(policy.set.redact)),
    createPlaceFinder()(payload.cwd),
    policy.set.gate.shell,
  )
  // Read now, since a runner's summary may lie in the part that is not kept.
  const command = getCommandLine({ tool: use.name, input: use.input as Fields })
  const tests =
    command && use.output && !SHOWS_A_FILE.test(command)
      ? parseTestRuns(use.output, use.is_error ? false : undefined)
      : []
  turns.addCall({ ...shortenToolUse(use, KEPT.input, KEPT.output), tests: tests.length > 0 ? tests : undefined })
}

/** The latest prompt with as many before it as fit, since "go on" is no task. */
export function taskOf(turns: Turns): string | undefined {
  const prompts = turns.prompts()
  let task = prompts.pop()
  for (const earlier of prompts.reverse()) {
    const room = TURN_LIMITS.task - (task as string).length - 10
    if (room < 100) break
    task = `${clip(earlier, room)}\n\n${task}`
  }
  return task
}

export function currentCall({ tool_name: name, tool_input: input, tool_response: response, error }: Fields): Fields {
  const failed = error !== undefined
  // An edit's response only repeats the agent's own text, with the rest of the file.
  const output = failed ? asText(error) : EDITING_TOOLS.includes(String(name)) ? undefined : outputOf(response)
  const call = { name, input, output, is_error: failed || (response === undefined ? undefined : false) }
  return mapStrings(call, (text) => clip(text, LONGEST_READ)) as Fields
}

/** The text that the agent gets from a tool's response. */
function outputOf(response: unknown, depth = 0): string | undefined {
  if (response === undefined || typeof response === 'string') return response
  const parts = depth < 4 ? partsOf(response) : undefined
  if (parts) return parts.flatMap((part) => outputOf(part, depth + 1) || []).join('\n')
  return asText(
    mapStrings(response, (text, key) =>
      /^(?:base64|data|blob)$/.test(key) && /^[\w+/=]{1000}/.test(text) ? BINARY_MARK : text,
    ),
  )
}

function partsOf(response: unknown): unknown[] | undefined {
  if (Array.isArray(response)) return response
  if (!isFields(response)) return undefined
  if ('stdout' in response) return [response.stdout, response.stderr]
  if (response.type === 'text') return [isFields(response.file) ? response.file.content : response.text]
  // Grep and a subagent, whose other fields only repeat the call.
  return 'content' in response && ('numFiles' in response || 'agentId' in response) ? [response.content] : undefined
}
