// Scores the learner by cross-validation. It is trained on the reasoning model's stored answers, as in a run with no
// judge, and compared with the labels, which it never sees.
import { hash } from 'node:crypto'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { StoredRun } from '../../datasets/store/recording.ts'
import { literal, mapEntrySql, select } from '../../datasets/store/sql.ts'
import { judgmentsWithTextSql } from '../../datasets/store/texts.ts'
import { trainModel } from '../../models/learned/cross-validation.ts'
import { type Features, hashFeatures, readStateText } from '../../models/learned/features.ts'
import { findLabel, type QuestionModel } from '../../models/learned/question-model.ts'
import { computeIdf } from '../../models/learned/weighting.ts'
import type { Answers } from '../../policy/types.ts'
import { takeTurns } from '../../util/turns.ts'
import { type ClassScore, type Confusion, scoreClasses } from '../calibrate/scoring/classes.ts'
import { answerSql, labelSql, listQuestionColumns, type QuestionColumns } from '../calibrate/scoring/columns.ts'
import { ANSWERED_BY_BOTH, FOLDS } from './cells.ts'

const FEWEST_TEXTS = 20
/** Past either limit the learner trains on a random sample, so that scoring takes seconds. It still answers every item. */
const MOST_TEXTS = 5000
const MOST_CHARACTERS = 4_000_000

export interface LearnerMethod {
  folds: number
  /** The distinct texts that were dealt into folds for training. */
  texts: number
}

export interface LearnerQuestionScore {
  correct: number
  /** Answers that only the learner got right, and that only the judge did. */
  better: number
  worse: number
  classes: Record<string, ClassScore>
}

export type LearnerScores = (LearnerMethod & { questions: Map<string, LearnerQuestionScore> }) | { because: string }

interface Example {
  features: Features
  fold: number
  answers: Answers
}

interface LabelledRow {
  state: string
  label: string
  is_judge_right: boolean
}

/** Answers every labelled item with a model that never saw its text, or says why it cannot. */
export async function scoreLearner(db: DuckDBConnection, run: StoredRun): Promise<LearnerScores> {
  if (!run.set.storeState) return { because: 'the run kept no text, under store_state: false' }
  const examples = await readExamples(db, run)
  if (examples.length < FEWEST_TEXTS) return { because: `it needs ${FEWEST_TEXTS} distinct texts` }
  const idf = computeIdf(examples.map(({ features }) => features))
  const questions = new Map<string, LearnerQuestionScore>()
  for (const column of listQuestionColumns(run.set).filter(({ probe }) => !probe)) {
    const texts = examples.map(({ answers, ...text }) => {
      const answer = answers[column.name]
      const label = answer ? findLabel(column.question, answer) : -1
      return { ...text, label: label < 0 ? undefined : label }
    })
    const models: QuestionModel[] = []
    for (let fold = 0; fold < FOLDS; fold++) {
      const otherFolds = texts.filter((text) => text.fold !== fold)
      models.push(await trainModel(column.question, otherFolds, idf))
    }
    questions.set(column.name, await scoreQuestion(db, run, column, models))
  }
  return { folds: FOLDS, texts: examples.length, questions }
}

/** Texts that differ only in case or spacing share a key and a fold, so that none is answered from its own copy. */
function describeState(state: string): { key: string; fold: number; features: Features } {
  const text = readStateText(state)
  const key = hash('sha256', text.replace(/\s+/g, ' ').trim())
  return { key, fold: Number.parseInt(key.slice(0, 8), 16) % FOLDS, features: hashFeatures(text) }
}

const statesSql = ({ run_id }: StoredRun, test = 'true'): string =>
  `(SELECT seq, state, state_key FROM ${judgmentsWithTextSql(`run_id = ${literal(run_id)} AND ${test}`)})`

/** Distinct texts, chosen and ordered by their hash so that the input's order changes nothing. */
async function readExamples(db: DuckDBConnection, run: StoredRun): Promise<Example[]> {
  const drawn = `SELECT min(seq) FROM store.judgment WHERE run_id = ${literal(run.run_id)}
    AND seq IN (SELECT seq FROM ${run.sql} WHERE ${ANSWERED_BY_BOTH}) GROUP BY state_key ORDER BY state_key LIMIT ${MOST_TEXTS}`
  const rows = await select<{ state: string; answers: string }>(
    db,
    `SELECT state, to_json(reasoning.answers) AS answers
     FROM ${statesSql(run, `seq IN (${drawn})`)} JOIN ${run.sql} USING (seq) WHERE state IS NOT NULL
     QUALIFY sum(length(state)) OVER (ORDER BY state_key) <= ${MOST_CHARACTERS}
       OR row_number() OVER (ORDER BY state_key) <= ${FEWEST_TEXTS}
     ORDER BY state_key`,
  )
  const examples = new Map<string, Example>()
  await takeTurns(rows.length, (at) => {
    const { state, answers } = rows[at] as (typeof rows)[number]
    const { key, ...described } = describeState(state)
    examples.set(key, { ...described, answers: JSON.parse(answers) })
  })
  return [...examples.values()]
}

/** `models` has, for each fold, the model that was trained without it. */
async function scoreQuestion(
  db: DuckDBConnection,
  run: StoredRun,
  column: QuestionColumns,
  models: QuestionModel[],
): Promise<LearnerQuestionScore> {
  const judged = mapEntrySql('answers', column.name)
  const result = await db.stream(
    `SELECT state, label, coalesce(by_judge = label, false) AS is_judge_right FROM (
       SELECT seq, ${labelSql(column.question, `labels[${literal(column.name)}]`)} AS label,
         ${answerSql({ ...column, p: `${judged}.p`, choice: `${judged}.choice` })} AS by_judge
       FROM ${run.sql} WHERE ${ANSWERED_BY_BOTH} AND ${judged}.p IS NOT NULL
     ) JOIN ${statesSql(run)} USING (seq) WHERE label IS NOT NULL`,
  )
  const counts = { correct: 0, better: 0, worse: 0 }
  const confusion = new Map<string, Confusion>()
  for await (const rows of result.yieldRowObjectJs()) {
    await takeTurns(rows.length, (at) => {
      const { state, label, is_judge_right } = rows[at] as unknown as LabelledRow
      const described = describeState(state)
      const model = models[described.fold] as QuestionModel
      const answer = model.labels[model.predict(described).label] as string
      const isRight = answer === label
      if (isRight) counts.correct++
      if (isRight !== is_judge_right) counts[isRight ? 'better' : 'worse']++
      const key = JSON.stringify([label, answer])
      confusion.set(key, { label, answer, n: (confusion.get(key)?.n ?? 0) + 1 })
    })
  }
  return { ...counts, classes: scoreClasses(column.question, [...confusion.values()]) }
}
