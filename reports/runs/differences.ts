import type { DuckDBConnection } from '@duckdb/node-api'
import { finalAnswerSql } from '../../datasets/store/final-answers.ts'
import type { StoredRun } from '../../datasets/store/recording.ts'
import { literal } from '../../datasets/store/sql.ts'
import { answerSql, labelSql } from '../../engine/calibrate/scoring/columns.ts'
import { measureDifference, type QuestionDifference, type SideSql } from '../../engine/calibrate/scoring/differences.ts'
import type { Question } from '../../policy/types.ts'

/** Compares the final answers of two runs' models, question by question, on the items that have the same id. */
export async function compareAnswers(
  db: DuckDBConnection,
  earlier: StoredRun,
  later: StoredRun,
  most: number,
): Promise<QuestionDifference[]> {
  const differences: QuestionDifference[] = []
  for (const [oldName, name] of pairQuestions(earlier, later)) {
    const { type } = later.set.questions[name] as Question
    const from = `${answersSql(earlier, oldName)} earlier JOIN ${answersSql(later, name)} later USING (item, turn)`
    const sides = { before: describeSide('earlier', 'later'), after: describeSide('later', 'earlier') }
    differences.push(await measureDifference(db, from, { name, type, ...sides }, most))
  }
  return differences
}

/** Questions of one type pair by name. Two runs with one question each pair whatever its names. */
function pairQuestions(earlier: StoredRun, later: StoredRun): [string, string][] {
  const [olds, news] = [earlier.set.questions, later.set.questions]
  const [oldNames, names] = [Object.keys(olds), Object.keys(news)]
  const findOldName = (name: string): string => (oldNames.length + names.length === 2 ? (oldNames[0] ?? name) : name)
  return names
    .map((name): [string, string] => [findOldName(name), name])
    .filter(([oldName, name]) => olds[oldName]?.type === news[name]?.type)
}

/** `turn` numbers the repeats of an id. */
function answersSql({ run_id, set, sql, reasoning }: StoredRun, name: string): string {
  const question = set.questions[name] as Question
  const final = finalAnswerSql(name)
  const judged = `answers[${literal(name)}]`
  const isByPerson = reasoning?.backend === 'me'
  return `(
    SELECT seq, item, row_number() OVER (PARTITION BY item ORDER BY seq) AS turn, state_key, ${final}.score AS score,
      ${answerSql({ question, p: `${final}.p`, choice: `${final}.choice` })} AS answer, label,
      ${answerSql({ question, p: `${judged}.p`, choice: `${judged}.choice` })} AS judge_answer, ${judged}.score AS judge_score,
      if(reasoning.final, ${isByPerson}, corrected_with IS NOT NULL) AS spared
    FROM store.judgment JOIN (SELECT seq, ${labelSql(question, `labels[${literal(name)}]`)} AS label FROM ${sql}) USING (seq)
    WHERE run_id = ${literal(run_id)}
  )`
}

/**
 * A label that only the other run has counts too, if the item's text is the same in both. Where a correction kept an item
 * from either run's reasoning model, or a person answered in that model's place, the judges are compared.
 */
function describeSide(own: string, other: string): SideSql {
  const label = `coalesce(${own}.label, if(${own}.state_key = ${other}.state_key, ${other}.label, NULL))`
  const pick = (column: string): string =>
    `if(${own}.spared OR ${other}.spared, ${own}.judge_${column}, ${own}.${column})`
  return { answer: pick('answer'), score: pick('score'), label }
}
