import { recentEvents } from '../../datasets/logs/events.ts'
import { typedPrompts } from '../../datasets/sources/transcripts.ts'
import { loadPolicy } from '../../policy/load.ts'
import { dataHome } from '../../policy/locate.ts'
import { redactor } from '../../policy/redaction.ts'
import { pairStops, renderStops } from '../../reports/agent/stops.ts'
import { print } from '../io.ts'

export async function runStops({ since, json }: { since?: Date; json?: boolean }): Promise<void> {
  const { checks, sets } = loadPolicy({ guarded: true })
  const [goAhead, redact] = [new RegExp(checks.goAhead, 'i'), redactor(sets.stop?.redact)]
  const lines = [...recentEvents(dataHome(), 'stop', since)]
  const report = await pairStops(
    lines,
    (path) => typedPrompts(path, redact),
    (text) => goAhead.test(text.trim()),
  )
  print(json ? JSON.stringify(report) : renderStops(report))
}
