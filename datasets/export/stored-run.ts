import type { DuckDBConnection } from '@duckdb/node-api'
import type { Chunks } from '../../util/whole-file.ts'
import type { StoredRun } from '../store/recording.ts'
import { literal, select, selectOne } from '../store/sql.ts'
import { judgmentsWithTextSql } from '../store/texts.ts'
import { type FieldType, joinFieldTypes, MAX_FIELDS, STRETCH } from './exported-run.ts'
import type { OutputFormat } from './formats.ts'
import { writeTable } from './results.ts'

/**
 * Writes a stored run's table as `--out` does, with the corrections that stand now. JSONL gets the table's rows too.
 * `db` must stay open until the last chunk. The store holds JSON, so a list among the fields is text.
 */
export async function* writeStoredRun(
  db: DuckDBConnection,
  { run_id, set, reasoning }: Pick<StoredRun, 'run_id' | 'set' | 'reasoning'>,
  format: OutputFormat,
  scratch: string,
): Chunks {
  const ofRun = `run_id = ${literal(run_id)}`
  const { taken, hasCorrections, times } = await selectOne<{ taken: number; hasCorrections: boolean; times: string }>(
    db,
    `SELECT coalesce(max(seq), 0)::DOUBLE AS taken, EXISTS (FROM store.correction WHERE ${ofRun}) AS hasCorrections,
       (SELECT coalesce(max(summary->>'time_types'), '{}') FROM store.run_end WHERE ${ofRun}) AS times
     FROM store.judgment WHERE ${ofRun}`,
  )
  const stretches = await listStretchEnds(db, ofRun)
  const types = await readFieldTypes(db, ofRun, [...stretches, taken])
  const fields = new Map([...types].slice(0, MAX_FIELDS))
  const columns = { fields, hasOtherFields: types.size > fields.size }
  const run = {
    id: run_id,
    set,
    hasReasoner: !!reasoning,
    hasCorrections,
    scratch,
    columns,
    intake: { taken, stretches },
  }
  const timeTypes = new Map<string, string>(Object.entries(JSON.parse(times)))
  const own = [...fields].map(([name, type = 'VARCHAR']) => ({ name, type: timeTypes.get(name) ?? type }))
  yield* writeTable(db, run, own, format)
}

async function listStretchEnds(db: DuckDBConnection, ofRun: string): Promise<number[]> {
  const weight = `greatest(coalesce(strlen(state), 0) + coalesce(strlen(unsent), 0), ${STRETCH.weight / STRETCH.items})`
  const ends = await select<{ seq: number }>(
    db,
    `SELECT max(seq)::DOUBLE AS seq FROM (
       SELECT seq, sum(weight) OVER (ORDER BY seq)::BIGINT // ${STRETCH.weight} AS stretch
       FROM (SELECT seq, ${weight} AS weight FROM store.with_text WHERE ${ofRun})
     ) GROUP BY stretch ORDER BY stretch`,
  )
  return ends.slice(0, -1).map(({ seq }) => seq)
}

/** The items' own fields in the order met, each with the narrowest type that holds its values. */
async function readFieldTypes(
  db: DuckDBConnection,
  ofRun: string,
  ends: number[],
): Promise<Map<string, FieldType | undefined>> {
  const types = new Map<string, FieldType | undefined>()
  for (const [at, end] of ends.entries()) {
    const met = await select<{ name: string; kind: string }>(
      db,
      `SELECT name, kind FROM (
         SELECT seq, unnest(names) AS name, unnest(kinds) AS kind, generate_subscripts(names, 1) AS place FROM (
           SELECT seq, if(truncated, NULL, state) AS sent, list_concat(json_keys(unsent), json_keys(sent)) AS names,
             list_concat(json_type(unsent, '$.*'), json_type(sent, '$.*')) AS kinds
           FROM ${judgmentsWithTextSql(`${ofRun} AND seq > ${ends[at - 1] ?? 0} AND seq <= ${end}`)}
         )
       ) GROUP BY ALL ORDER BY min((seq, place))`,
    )
    for (const { name, kind } of met) types.set(name, widenType(types.get(name), kind))
  }
  return types
}

const COLUMN_TYPES: Record<string, FieldType> = {
  BIGINT: 'BIGINT',
  UBIGINT: 'BIGINT',
  DOUBLE: 'DOUBLE',
  BOOLEAN: 'BOOLEAN',
}

function widenType(known: FieldType | undefined, jsonType: string): FieldType | undefined {
  return jsonType === 'NULL' ? known : joinFieldTypes(known, COLUMN_TYPES[jsonType] ?? 'VARCHAR')
}
