// Finds a run's items by the ids that a person gives, with what the run said of each.
import type { DuckDBConnection } from '@duckdb/node-api'
import { closest } from 'fastest-levenshtein'
import type { Answers } from '../../policy/types.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { type Fields, isFields } from '../../util/fields.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { toOneLine } from '../../util/terminal.ts'
import { ANSWERED_BY, FINAL_ANSWERS } from '../store/final-answers.ts'
import type { StoredRun } from '../store/recording.ts'
import { literal, select } from '../store/sql.ts'
import { judgmentsWithTextSql } from '../store/texts.ts'
import { givenSql, LABEL_KEY } from './given.ts'
import { cleanCell, toLooseName } from './written-label.ts'

export type RunWithSet = Pick<StoredRun, 'run_id' | 'job' | 'set'>

export interface RunItem {
  seq: number
  item: string
  /** Items with the same text have the same digest. Null for an item that has no text. */
  digest: string | null
  /** The JSON of a `DeliveredRow`. It is parsed when needed, which keeps a large run small in memory. */
  delivered: string
  /** Read only for items whose ids are alike. */
  state?: string
}

/** An item with the models' final answers, and the corrections that stand now. */
export interface DeliveredRow
  extends Pick<Judgment, 'status' | 'verdict' | 'reason' | 'doubt' | 'source' | 'corrected_with'> {
  answers?: Answers
  answered_by?: string
  because?: string
  reasoning_reason?: string
  corrections?: Record<string, string>
}

export class RunItems {
  private constructor(private readonly byLooseId: Map<string, RunItem[]>) {}

  /** Reads the items with these ids, or all. */
  static async read(db: DuckDBConnection, run: RunWithSet, ids?: string[]): Promise<RunItems> {
    const ofIds = ids ? `AND item IN (SELECT unnest(from_json($1, '["VARCHAR"]')))` : ''
    const items = await select<RunItem>(
      db,
      `SELECT seq::DOUBLE AS seq, item, state_key::VARCHAR AS digest, json_merge_patch('{}', to_json({
         status: status, verdict: verdict, source: source, corrections: corrections, corrected_with: corrected_with,
         answered_by: ${ANSWERED_BY}, doubt: if(learned.final OR reasoning.final, NULL, doubt),
         reason: {kind: reason->>'kind', question: reason->>'question'},
         because: reason->>'because', reasoning_reason: reasoning.reason,
         answers: map_from_entries([(e.key, {p: e.value.p, choice: e.value.choice, score: e.value.score})
           FOR e IN map_entries(${FINAL_ANSWERS})])
       })) AS delivered
       FROM (SELECT * REPLACE (${LABEL_KEY} AS state_key) FROM store.judgment WHERE run_id = ${literal(run.run_id)} ${ofIds}) LEFT JOIN (
         SELECT state_key, map(list(question), list(label)) AS corrections FROM ${givenSql(run)} GROUP BY state_key
       ) USING (state_key)`,
      ids && [JSON.stringify(ids)],
    )
    const byLooseId = new Map<string, RunItem[]>()
    for (const item of items) {
      const id = toLooseName(item.item)
      if (!byLooseId.get(id)?.push(item)) byLooseId.set(id, [item])
    }
    const alike = [...byLooseId.values()].filter((group) => !haveOneText(group)).flat()
    const states = await readStates(db, run, alike)
    for (const item of alike) item.state = states.get(item.seq)
    return new RunItems(byLooseId)
  }

  /** Gives an item for each text that the id may mean. Where ids are alike, the other `fields` of its row tell them apart. */
  find(id: string, fields: Fields = {}): RunItem[] {
    let found = this.byLooseId.get(toLooseName(id)) ?? []
    const tests = [
      (each: RunItem) => hasSameText(each, fields),
      ({ item }: RunItem) => item === id || item === cleanCell(id),
    ]
    for (const test of tests) if (!haveOneText(found) && found.some(test)) found = found.filter(test)
    return haveOneText(found) ? found.slice(0, 1) : found
  }

  /** The end of a message about an unknown id. */
  suggestId(id: string): string {
    const ids = [...this.byLooseId.values()].map(([first]) => first?.item as string)
    return ids.length > 0 ? `; the nearest id is "${toOneLine(closest(id.slice(0, 200), ids), 200)}"` : ''
  }
}

/** Reads the texts of these items, by `seq`. */
export async function readStates(
  db: DuckDBConnection,
  run: RunWithSet,
  items: Pick<RunItem, 'seq'>[],
): Promise<Map<number, string>> {
  if (items.length === 0) return new Map()
  const test = `run_id = ${literal(run.run_id)} AND seq IN (SELECT unnest(string_split($1, ','))::BIGINT)`
  const rows = await select<{ seq: number; state: string }>(
    db,
    `SELECT seq::DOUBLE AS seq, state FROM ${judgmentsWithTextSql(test)}`,
    [String(items.map(({ seq }) => seq))],
  )
  return new Map(rows.map(({ seq, state }) => [seq, state]))
}

const haveOneText = (items: RunItem[]): boolean => items.every(({ digest }) => digest === items[0]?.digest)

function hasSameText({ state = '' }: RunItem, fields: Fields): boolean {
  if (fields.state === state) return true
  const sent = tryOrIgnore(() => JSON.parse(state))
  if (!isFields(sent)) return false
  const shared = Object.keys(sent).filter((name) => name in fields)
  return shared.length > 0 && shared.every((name) => toLooseName(`${sent[name]}`) === toLooseName(`${fields[name]}`))
}
