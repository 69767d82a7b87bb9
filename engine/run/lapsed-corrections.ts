import type { DuckDBConnection } from '@duckdb/node-api'
import { type Asker, givenSql, LABEL_KEY } from '../../datasets/labels/given.ts'
import { select } from '../../datasets/store/sql.ts'
import { countNoun, toOneLine } from '../../util/terminal.ts'

const CAUSES = {
  text: 'the text that is sent has changed',
  fields: 'fields are sent that the correction was not about',
}

/** Notes the items that had a correction when their job last judged them, and have none in this run. */
export class LapsedCorrections {
  private readonly lapsed = new Map<string, keyof typeof CAUSES>()

  /** `held` has the key of each such item's labels, by the item's id. */
  private constructor(private readonly held: Map<string, string>) {}

  static async read(db: DuckDBConnection, asker: Required<Asker>): Promise<LapsedCorrections> {
    const rows = await select<{ item: string; key: string }>(
      db,
      `WITH labelled AS MATERIALIZED (SELECT state_key FROM ${givenSql(asker)}), judged AS NOT MATERIALIZED (
         SELECT run_id, item, ${LABEL_KEY} AS key FROM store.judgment
         WHERE run_id IN (SELECT run_id FROM store.run_start WHERE job = $1 AND command NOT IN ('calibrate', 'measure'))
       )
       SELECT item, replace(arg_max(key, run_id)::VARCHAR, '-', '') AS key FROM judged
       WHERE item IN (SELECT item FROM judged WHERE key IN (FROM labelled))
       GROUP BY item HAVING arg_max(judged.key, run_id) IN (FROM labelled)`,
      [asker.job],
    )
    return new LapsedCorrections(new Map(rows.map(({ item, key }) => [item, key])))
  }

  /** Takes an item that has no correction. `isTextAsUnder` tells whether the fields that a key stands for are unchanged. */
  add(id: string, isTextAsUnder: (key: string) => boolean): void {
    const key = this.held.get(id)
    if (key) this.lapsed.set(id, isTextAsUnder(key) ? 'fields' : 'text')
  }

  /** Gives a warning for each cause. A text that the run has `met` under another id has only moved, as when a row is inserted. */
  describe(met: Set<string>): string[] {
    return Object.entries(CAUSES).flatMap(([name, cause]) => {
      const ids = [...this.lapsed]
        .filter(([id, each]) => each === name && (each === 'fields' || !met.has(this.held.get(id) as string)))
        .map(([id]) => id)
      if (ids[0] === undefined) return []
      const items = `${countNoun(ids.length, 'item')}, such as "${toOneLine(ids[0], 80)}"`
      return `your corrections no longer apply to ${items}, because ${cause}`
    })
  }
}
