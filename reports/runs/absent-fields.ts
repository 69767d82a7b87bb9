import type { Run } from '../../engine/run/run.ts'
import { suggestName } from '../../util/nearest.ts'

/** Gives a warning for each field that the set reads and no item had. */
export function describeAbsentFields({ tally, options }: Run): string[] {
  const { set, reading } = options.asking
  const { labels = [] } = reading
  const present = [...tally.fields.keys()]
  const lower = present.map((name) => name.toLowerCase())
  const wanted = [
    set.state?.map(({ name }) => name) ?? [],
    labels.map(({ column }) => column),
    ...Object.values(set.needs),
    // A builder or the gate makes the fields that its facts read.
    set.builder || set.gate ? [] : Object.values(set.facts ?? {}).map(({ field }) => field),
  ]
  if (present.length === 0) return []
  const isPresent = (name: string): boolean =>
    [name, name.split('.')[0] as string].some((each) => lower.includes(each.toLowerCase()))
  return [...new Set(wanted.flat())]
    .filter((name) => !isPresent(name))
    .map((name) => `no item has the field "${name}"${suggestName(name, present)}`)
}
