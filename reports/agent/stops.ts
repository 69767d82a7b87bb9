import type { StopLine } from '../../datasets/logs/events.ts'
import type { TypedPrompt } from '../../datasets/sources/transcripts.ts'
import { type Interval, ratio, shareInterval } from '../../engine/calibrate/scoring/statistics.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { formatCount, formatFields, formatLocalTime, toOneLine } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { formatShare } from '../calibration/render.ts'
import { formatPairs, incrementCount, sortCounts } from '../counts.ts'
import { renderTable } from '../table.ts'

export interface StopAndReply {
  ts: string
  session_id?: string
  would: 'continue' | 'leave'
  decided_by?: string
  closing_message?: string
  reply: string
  go_ahead: boolean
}

type ReplyCounts = Record<'go_ahead' | 'other', number>

export interface StopsReport {
  stops: number
  continue: ReplyCounts
  leave: ReplyCounts
  /** Of the stops that the hook would have continued, the share where the user only said to go ahead. */
  precision: number | null
  precision_interval: Interval | null
  /** Of the stops where the user only said to go ahead, the share that the hook would have continued. */
  recall: number | null
  unpaired: Record<string, number>
  pairs: StopAndReply[]
}

const LONGEST_TEXT = 200
const MOST_ROWS = 10

/** Pairs each of the user's replies with the last stop before it. `readPrompts` gives a transcript's prompts in order. */
export async function pairStops(
  lines: StopLine[],
  readPrompts: (path: string) => Promise<TypedPrompt[] | undefined>,
  isGoAhead: (text: string) => boolean,
): Promise<StopsReport> {
  const unpaired = new Map<string, number>()
  const pairs: StopAndReply[] = []
  const byTranscript = new Map<string | undefined, StopLine[]>()
  for (const line of lines.toSorted((a, b) => (a.ts < b.ts ? -1 : 1))) {
    if (!byTranscript.get(line.transcript_path)?.push(line)) byTranscript.set(line.transcript_path, [line])
  }
  for (const [path, stops] of byTranscript) {
    const prompts = path === undefined ? undefined : await readPrompts(path)
    for (const [at, { ts, session_id, would, decided_by, state, error }] of stops.entries()) {
      const reply = prompts?.find((prompt) => prompt.ts >= ts)
      const superseded = reply && (stops[at + 1]?.ts ?? reply.ts) < reply.ts
      if (!would) incrementCount(unpaired, error ? 'failed' : 'skipped')
      else if (!prompts) incrementCount(unpaired, 'transcript gone')
      else if (!reply) incrementCount(unpaired, 'no reply yet')
      else if (superseded) incrementCount(unpaired, 'Claude went on')
      else
        pairs.push({
          ts,
          session_id,
          would,
          decided_by,
          closing_message: readClosingWords(state),
          reply: toOneLine(reply.text, LONGEST_TEXT),
          go_ahead: isGoAhead(reply.text),
        })
    }
  }
  const countReplies = (would: StopAndReply['would']): ReplyCounts => {
    const own = pairs.filter((pair) => pair.would === would)
    const go_ahead = own.filter((pair) => pair.go_ahead).length
    return { go_ahead, other: own.length - go_ahead }
  }
  const going = countReplies('continue')
  const left = countReplies('leave')
  return {
    stops: lines.length,
    continue: going,
    leave: left,
    precision: ratio(going.go_ahead, going.go_ahead + going.other),
    precision_interval: shareInterval(going.go_ahead, going.go_ahead + going.other),
    recall: ratio(going.go_ahead, going.go_ahead + left.go_ahead),
    unpaired: sortCounts(unpaired),
    pairs: pairs.sort((a, b) => (a.ts < b.ts ? 1 : -1)),
  }
}

function readClosingWords(state: string | undefined): string | undefined {
  return tryOrIgnore(() =>
    String(JSON.parse(state as string).closing_message)
      .slice(-LONGEST_TEXT)
      .toWellFormed(),
  )
}

export function renderStops(report: StopsReport): string {
  const { stops, continue: going, leave, precision_interval, unpaired, pairs } = report
  if (stops === 0) return 'No stop has been watched. "bouncer hooks stops log" turns that on.'
  const wrong = pairs.filter(({ would, go_ahead }) => (would === 'continue') !== go_ahead).slice(0, MOST_ROWS)
  const rows = wrong.map(({ ts, would, closing_message, reply }) => [
    formatLocalTime(ts),
    would,
    closing_message?.slice(-49).toWellFormed(),
    reply,
  ])
  const continued = going.go_ahead + going.other
  const goAheads = going.go_ahead + leave.go_ahead
  const summary = formatFields([
    ['Stops', `${formatCount(stops)}, of which ${formatCount(pairs.length)} have your reply`],
    ['Unpaired', formatPairs(unpaired)],
    [
      'Right to go on',
      continued > 0 &&
        `${going.go_ahead} of ${continued}: ${formatShare(going.go_ahead, continued, precision_interval)}`,
    ],
    ['Go-aheads spared', goAheads > 0 && `${going.go_ahead} of ${goAheads}`],
  ])
  return [
    ...(rows.length > 0
      ? [`Latest disagreements\n${renderTable(['when', 'it would', 'Claude ended with', 'you said'], rows, 50)}`]
      : []),
    renderTable(
      ['it would', 'you gave a bare go-ahead', 'you said more'],
      [
        ['continue', going.go_ahead, going.other],
        ['leave', leave.go_ahead, leave.other],
      ],
    ),
    escapeForTerminal(summary),
  ].join('\n\n')
}
