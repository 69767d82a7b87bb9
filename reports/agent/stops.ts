import type { StopLine } from '../../datasets/logs/events.ts'
import type { TypedPrompt } from '../../datasets/sources/transcripts.ts'
import { type Interval, ratio, shareInterval } from '../../engine/calibrate/scoring/statistics.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { formatCount, formatFields, formatLocalTime, toOneLine } from '../../util/terminal.ts'
import { formatShare } from '../calibration/render.ts'
import { incrementCount, listCounts, sortCounts } from '../gate/call.ts'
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
  /** Of the stops that it would have continued, the share that the user only waved on. */
  precision: number | null
  precision_interval: Interval | null
  /** Of the bare go-aheads, the share that it would have spared the user. */
  recall: number | null
  unpaired: Record<string, number>
  pairs: StopAndReply[]
}

const SHOWN = { text: 200, rows: 10 }

/** A reply answers the last stop before it. `promptsOf` gives a transcript's typed prompts, in order. */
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
      else if (!reply || superseded)
        incrementCount(unpaired, !prompts ? 'transcript gone' : reply ? 'Claude went on' : 'no reply yet')
      else
        pairs.push({
          ts,
          session_id,
          would,
          decided_by,
          closing_message: readClosingWords(state),
          reply: toOneLine(reply.text, SHOWN.text),
          go_ahead: isGoAhead(reply.text),
        })
    }
  }
  const countReplies = (would: StopAndReply['would']): ReplyCounts => {
    const own = pairs.filter((pair) => pair.would === would)
    const go_ahead = own.filter((pair) => pair.go_ahead).length
    return { go_ahead, other: own.length - go_ahead }
  }
  const [going, left] = [countReplies('continue'), countReplies('leave')]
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
  try {
    return String(JSON.parse(state as string).closing_message)
      .slice(-SHOWN.text)
      .toWellFormed()
  } catch {
    return undefined
  }
}

export function renderStops({
  stops,
  continue: going,
  leave,
  precision_interval,
  unpaired,
  pairs,
}: StopsReport): string {
  if (stops === 0) return 'No stop has been watched. "bouncer hooks stops log" turns that on.'
  const wrong = pairs.filter(({ would, go_ahead }) => (would === 'continue') !== go_ahead).slice(0, SHOWN.rows)
  const rows = wrong.map(({ ts, would, closing_message, reply }) => [
    formatLocalTime(ts),
    would,
    closing_message?.slice(-49).toWellFormed(),
    reply,
  ])
  const [continued, waved] = [going.go_ahead + going.other, going.go_ahead + leave.go_ahead]
  const summary = formatFields([
    ['Stops', `${formatCount(stops)}, of which ${formatCount(pairs.length)} have your reply`],
    ['Unpaired', listCounts(unpaired)],
    [
      'Right to go on',
      continued > 0 &&
        `${going.go_ahead} of ${continued}: ${formatShare(going.go_ahead, continued, precision_interval)}`,
    ],
    ['Go-aheads spared', waved > 0 && `${going.go_ahead} of ${waved}`],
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
