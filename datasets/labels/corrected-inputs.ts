// Finds the corrections of an unchanged item whose state is new, because other fields are sent or it is cut elsewhere.
import type { DuckDBConnection } from '@duckdb/node-api'
import type { Item } from '../../stages/item/item.ts'
import { type Fields, getField, isFields, parseIfJson } from '../../util/fields.ts'
import { hashKey } from '../store/disk-map.ts'
import { select } from '../store/sql.ts'
import { judgmentsWithTextSql } from '../store/texts.ts'
import { type Asker, givenSql, LABEL_KEY } from './given.ts'

/** An item as it was stored when a person corrected it. */
interface CorrectedInput {
  /** The `state_key` of its labels. */
  key: string
  state: string
  unsent: string | null
}

/** The corrected items for which the same fields were sent, by the digest of those fields' values. */
interface Group {
  names: string[]
  byValues: Map<string, CorrectedInput[]>
}

export class CorrectedInputs {
  private readonly groups = new Map<string, Group>()

  static async read(db: DuckDBConnection, asker: Asker): Promise<CorrectedInputs> {
    // A label's own run may have been pruned, and then the item's next row stands for it.
    const rows = await select<CorrectedInput>(
      db,
      `WITH corrected AS MATERIALIZED (
         SELECT given.state_key AS key, max(given.ts) AS given_at, unnest(min({run_id: j.run_id, seq: j.seq}))
         FROM ${givenSql(asker)} given JOIN (SELECT run_id, seq, item, ${LABEL_KEY} AS state_key FROM store.judgment) j
           ON j.state_key = given.state_key AND j.item = given.item AND j.run_id >= given.run_id
         GROUP BY given.state_key, given.item
       )
       SELECT replace(key::VARCHAR, '-', '') AS key, state, unsent
       FROM ${judgmentsWithTextSql('(run_id, seq) IN (SELECT (run_id, seq) FROM corrected)')} JOIN corrected USING (run_id, seq)
       WHERE state IS NOT NULL ORDER BY given_at DESC, key`,
    )
    const inputs = new CorrectedInputs()
    for (const row of rows) inputs.add(row, asker.set.facts !== undefined)
    return inputs
  }

  /**
   * Gives the key of the newest labels that hold for an item. Every field that was sent then or is sent now must be
   * unchanged, and fields may have been added or dropped, but not both: a question about `reply_a` is not one about `reply_b`.
   */
  findKey(item: Item): string | undefined {
    return this.listAlike(item).find(({ state, unsent }) => {
      const [sentThen, sentNow] = [parseFields(state), parseFields(item.state)]
      const [namesThen, namesNow] = [Object.keys(sentThen), Object.keys(sentNow)]
      if (namesNow.length === 0 || !(covers(namesThen, namesNow) || covers(namesNow, namesThen))) return false
      const names = [...namesThen, ...namesNow]
      const then = digestValues([parseFields(unsent), sentThen], names)
      return then === digestValues([item.data, item.aside, sentNow], names)
    })?.key
  }

  /** The corrected items whose sent fields have the values that this item has. */
  listAlike({ aside, data }: Item): CorrectedInput[] {
    const records = [data, aside]
    return [...this.groups.values()].flatMap(({ names, byValues }) =>
      names.every((name) => findValue(records, name) !== undefined)
        ? (byValues.get(digestValues(records, names)) ?? [])
        : [],
    )
  }

  private add(input: CorrectedInput, hasFacts: boolean): void {
    const sent = parseFields(input.state)
    const names = Object.keys(sent).filter((name) => !(hasFacts && name === 'facts'))
    if (names.length === 0) return
    const id = JSON.stringify(names)
    const group = this.groups.get(id) ?? { names, byValues: new Map() }
    this.groups.set(id, group)
    // `unsent` has the whole of a field that was cut.
    const digest = digestValues([parseFields(input.unsent), sent], names)
    if (!group.byValues.get(digest)?.push(input)) group.byValues.set(digest, [input])
  }
}

/** A state that was cut as a last resort is no JSON, and has no fields. */
function parseFields(json: string | null | undefined): Fields {
  const value = parseIfJson(json)
  return isFields(value) ? value : {}
}

/** A field's value in the first record that has it. */
function findValue(records: Fields[], name: string): unknown {
  return records.map((fields) => getField(fields, name)).find((value) => value !== undefined)
}

const digestValues = (records: Fields[], names: string[]): string =>
  hashKey(JSON.stringify(names.map((name) => findValue(records, name))))

/** Whether each of `parts` is one of `names`, or a dotted path into one. */
function covers(names: string[], parts: string[]): boolean {
  const whole = new Set(names.map((name) => name.toLowerCase()))
  return parts.every((part) => whole.has(part.toLowerCase()) || whole.has(part.toLowerCase().split('.')[0] as string))
}
