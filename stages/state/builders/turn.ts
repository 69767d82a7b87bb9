import { getCommandLine } from '../../../policy/gate/call.ts'
import { asList, asText, clip } from '../../../util/clip.ts'
import { type Fields, getField, isFields } from '../../../util/fields.ts'
import { createPlaceFinder } from '../../item/place.ts'
import { LARGEST_STATE } from '../long-text.ts'
import type { StateBuilder } from './index.ts'
import { limitToolUse, readToolUse, shortenToolUse, type ToolUse } from './tool-use.ts'
import { summarizeTurn } from './whole-turn.ts'

/** The most characters kept of each part of a turn. */
export const TURN_LIMITS = { task: 2000, text: 6000, earlierInput: 200, earlierOutput: 300 }
export const RECENT = 12
/** Test runs are shell calls, and edits since then must not push them out of sight. */
const OLDER_SHELL_CALLS = 3

/** A moment in an agent's turn: the task, the current call, the earlier ones and what the agent said. */
export const buildTurnState: StateBuilder = (data, tables) => {
  const field = (name: string): unknown => getField(data, name)
  const place = createPlaceFinder()(field('cwd'))
  const earlier = asList(field('recent_tools')).map((each) => readToolUse(each, place, tables))
  const { use, lacks } = field('tool') ? limitToolUse(readToolUse(field('tool'), place, tables)) : {}
  const shells = earlier
    .slice(0, -RECENT)
    .filter(({ name, input }) => getCommandLine({ tool: name, input: input as Fields }))
  const recent = [...shells.slice(-OLDER_SHELL_CALLS), ...earlier.slice(-RECENT)]
    .map((each) => shortenToolUse(each, TURN_LIMITS.earlierInput, TURN_LIMITS.earlierOutput))
    .map(({ name, input, output, is_error }) => ({ name, input, output, is_error }))

  const said = asText(field('assistant_text'))
  const task = clip(asText(field('task')), TURN_LIMITS.task) || undefined
  const assistant_text = clip(said, TURN_LIMITS.text) || undefined
  const isLongTurnsEnd = said !== '' && !use && earlier.length > RECENT
  const whole_turn = field('whole_turn') ?? (isLongTurnsEnd ? summarizeTurn(earlier, asText(field('cwd'))) : undefined)
  // The summary covers the recent calls too, so the oldest of them give up their room to it.
  const fits = (): boolean =>
    Buffer.byteLength(JSON.stringify({ task, assistant_text, recent_tools: recent, whole_turn })) <= LARGEST_STATE
  while (whole_turn && recent.length > 1 && !fits()) recent.shift()

  const fields = {
    task,
    constraints: field('constraints') ? asList(field('constraints')) : undefined,
    assistant_text,
    whole_turn,
    tool: use && { name: use.name, input: use.input, output: use.output, is_error: use.is_error },
    recent_tools: recent,
    recent_calls: recent.map(({ output: _, ...call }) => call),
    ...(use && countRepeats(use, earlier)),
  }
  if (lacks) return { fields, lacks }
  if (said.length > TURN_LIMITS.text) return { fields, lacks: 'the closing message was too long to be judged whole' }
  if (isFields(whole_turn) && whole_turn.start_is_unread)
    return { fields, lacks: 'the turn was too long to be read whole' }
  return { fields }
}

function countRepeats({ digests }: ToolUse, earlier: ToolUse[]): { repeats: number; output_changed?: boolean } {
  const same = earlier.filter((each) => each.digests.input === digests.input)
  const before = same.at(-1)?.digests.output
  return { repeats: same.length, output_changed: before && digests.output ? before !== digests.output : undefined }
}
