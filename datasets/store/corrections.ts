// Keeps `store.correction` in step with the standing labels and the stored rows. Every fold ends with this.

import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { QuestionSet } from '../../policy/types.ts'
import { correctRow } from '../../stages/item/correction.ts'
import { type Asker, givenSql, LABEL_KEY, LABELS_AS_JSON, toLabelTopic } from '../labels/given.ts'
import { toWellFormedJson } from './journal.ts'
import { filePathSql, literal, readColumnTypes, select } from './sql.ts'

/** How many rows are worked out at a time. */
const PAGE = 20_000

/** The rows of `store.judgment`, or a subquery like it, as `store.corrected` shows them. */
export function correctedSql(rows: string): string {
  const columns = ['status', 'source', 'verdict', 'reason', 'error', 'signals', 'escalated', 'doubt']
  return `(
    SELECT j.* REPLACE (${columns.map((name) => `if(c.seq IS NULL, j.${name}, c.${name}) AS ${name}`)}), c.person
    FROM ${rows} j LEFT JOIN store.correction c USING (run_id, seq)
  )`
}

/**
 * Works out again each row whose labels have changed. It must run inside a transaction. `grown` lists the runs that may
 * have new rows. When it is given, only those and the runs with a newly labelled text are looked at, since each job
 * costs several queries.
 */
export async function updateCorrections(db: DuckDBConnection, scratch: string, grown?: string[]): Promise<void> {
  const topics = await select<{ set: string; topic: string }>(db, 'SELECT DISTINCT "set", topic FROM store.label')
  if (topics.length === 0) return
  const relabelled = `SELECT run_id FROM store.judgment WHERE ${LABEL_KEY} IN (FROM store.relabelled)`
  const mayHaveChanged = grown ? `run_id IN (${grown.map(literal)}) OR run_id IN (${relabelled})` : 'true'
  const definitions = await select<{ definition: string; job: string | null; runs: string[] }>(
    db,
    `SELECT definition, if("set" = 'ask', job, NULL) AS job, list(run_id) AS runs FROM store.run_start
     WHERE "set" IN (SELECT "set" FROM store.label) AND (${mayHaveChanged}) GROUP BY ALL`,
  )
  for (const { definition, job, runs } of definitions) {
    const set: QuestionSet = JSON.parse(definition)
    const asked = Object.keys(set.questions ?? {}).map((name) => toLabelTopic(set, name))
    if (topics.some((each) => each.set === set.name && asked.includes(each.topic)))
      await updateRuns(
        db,
        { set, job: job ?? '' },
        `run_id IN (${runs.map(literal)})`,
        join(scratch, 'corrections.jsonl'),
      )
  }
  await db.run('DELETE FROM store.relabelled')
}

async function updateRuns(db: DuckDBConnection, asker: Asker, ofRuns: string, file: string): Promise<void> {
  await db.run(`
    CREATE OR REPLACE TEMP TABLE wanted AS
    SELECT run_id, seq, given.labels FROM store.judgment JOIN (
      SELECT state_key AS key, ${LABELS_AS_JSON} AS labels
      FROM ${givenSql(asker)} GROUP BY state_key
    ) given ON given.key = ${LABEL_KEY} WHERE ${ofRuns};
    DELETE FROM store.correction WHERE rowid IN (
      SELECT c.rowid FROM store.correction c ANTI JOIN wanted USING (run_id, seq, labels) WHERE ${ofRuns}
    )`)
  for (let count = PAGE; count === PAGE; ) {
    // Merging into an empty object drops the nulls, which were absent keys when the row was written.
    const rows = await select<{ run_id: string; labels: string; json: string }>(
      db,
      `WITH page AS MATERIALIZED (FROM wanted ANTI JOIN store.correction USING (run_id, seq) LIMIT ${PAGE})
       SELECT run_id, page.labels, json_merge_patch('{}', to_json(struct_pack(
         seq, status, source, verdict, reason, error, answers, facts, signals, escalated, doubt, doubted, unasked,
         truncated, server_truncated, learned, reasoning
       ))) AS json FROM store.judgment JOIN page USING (run_id, seq)`,
    )
    count = rows.length
    if (count === 0) return
    const lines = rows.map(({ run_id, labels, json }) => {
      const { answers, learned, reasoning, ...row } = correctRow(JSON.parse(json), JSON.parse(labels), asker.set)
      return `${toWellFormedJson({ ...row, run_id, labels })}\n`
    })
    await writeFile(file, lines.join(''), { mode: 0o600 })
    const types = (await readColumnTypes(db, 'store.correction')).map(({ name, type }) => `${name}: ${literal(type)}`)
    await db.run(
      `INSERT INTO store.correction FROM read_json(${filePathSql(file)}, format = 'newline_delimited', columns = {${types}}, ignore_errors = true)`,
    )
    await rm(file)
  }
}
