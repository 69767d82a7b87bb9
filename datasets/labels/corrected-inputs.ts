// Finds the corrections of an unchanged item whose state is new, because other fields are sent or it is cut elsewhere.
import type { DuckDBConnection } from '@duckdb/node-api'
import type { Item } from '../../stages/item/item.ts'
import { type Fields, getField, isFields, parseIfJson } from '../../util/fields.ts'
import { hashKey } from '../store/disk-map.ts'
import { select } from '../store/sql.ts'
import { judgmentsWithTextSql } from '../store/texts.ts'
import { type Asker, givenSql, LABEL_KEY } from './given.ts'

/** An item as it was stored when a person answered a question about it. */
interface StoredInput {
  state: string
  unsent: string | null
}

interface CorrectedItem {
  /** The `state_key` of its labels. */
  key: string
  /** Newest first. There are several where its questions were answered in different runs. */
  inputs: [StoredInput, ...StoredInput[]]
}

interface IndexedItem extends CorrectedItem {
  /** The most recently corrected item has the lowest. */
  rank: number
  /** The fields that were sent. */
  fields: { name: string; digest: string }[]
}

export class CorrectedInputs {
  /** Each item is under the digest of its rarest field, so that a look-up meets few others. */
  private readonly byRarestField = new Map<string, IndexedItem[]>()
  /** The names of those fields, by `toRootName`. */
  private readonly rarestNames = new Map<string, Set<string>>()

  private constructor(corrected: CorrectedItem[], hasFacts: boolean) {
    const items = corrected.map((item, rank) => ({ ...item, rank, fields: listSentFields(item.inputs[0], hasFacts) }))
    const counts = new Map<string, number>()
    for (const { digest } of items.flatMap(({ fields }) => fields)) counts.set(digest, (counts.get(digest) ?? 0) + 1)
    for (const item of items) {
      const [rarest] = item.fields.sort((a, b) => (counts.get(a.digest) as number) - (counts.get(b.digest) as number))
      if (!rarest) continue
      if (!this.byRarestField.get(rarest.digest)?.push(item)) this.byRarestField.set(rarest.digest, [item])
      const root = toRootName(rarest.name)
      this.rarestNames.set(root, (this.rarestNames.get(root) ?? new Set<string>()).add(rarest.name))
    }
  }

  static async read(db: DuckDBConnection, asker: Asker): Promise<CorrectedInputs> {
    // Where a label's own run has been pruned, the item's next row stands for it, or else the label's own copy of the state.
    const corrected = await select<CorrectedItem>(
      db,
      `WITH labelled AS MATERIALIZED (
         SELECT given.state_key AS key, given.item AS id, any_value(given.state) AS shown, max(given.ts) AS given_at,
           unnest(min({is_other_row: j.run_id <> given.run_id OR j.seq IS DISTINCT FROM given.seq, run_id: j.run_id, seq: j.seq}))
         FROM ${givenSql(asker)} given LEFT JOIN (SELECT run_id, seq, item, ${LABEL_KEY} AS state_key FROM store.judgment) j
           ON j.state_key = given.state_key AND j.item = given.item AND j.run_id >= given.run_id
         GROUP BY given.state_key, given.item, given.run_id, given.seq
       )
       SELECT replace(key::VARCHAR, '-', '') AS key, list({state: coalesce(state, shown), unsent: unsent} ORDER BY given_at DESC) AS inputs
       FROM labelled LEFT JOIN ${judgmentsWithTextSql('(run_id, seq) IN (SELECT (run_id, seq) FROM labelled)')} USING (run_id, seq)
       WHERE coalesce(state, shown) IS NOT NULL GROUP BY labelled.key, id ORDER BY max(given_at) DESC, 1`,
    )
    return new CorrectedInputs(corrected, asker.set.facts !== undefined)
  }

  /** Gives the key of the newest labels that all hold for an item. */
  findKey(item: Item): string | undefined {
    return this.listAlike(item).find((corrected) => isUnchanged(corrected, item))?.key
  }

  /** The corrected items whose sent fields have the values that this item has, newest first. */
  listAlike({ aside, data }: Item): CorrectedItem[] {
    const digests = new Map<string, string>()
    function digestOwn(name: string): string {
      if (!digests.has(name)) digests.set(name, digestField([data, aside], name))
      return digests.get(name) as string
    }
    const roots = new Set([...Object.keys(data), ...Object.keys(aside)].map(toRootName))
    return [...roots]
      .flatMap((root) => [...(this.rarestNames.get(root) ?? [])])
      .flatMap((name) => this.byRarestField.get(digestOwn(name)) ?? [])
      .filter(({ fields }) => fields.every(({ name, digest }) => digestOwn(name) === digest))
      .sort((a, b) => a.rank - b.rank)
  }
}

function listSentFields({ state, unsent }: StoredInput, hasFacts: boolean): IndexedItem['fields'] {
  const sent = parseFields(state)
  // `unsent` has the whole of a field that was cut.
  const records = [parseFields(unsent), sent]
  return Object.keys(sent)
    .filter((name) => !(hasFacts && name === 'facts'))
    .map((name) => ({ name, digest: digestField(records, name) }))
}

/**
 * Every field that was sent then or is sent now must be unchanged. Fields may have been added or dropped, but not both: a
 * question about `reply_a` is not one about `reply_b`.
 */
function isUnchanged({ inputs }: CorrectedItem, item: Item): boolean {
  const sentNow = parseFields(item.state)
  const namesNow = Object.keys(sentNow)
  const now = [item.data, item.aside, sentNow]
  return inputs.every(({ state, unsent }, at) => {
    const sentThen = parseFields(state)
    const namesThen = Object.keys(sentThen)
    if (namesThen.length === 0 || namesNow.length === 0) return false
    if (!covers(namesThen, namesNow) && !covers(namesNow, namesThen)) return false
    const then = [parseFields(unsent), sentThen]
    // The newest input vouches for the added fields, which an older one no longer has once its run is pruned.
    const names = at === 0 ? [...namesThen, ...namesNow] : namesThen
    return names.every((name) => digestField(then, name) === digestField(now, name))
  })
}

/** A state that was cut as a last resort is no JSON, and has no fields. */
function parseFields(json: string | null | undefined): Fields {
  const value = parseIfJson(json)
  return isFields(value) ? value : {}
}

/** Digests a field's name and its value in the first record that has it. */
function digestField(records: Fields[], name: string): string {
  const value = records.map((fields) => getField(fields, name)).find((each) => each !== undefined)
  return hashKey(`${name}:${JSON.stringify(value)}`)
}

/** A name in lower case, without the rest of a dotted path. */
const toRootName = (name: string): string => name.toLowerCase().split('.', 1)[0] as string

/** Whether each of `parts` is one of `names`, or a dotted path into one. */
function covers(names: string[], parts: string[]): boolean {
  const whole = new Set(names.map((name) => name.toLowerCase()))
  return parts.every((part) => whole.has(part.toLowerCase()) || whole.has(toRootName(part)))
}
