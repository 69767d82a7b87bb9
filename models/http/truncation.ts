// Finds out whether a server dropped part of a prompt and answered all the same, as Ollama does.
//
// The reported count of tokens cannot show this alone: without the model's tokenizer, 4,096 tokens may be all of a prompt
// or nine tenths of it. So the server is sent a filler with a known least number of tokens. A server that truncates keeps
// at least half of its window, so a count under half of any other that it has reported is of a whole prompt.

import { type Clock, systemClock } from '../../pipeline/clock.ts'

export interface CountedPrompt {
  /** As the server reported them. */
  tokens: number
  bytes: number
}

/** Sends a text and gives the server's count of its tokens, or nothing if the server refuses it. */
export type CountTokens = (text: string) => Promise<number | undefined>

/** The counts that a truncated prompt gets from a server. */
interface CutRange {
  least: number
  most: number
  measuredAt: number
}

/** No window is smaller than this. Some servers report so few because they leave out cached tokens. */
const SMALLEST_WINDOW = 120
/** Every count in this range is checked. Outside it a check would slow each hook's call, or cost much, so it needs a sign. */
const ALWAYS_CHECKED = { least: 900, most: 16_500 }
/** Windows and their halves are multiples of these. */
const WINDOW_STEPS = [256, 1000]
/** How far a truncated prompt's count may be from the next one's, or from a round number. */
const SLACK_TOKENS = 8
/** Prose has about four bytes a token, in any script. */
const MOST_BYTES_PER_TOKEN = 6
/** A little under half, since a server may keep room for its reply. */
const LEAST_SHARE_KEPT = 0.45
const FILLER_FACTOR = 3
/** A prompt and the two fillers that it can call for, in lengths of that prompt. */
export const MOST_INPUT_FACTOR = 2 + 2 * FILLER_FACTOR
/** A server may be restarted with another window while a worker lives on. */
const RANGE_HOLDS_MS = 600_000

/** Makes the check for one server and model. It sends fillers only when what it has seen does not settle the matter. */
export function createTruncationCheck(
  clock: Clock = systemClock,
): (prompt: CountedPrompt, countTokens: CountTokens) => Promise<boolean> {
  let largestCount = 0
  /** The server refuses what does not fit, or its counts say nothing of the prompt. */
  let isBeyondChecking = false
  let cutRange: CutRange | undefined
  let measuring: Promise<void> | undefined

  const isSurelyWhole = (tokens: number): boolean => isBeyondChecking || tokens < largestCount * LEAST_SHARE_KEPT

  async function measure(tokens: number, countTokens: CountTokens): Promise<void> {
    const words = tokens * FILLER_FACTOR
    const first = await countTokens(writeFiller(words))
    if (first !== undefined && first >= words) {
      largestCount = Math.max(largestCount, first)
      return
    }
    // The filler was cut. One of another length shows whether every cut leaves the same count.
    const second = first && (await countTokens(writeFiller(words + Math.ceil(tokens / 7))))
    if (!first || !second || (await countTokens(writeFiller(1))) === first) {
      isBeyondChecking = true
      return
    }
    const measuredAt = clock.now()
    cutRange =
      first === second
        ? { least: first - SLACK_TOKENS, most: first + SLACK_TOKENS, measuredAt }
        : { least: Math.max(first, second) * LEAST_SHARE_KEPT, most: Infinity, measuredAt }
  }

  return async (prompt, countTokens) => {
    const { tokens } = prompt
    largestCount = Math.max(largestCount, tokens)
    while (!isSurelyWhole(tokens)) {
      if (cutRange && clock.now() - cutRange.measuredAt < RANGE_HOLDS_MS)
        return tokens >= cutRange.least && tokens <= cutRange.most
      if (!cutRange && !needsCheck(prompt)) return false
      measuring ??= measure(tokens, countTokens).finally(() => {
        measuring = undefined
      })
      await measuring
    }
    return false
  }
}

function needsCheck({ tokens, bytes }: CountedPrompt): boolean {
  // No text has more tokens than bytes, so such a count leaves nothing out.
  if (tokens < SMALLEST_WINDOW || tokens > bytes) return false
  if (tokens >= ALWAYS_CHECKED.least && tokens <= ALWAYS_CHECKED.most) return true
  const isRound = WINDOW_STEPS.some((step) => (tokens + SLACK_TOKENS) % step <= 2 * SLACK_TOKENS)
  return isRound || bytes > tokens * MOST_BYTES_PER_TOKEN
}

/** Each word is at least one token. The opening differs each time, so that no prompt cache holds the filler. */
function writeFiller(words: number): string {
  return String(Math.random()).slice(2, 10) + ' house'.repeat(words)
}
