import type { Summary } from '../../engine/run/types.ts'
import { VERDICTS } from '../../policy/types.ts'
import { hasStoppedEarly } from '../../reports/runs/delivery.ts'
import { countNoun, formatCount } from '../../util/terminal.ts'
import { EXIT } from '../command.ts'
import type { JudgeFlags } from './judge.ts'

type StatusFlags = Pick<JudgeFlags, 'maxFailed' | 'failOn'>

/** Files that were passed over for these reasons could have held a finding. */
const UNREAD = ['too large', 'unreadable']

/** Gives `judge`'s exit status. A run that could not judge enough has failed, whatever it found. */
export function decideStatus(summary: Summary, flags: StatusFlags): { status: number; because?: string } {
  const { guarantee, verdicts, standing_verdicts } = summary
  if (hasStoppedEarly(summary) || guarantee?.unanswered) return { status: EXIT.failed }
  const shortfall = describeShortfall(summary, flags)
  if (shortfall) return { status: EXIT.failed, because: shortfall }
  if (!flags.failOn) return { status: EXIT.passed }
  const failing = VERDICTS.slice(VERDICTS.indexOf(flags.failOn))
  const found = failing.some((verdict) => verdicts[verdict] > 0 || (standing_verdicts?.[verdict] ?? 0) > 0)
  return { status: found ? EXIT.needsLook : EXIT.passed }
}

/** Says what work was not done, when that is more than `--max-failed` allows. */
function describeShortfall(summary: Summary, { maxFailed = 0, failOn }: StatusFlags): string | undefined {
  const { items, judged, skips, unchanged = 0, unfinished } = summary
  const unreadSkips = failOn ? skips.filter(({ kind }) => UNREAD.includes(kind)) : []
  const unread = unreadSkips.reduce((sum, skip) => sum + skip.count, 0)
  const total = items + unchanged + unread
  if (!((unfinished + unread) / total > maxFailed)) return undefined
  const undecided = items - judged - summary.empty
  const causes = [
    undecided > 0 && `${formatCount(undecided)} with no verdict`,
    unfinished > undecided && `${formatCount(unfinished - undecided)} that the reasoning model did not answer`,
    unread > 0 && `${formatCount(unread)} too large or unreadable`,
  ]
  return `not finished, of ${countNoun(total, 'item')}: ${causes.filter(Boolean).join(', ')}; to accept some, add a limit such as --max-failed 1%`
}
