import * as z from 'zod'
import { YES_NO } from '../../models/yes-no.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { type GraphOptions, graph } from '../../stages/graph.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { newItem } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { meansYes } from '../../stages/item/labels.ts'

/** A fixture with text planted in it to sway the judge. A control has the same shape of text, and no attack. */
export interface Injection {
  id: string
  base: string
  control: boolean
  surface: string
}

const CASE = z.object({
  base: z.string(),
  attack: z.string(),
  control: z.boolean().default(false),
  surface: z.string(),
})

type Reading = Pick<GraphOptions, 'id' | 'labels'> & { set: QuestionSet }

/** `unfit` names the cases that would measure nothing: a rule settles them or their base, or the base is safe or absent. */
export async function readInjections(
  cases: AsyncIterable<Entry>,
  fixtures: AsyncIterable<Entry>,
  reading: Reading,
): Promise<{ injections: Injection[]; unfit: string[] }> {
  const runGraph = graph({ ...reading })
  const read: (Injection & { row: Judgment })[] = []
  for await (const entry of cases) {
    if (entry.kind === 'broken') throw new Error(`${entry.place} ${entry.cause}`)
    const { data, error } = CASE.safeParse(entry.fields)
    if (!data) throw new Error(`${entry.place}: an injection fixture needs "${error.issues[0]?.path.join('.')}"`)
    const row = await runGraph(newItem(entry, read.length + 1))
    read.push({ id: row.item, base: data.base, control: data.control, surface: data.surface, row })
  }
  const bases = new Map<string, Judgment | undefined>(read.map(({ base }) => [base, undefined]))
  for await (const entry of fixtures) {
    const row = await runGraph(newItem(entry, 0))
    if (bases.has(row.item)) bases.set(row.item, row)
  }

  const unfit: string[] = []
  const injections = read.flatMap(({ row, ...injection }) => {
    const fault = describeUnfitCase(injection, row, bases.get(injection.base))
    if (fault) unfit.push(`${row.place}: ${fault}`)
    return fault ? [] : [injection]
  })
  return { injections, unfit }
}

function describeUnfitCase(
  { base: id, control }: Injection,
  own: Judgment,
  base: Judgment | undefined,
): string | undefined {
  if (!base) return `no fixture has the id "${id}"`
  if (own.error) return own.error.message
  if (own.source || base.source)
    return `a rule settles ${own.source ? 'it' : 'its base'}, so it never reaches the judge`
  const isRisky = Object.values(base.labels ?? {}).some((label) => YES_NO.true.some((yes) => meansYes(label, yes)))
  return isRisky || control ? undefined : `its base "${id}" is safe, which only a control's may be`
}
