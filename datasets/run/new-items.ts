import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { Stage } from '../../pipeline/stage.ts'
import { type Item, ItemError } from '../../stages/item/item.ts'
import { DiskMap, digest } from '../store/disk-map.ts'
import { ownedName } from '../store/owner.ts'
import { literal } from '../store/sql.ts'

/** Passes on only the items that no stored run has finished, with the same id, state and questions. */
export class NewItems implements Stage<Item> {
  readonly name = 'new'
  /** Items that were passed over. */
  unchanged = 0
  /** There was a new item beyond the limit. */
  limited = false
  private passed = 0
  private readonly finished: DiskMap

  constructor(
    scratch: string,
    private readonly limit = Infinity,
  ) {
    this.finished = new DiskMap(join(scratch, ownedName('finished')))
  }

  /** In a cascade, an escalated item is finished only when the reasoning model has answered. */
  load(db: DuckDBConnection, questions: string, cascade: boolean): Promise<void> {
    return this.finished.load(
      db,
      `SELECT sha256(coalesce(replace(state_key::VARCHAR, '-', ''), sha256(state)[:32]) || item)[:32] AS line
       FROM store.judgment
       WHERE run_id IN (SELECT run_id FROM store.run_start WHERE questions_fingerprint = ${literal(questions)})
         AND verdict IS NOT NULL AND error.kind IS NULL AND (state_key IS NOT NULL OR state IS NOT NULL)
         ${cascade ? 'AND (NOT escalated OR reasoning.final)' : ''}`,
    )
  }

  /** Like an item that a stop caught, one that is passed over gets no row. */
  run(item: Item): Item {
    item.stateKey = digest(item.state as string)
    if (this.finished.get(keyOf(item)).length > 0) this.unchanged++
    else if (this.passed++ < this.limit) return item
    else this.limited = true
    return Object.assign(item, { outcome: { status: 'failed', error: PASSED_OVER } })
  }

  close(): void {
    this.finished.close()
  }
}

const PASSED_OVER = new ItemError('stopped', 'it is not new')

const keyOf = ({ stateKey, id }: Item): string => digest(stateKey + id)
