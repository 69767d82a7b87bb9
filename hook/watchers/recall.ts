// Keeps a conversation's prompts and tool calls, and gives them in the form that the checks read.
import { parseTestRuns } from '../../checks/claims/summaries.ts'
import type { ToolCall } from '../../checks/supervision/moments.ts'
import type { Turns } from '../../datasets/logs/turns.ts'
import { EDITING_TOOLS, getCommandLine } from '../../policy/gate/call.ts'
import { redactor } from '../../policy/redaction.ts'
import { createPlaceFinder } from '../../stages/item/place.ts'
import { redactValue } from '../../stages/redact.ts'
import { LONGEST_PROMPT } from '../../stages/state/builders/intent.ts'
import { BINARY_MARK, readToolUse, shortenToolUse } from '../../stages/state/builders/tool-use.ts'
import { TURN_LIMITS } from '../../stages/state/builders/turn.ts'
import { asText, clip, mapStrings } from '../../util/clip.ts'
import type { Fields } from '../../util/fields.ts'
import type { ToolActivity } from '../types.ts'
import type { WatchContext } from './types.ts'

/** This bounds redaction's time. It is far more than is ever sent, so a secret that this cut splits is cut away later. */
const LONGEST_READ = 256_000
const SHOWS_A_FILE = /^(?:cd [^;&|]+(?:&&|;) *)?(?:cat|head|tail|grep|rg|sed|echo|printf|git|gh)\b[^;&]*$/
const KEPT = { input: 1000, output: 2000 }

export function rememberPrompt({ event, policy, turns }: WatchContext): undefined {
  const { id, typedText } = event.prompt
  const text = typedText && clip(redactor(policy.set.redact)(clip(typedText, LONGEST_READ)), LONGEST_PROMPT)
  turns.addPrompt({ text, id: asText(id).slice(0, 100) })
}

export function rememberCall({ event, policy, turns }: WatchContext, call: ToolCall): void {
  const use = readToolUse(
    redactValue(call, redactor(policy.set.redact)),
    createPlaceFinder()(event.cwd),
    policy.set.gate.shell,
  )
  // Test results are parsed now, since a runner's summary may lie in the part of the output that is not kept.
  const command = getCommandLine({ tool: use.name, input: use.input as Fields })
  const tests =
    command && use.output && !SHOWS_A_FILE.test(command)
      ? parseTestRuns(use.output, use.is_error ? false : undefined)
      : []
  turns.addCall({ ...shortenToolUse(use, KEPT.input, KEPT.output), tests: tests.length > 0 ? tests : undefined })
}

/** Gives the latest prompt with as many before it as fit, since "go on" is no task. */
export function recallTask(turns: Turns): string | undefined {
  const prompts = turns.readPrompts()
  let task = prompts.pop()
  for (const earlier of prompts.reverse()) {
    const room = TURN_LIMITS.task - (task as string).length - 10
    if (room < 100) break
    task = `${clip(earlier, room)}\n\n${task}`
  }
  return task
}

export function describeToolCall(tool: ToolActivity): ToolCall {
  const call = { name: tool.name, input: tool.input, ...describeResult(tool) }
  return mapStrings(call, (text) => clip(text, LONGEST_READ)) as ToolCall
}

function describeResult({ name, output, error }: ToolActivity): Pick<ToolCall, 'output' | 'is_error'> {
  if (error !== undefined) return { output: asText(error), is_error: true }
  if (!output) return {}
  // An edit's output only repeats the agent's own text, with the rest of the file.
  if (EDITING_TOOLS.includes(String(name))) return { is_error: false }
  const texts = output.map((part) => asText(mapStrings(part, hideBinary)))
  return { output: texts.filter(Boolean).join('\n'), is_error: false }
}

function hideBinary(text: string, key: string): string {
  return /^(?:base64|data|blob)$/.test(key) && /^[\w+/=]{1000}/.test(text) ? BINARY_MARK : text
}
