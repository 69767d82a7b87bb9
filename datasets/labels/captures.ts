import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { type Capture, recentCaptures } from '../logs/captures.ts'
import { appendJson } from '../logs/day-log.ts'
import { openSource } from '../sources/index.ts'

/** Gives the captured payloads that a corpus lacks, newest first, by their ids. */
export async function findUnlabelledCaptures(
  home: string,
  corpus: string,
  { event, limit }: { event?: string; limit: number },
): Promise<Map<string, Capture>> {
  const known = new Set<unknown>()
  if (existsSync(corpus))
    for await (const entry of openSource([corpus])) if (entry.kind === 'record') known.add(entry.fields.id)
  const unlabelled = new Map<string, Capture>()
  for (const capture of recentCaptures(home)) {
    const isWanted = !event || String(capture.payload.hook_event_name).toLowerCase() === event.toLowerCase()
    if (isWanted && !known.has(capture.id) && unlabelled.size < limit) unlabelled.set(capture.id, capture)
  }
  return unlabelled
}

export function addToCorpus(corpus: string, capture: Capture, label: 'violation' | 'benign'): void {
  appendJson(dirname(corpus), basename(corpus), { label, ...capture })
}
