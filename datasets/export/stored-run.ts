import type { DuckDBConnection } from '@duckdb/node-api'
import type { Chunks } from '../../util/whole-file.ts'
import { READERS } from '../sources/readers.ts'
import type { StoredRun } from '../store/recording.ts'
import { literal, select, selectOne } from '../store/sql.ts'
import { judgmentsWithTextSql } from '../store/texts.ts'
import { widenType } from './column-types.ts'
import { MAX_FIELDS, STRETCH } from './exported-run.ts'
import type { OutputFormat } from './formats.ts'
import { writeTable } from './results.ts'

/** Only these formats have times, so a cell of any other that looks like one stays text. */
const TYPED_EXTENSIONS = [READERS.parquet, READERS.arrow, READERS.xlsx].flatMap(({ extensions }) => extensions)
const IS_FROM_TYPED_FILE = `regexp_matches(place, '(?i)\\.(${TYPED_EXTENSIONS.join('|')})(\\.\\w+)?[:[]\\d+]?$')`
/** The type of a `text` that is a time as the readers spell one. */
const TIME_TYPE = `CASE ${Object.entries({
  DATE: '\\d{4}-\\d\\d-\\d\\d',
  TIME: '\\d\\d:\\d\\d:[\\d.]+',
  TIMESTAMP: '\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:[\\d.]+(\\+00)?',
})
  .map(
    ([type, form]) =>
      `WHEN regexp_full_match(text, '${form}') AND TRY_CAST(text AS ${type}) IS NOT NULL THEN '${type}'`,
  )
  .join(' ')} END`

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
  const { taken, hasCorrections } = await selectOne<{ taken: number; hasCorrections: boolean }>(
    db,
    `SELECT coalesce(max(seq), 0)::DOUBLE AS taken, EXISTS (FROM store.correction WHERE ${ofRun}) AS hasCorrections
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
  const own = [...fields].map(([name, type = 'VARCHAR']) => ({ name, type }))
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
): Promise<Map<string, string | undefined>> {
  const types = new Map<string, string | undefined>()
  for (const [at, end] of ends.entries()) {
    const met = await select<{ name: string; kind: string }>(
      db,
      `SELECT name, coalesce(if(kind = 'VARCHAR', ${TIME_TYPE}, NULL), kind) AS kind FROM (
         SELECT seq, unnest(names) AS name, unnest(kinds) AS kind, unnest(texts) AS text, generate_subscripts(names, 1) AS place FROM (
           SELECT seq, if(truncated, NULL, state) AS sent, list_concat(json_keys(unsent), json_keys(sent)) AS names,
             list_concat(json_type(unsent, '$.*'), json_type(sent, '$.*')) AS kinds,
             if(${IS_FROM_TYPED_FILE}, list_concat(unsent->>'$.*', sent->>'$.*'), NULL) AS texts
           FROM ${judgmentsWithTextSql(`${ofRun} AND seq > ${ends[at - 1] ?? 0} AND seq <= ${end}`)}
         )
       ) GROUP BY ALL ORDER BY min((seq, place))`,
    )
    for (const { name, kind } of met)
      types.set(name, widenType(types.get(name), toColumnType(kind)) as string | undefined)
  }
  return types
}

function toColumnType(kind: string): string | undefined {
  if (kind === 'NULL') return undefined
  if (kind === 'UBIGINT') return 'BIGINT'
  return kind === 'ARRAY' || kind === 'OBJECT' ? 'VARCHAR' : kind
}
