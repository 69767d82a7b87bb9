import type { DuckDBConnection } from '@duckdb/node-api'
import { literal, select, selectOne } from '../../../datasets/store/sql.ts'
import { redactor } from '../../../policy/redaction.ts'
import type { QuestionSet } from '../../../policy/types.ts'
import { suggestName } from '../../../util/nearest.ts'
import { formatCount } from '../../../util/terminal.ts'
import { labelSql, listQuestionColumns } from './columns.ts'

const MOST_NAMED = 10

export interface LabelChecks {
  /** Recorded answers will be joined to the labels by id, so an id may not repeat. */
  needsUniqueIds?: boolean
  /** Labels for questions that the set lacks are no fault. */
  ignoresOtherQuestions?: boolean
}

/** Throws for labels that cannot be scored, and names their lines. */
export async function checkLabels(
  db: DuckDBConnection,
  truth: string,
  set: QuestionSet,
  { ignoresOtherQuestions }: LabelChecks,
): Promise<void> {
  const columns = listQuestionColumns(set)
  const readings = columns.map(
    ({ name, question }) => `WHEN ${literal(name)} THEN ${labelSql(question, 'l.value')} IS NULL`,
  )
  const faults = `
    SELECT seq, place, l.key AS name, left(l.value, 400) AS label
    FROM (SELECT seq, place, unnest(map_entries(labels)) AS l FROM ${truth})
    WHERE trim(l.value) <> '' AND CASE l.key ${readings.join(' ')} ELSE ${!ignoresOtherQuestions} END`
  const named = await select<{ place: string; name: string; label: string }>(
    db,
    `${faults} ORDER BY seq, name LIMIT ${MOST_NAMED}`,
  )
  if (named.length === 0) return

  const lines = named.map(({ place, name, label }) => {
    const question = columns.find((column) => column.name === name)?.question
    if (!question)
      return `${place}: the set has no question "${name}"${suggestName(
        name,
        columns.map((each) => each.name),
      )}`
    const hint = {
      noul: `; use yes/no, true/false or 1/0, or name the value that means yes: --label ${name}=<column>:<value>`,
      choice: suggestName(label, Object.keys(question.criteria ?? {})),
      score: `; use a level's words, or its number from 0 to ${Object.keys(question.criteria ?? {}).length - 1}`,
    }
    return `${place}: "${redactor()(label).slice(0, 40)}" is no label for "${name}"${hint[question.type]}`
  })
  const all = await selectOne<{ n: number }>(db, `SELECT count(*)::DOUBLE AS n FROM (${faults})`)
  const more = all.n - lines.length
  throw new Error([...lines, ...(more > 0 ? [`and ${formatCount(more)} more`] : [])].join('\n'))
}

/** Throws for a source that has no label at all, or an id that may not repeat. */
export async function checkTruth(
  db: DuckDBConnection,
  truth: string,
  name: string,
  { needsUniqueIds }: LabelChecks,
): Promise<void> {
  const first = await selectOne<{ labelled: boolean; fault: string | null }>(
    db,
    `SELECT coalesce(bool_or(cardinality(labels) > 0), false) AS labelled, arg_min(place || ' ' || fault, seq) AS fault FROM ${truth}`,
  )
  if (!first.labelled) {
    const hint = first.fault ?? 'give "expect" objects, or name a column with --label <question>=<column>'
    throw new Error(`${name} has no labelled item: ${hint}`)
  }
  if (!needsUniqueIds) return
  const [twice] = await select<{ item: string; places: string }>(
    db,
    `SELECT item, string_agg(place, ' and ' ORDER BY seq) AS places FROM (
       FROM ${truth} WHERE item = (SELECT item FROM ${truth} GROUP BY item HAVING count(*) > 1 LIMIT 1) ORDER BY seq LIMIT 2
     ) GROUP BY item`,
  )
  if (twice)
    throw new Error(`the id "${twice.item}" is at ${twice.places}, so recorded answers cannot be matched to it`)
}
