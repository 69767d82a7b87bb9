import { statSync } from 'node:fs'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { QuestionSet } from '../../policy/types.ts'
import type { Fields } from '../../stages/entry.ts'
import { isFields } from '../../stages/fields.ts'
import { openSource } from '../sources/index.ts'
import { literal, select } from '../store/sql.ts'
import { spool } from './spool.ts'

/** Answers that have been given, in a stored run or a log. */
export interface Recording {
  /** A relation with the columns in `COLUMNS`. A run's also has its labels, notes and hard rules. */
  sql: string
  run_id?: string
  backend?: string
  model?: string
  /** The fingerprints of the questions that were asked, where that is known. */
  wordings: string[]
}

const COLUMNS = {
  seq: 'BIGINT',
  item: 'VARCHAR',
  answers: 'MAP(VARCHAR, STRUCT(p DOUBLE, choice VARCHAR, score DOUBLE, model VARCHAR))',
  cut: 'BOOLEAN',
  server_cut: 'BOOLEAN',
  ms: 'DOUBLE',
  input_tokens: 'DOUBLE',
  output_tokens: 'DOUBLE',
  fault: 'VARCHAR',
}

export const isRunName = (name: string): boolean => name === 'last' || /^\d{8}T\d{1,9}(?:-[0-9a-f]{1,6})?$/.test(name)

export interface StoredRun extends Recording {
  run_id: string
  set: QuestionSet
}

/** By its id or the start of one, or `last`. */
export async function storedRun(db: DuckDBConnection, name: string, set?: string): Promise<StoredRun> {
  const runs = await select<{ run_id: string; backend: string; model: string; wording: string; definition: string }>(
    db,
    `SELECT run_id, backend, model, questions_fingerprint AS wording, definition FROM runs
     WHERE CASE WHEN $1 = 'last' THEN "set" = coalesce($2, "set") ELSE starts_with(run_id, $1) END ORDER BY run_id DESC LIMIT 2`,
    [name, set ?? null],
  )
  const [run] = runs
  if (!run) throw new Error(`there is no stored run "${name}"; "bouncer sql" lists the recent ones`)
  if (runs.length > 1 && name !== 'last') throw new Error(`several runs start with "${name}"`)
  const { run_id, backend, model, wording, definition } = run
  const sql = `(
    SELECT seq, item, answers, truncated AS cut, server_truncated IS NOT NULL AS server_cut,
      coalesce(worth.ms, backend_ms) AS ms, coalesce(worth.input_tokens, input_tokens) AS input_tokens,
      coalesce(worth.output_tokens, output_tokens) AS output_tokens, error.message AS fault, place, labels,
      json_extract_string(unsent, '$.note') AS note, CASE WHEN source = 'hard_rule' THEN verdict END AS rule_verdict,
      CASE WHEN source = 'hard_rule' THEN json_extract_string(reason, '$.name') END AS rule
    FROM store.judgment WHERE run_id = ${literal(run_id)}
  )`
  return { sql, run_id, backend, model, wordings: [wording], set: JSON.parse(definition) }
}

const MOST_NAMED = 5

/** A hook's log, or what `judge --out` or `calibrate --out` wrote. Lines of other sets are passed over. */
export async function spoolLog(
  scratch: string,
  path: string,
  set: string,
  warn: (text: string) => void,
): Promise<Recording> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`--from ${path} is a folder; name the log in it, and its labels with --fixtures`)
  }
  const recording: Omit<Recording, 'sql'> = { wordings: [] }
  let [seq, broken] = [0, 0]
  let other: unknown

  async function* rows(): AsyncGenerator<object> {
    for await (const entry of openSource([path], { warn, format: /\.json(?:\.gz)?$/i.test(path) ? 'json' : 'jsonl' })) {
      if (entry.kind === 'broken') {
        if (++broken <= MOST_NAMED) warn(`${entry.place} ${entry.cause}, and is left out`)
        continue
      }
      const line: Fields = entry.fields
      if ((line.set ?? 'gate') !== set) other = line.set ?? 'gate'
      if ((line.set ?? 'gate') !== set || (line.item ?? line.tool_use_id) === undefined) continue
      const wording = fields(line.policy).questions
      if (typeof wording === 'string' && !recording.wordings.includes(wording)) recording.wordings.push(wording)
      if (recording.wordings.length > MOST_NAMED) recording.wordings.pop()
      recording.backend ??= text(line.backend)
      recording.model ??= text(line.model)
      yield { seq: ++seq, ...rowOf(line, entry.place) }
    }
  }
  const sql = await spool(scratch, rows(), COLUMNS)
  if (seq === 0) throw new Error(`${path} has no line of the set "${set}"${other ? `; try --set ${other}` : ''}`)
  return { ...recording, sql }
}

function rowOf(line: Fields, place: string): object {
  const [choices, scores, worth] = [fields(line.choices), fields(line.scores), fields(line.worth)]
  const given = Object.entries({ ...fields(line.probes), ...fields(line.answers) }).filter(([, p]) => p !== null)
  const answers = given.map(([name, p]) => {
    if (typeof p !== 'number' || !(p >= 0 && p <= 1)) throw new Error(`${place}: "${name}" is no probability`)
    return [name, { p, choice: text(choices[name]), score: number(scores[name]), model: text(line.model) }]
  })
  return {
    item: String(line.item ?? line.tool_use_id),
    answers: Object.fromEntries(answers),
    cut: line.truncated === true,
    server_cut: !!line.server_truncated,
    ms: number(worth.ms ?? fields(line.latency_ms).adapter),
    input_tokens: number(worth.input_tokens ?? line.input_tokens),
    output_tokens: number(worth.output_tokens),
    fault: text(fields(line.error).message),
  }
}

const fields = (value: unknown): Fields => (isFields(value) ? value : {})
const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)
const number = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined)
