import { openSource } from '../../datasets/sources/index.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { suggestName } from '../../util/nearest.ts'
import { formatCount } from '../../util/terminal.ts'
import { type Case, parseCase } from './cases.ts'

const MOST_FAULTS_NAMED = 10

export interface Corpus {
  /** The cases of the chosen event, or all of them. */
  cases: Case[]
  /** How many cases each event has in the whole corpus. */
  events: Map<string, number>
}

/** Throws if any line is faulty, so that the hook is not run on a part of the corpus. */
export async function readCorpus(
  paths: string[],
  { event, warn }: { event?: string; warn(message: string): void },
): Promise<Corpus> {
  const cases: Case[] = []
  const faults: string[] = []
  const events = new Map<string, number>()
  const placesById = new Map<string, string>()
  for await (const entry of openSource(paths, { records: true, encoding: 'utf-8', warn })) {
    const read = parseCase(entry, event)
    if ('fault' in read) faults.push(`${read.place}: ${read.fault}`)
    else if (placesById.has(read.id)) faults.push(`${read.place}: has the same id as ${placesById.get(read.id)}`)
    else {
      placesById.set(read.id, read.place)
      events.set(read.event, (events.get(read.event) ?? 0) + 1)
      if (!event || read.event.toLowerCase() === event.toLowerCase()) cases.push(read)
    }
  }
  const unnamed = faults.splice(MOST_FAULTS_NAMED)
  if (unnamed.length > 0) faults.push(`and ${formatCount(unnamed.length)} more`)
  if (faults.length > 0) throw new Error(faults.join('\n'))
  if (cases.length === 0) {
    const wanted = event ? `${event} event${suggestName(event, [...events.keys()])}` : 'event'
    throw new Error(`${paths.join(', ')} has no ${wanted}`)
  }
  return { cases, events }
}

export function toCaseEntry({ id, place, payload, violation }: Case): Entry {
  return { kind: 'record', place, fields: { id, payload, expect: { violation } } }
}
