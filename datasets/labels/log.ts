import { statSync } from 'node:fs'
import type { Recording } from '../store/recording.ts'
import { filePathSql, literal, selectOne } from '../store/sql.ts'
import { keepRows } from './parquet.ts'

const LONGEST_LINE = 4 * 1024 * 1024

/** What is read of a line. A value of another type becomes NULL. */
const SHAPE = JSON.stringify({
  set: 'VARCHAR',
  item: 'VARCHAR',
  tool_use_id: 'VARCHAR',
  backend: 'VARCHAR',
  model: 'VARCHAR',
  policy: { questions: 'VARCHAR' },
  answers: 'MAP(VARCHAR, VARCHAR)',
  probes: 'MAP(VARCHAR, VARCHAR)',
  choices: 'MAP(VARCHAR, VARCHAR)',
  scores: 'MAP(VARCHAR, DOUBLE)',
  reason: { kind: 'VARCHAR' },
  truncated: 'BOOLEAN',
  server_truncated: 'VARCHAR',
  latency_ms: { adapter: 'DOUBLE' },
  worth: { ms: 'DOUBLE', input_tokens: 'DOUBLE', output_tokens: 'DOUBLE' },
  input_tokens: 'DOUBLE',
  error: { message: 'VARCHAR' },
})

const GIVEN = '[g FOR g IN map_entries(map_concat(l.probes, l.answers)) IF g.value IS NOT NULL]'

/** The file is read as lines of text, so that an error can give a bad line's number. */
const logLinesSql = (path: string): string => `
  SELECT seq, l IS NULL AS broken, coalesce(l."set", 'gate') AS "set", coalesce(l.item, l.tool_use_id) AS item,
    l.backend, l.model AS answering, l.policy.questions AS wording,
    map_from_entries([(a.key, {
      'p': try_cast(a.value AS DOUBLE), 'choice': l.choices[a.key], 'score': l.scores[a.key], 'model': l.model
    }) FOR a IN ${GIVEN}]) AS answers,
    [a.key FOR a IN ${GIVEN} IF NOT coalesce(try_cast(a.value AS DOUBLE) BETWEEN 0 AND 1, false)][1] AS improper,
    coalesce(l.truncated, false) AS cut, coalesce(l.server_truncated <> 'false', false) AS server_cut,
    coalesce(l.reason.kind = 'doubt', false) AS in_doubt, false AS is_empty,
    coalesce(l.worth.ms, l.latency_ms.adapter) AS ms, coalesce(l.worth.input_tokens, l.input_tokens) AS input_tokens,
    l.worth.output_tokens, l.error.message AS fault
  FROM (
    SELECT seq, json_transform(try_cast(text AS JSON), '${SHAPE}') AS l
    FROM (
      SELECT row_number() OVER () AS seq, text FROM read_csv(
        ${filePathSql(path)}, columns = {text: 'VARCHAR'}, delim = e'\\x01', quote = '', escape = '', header = false,
        auto_detect = false, strict_mode = false, max_line_size = ${LONGEST_LINE}, buffer_size = ${2 * LONGEST_LINE}
      )
    ) WHERE NOT regexp_matches(text, '^\\s*(//|$)')
  )`

interface Survey {
  lines: number
  backend: string | null
  model: string | null
  wordings: string[] | null
  other: string | null
  broken: number
  first_broken: bigint | null
  improper: string | null
}

/** Reads a hook's log, or what `judge --out` or `calibrate --out` wrote, into a scratch file. Lines of other sets are left out. */
export async function spoolLog(
  scratch: string,
  path: string,
  set: string,
  warn: (text: string) => void,
): Promise<Recording> {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new Error(`cannot read ${path}: there is no such file or stored run`)
  if (stats.isDirectory())
    throw new Error(`--from ${path} is a folder; name the log in it, and its labels with --fixtures`)
  const own = `lower(trim("set")) = lower(${literal(set)}) AND item IS NOT NULL`
  const surveyed = keepRows(scratch, logLinesSql(path), async (rows, db) => {
    const survey = await selectOne<Survey>(
      db,
      `SELECT count(*) FILTER (${own})::DOUBLE AS lines, arg_min(backend, seq) FILTER (${own}) AS backend,
         arg_min(answering, seq) FILTER (${own}) AS model, list(DISTINCT wording) FILTER (${own} AND wording IS NOT NULL) AS wordings,
         any_value("set") FILTER (item IS NOT NULL) AS other, count(*) FILTER (broken)::DOUBLE AS broken,
         min(seq) FILTER (broken) AS first_broken, arg_min(seq || ': "' || improper || '"', seq) FILTER (${own}) AS improper
       FROM ${rows}`,
    )
    return { rows, ...survey }
  })
  const { rows, lines, backend, model, wordings, other, broken, first_broken, improper } = await surveyed.catch(
    (error: Error) => {
      // The rest of DuckDB's message quotes the line.
      throw new Error(`cannot read ${path} as lines of UTF-8, each under 4 MiB: ${error.message.split('\n')[0]}`)
    },
  )
  if (broken > 0)
    warn(`${path}:${first_broken} is not valid JSON, and is left out${broken > 1 ? `, with ${broken - 1} more` : ''}`)
  if (improper) throw new Error(`${path}:${improper} is no probability`)
  if (lines === 0) throw new Error(`${path} has no line of the set "${set}"${other ? `; try --set ${other}` : ''}`)
  return {
    sql: `(FROM ${rows} WHERE ${own})`,
    backend: backend ?? undefined,
    model: model ?? undefined,
    wordings: (wordings ?? []).sort(),
  }
}
