import { recentEvents } from '../../datasets/logs/events.ts'
import { readTypedPrompts } from '../../datasets/sources/transcripts.ts'
import { loadPolicy } from '../../policy/load.ts'
import { redactor } from '../../policy/redaction.ts'
import { pairStops, renderStops } from '../../reports/agent/stops.ts'
import type { Context, Result } from '../command.ts'

export async function runStops(context: Context, { since }: { since?: Date }): Promise<Result> {
  const { checks, sets } = loadPolicy({ guarded: true })
  const goAhead = new RegExp(checks.goAhead, 'i')
  const redact = redactor(sets.stop?.redact)
  const lines = [...recentEvents(context.home, 'stop', since)]
  const report = await pairStops(
    lines,
    (path) => readTypedPrompts(path, redact),
    (text) => goAhead.test(text.trim()),
  )
  return { json: report, text: renderStops(report) }
}
