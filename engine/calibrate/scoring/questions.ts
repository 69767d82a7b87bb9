import { select, selectOne } from '../../../datasets/store/sql.ts'
import type { Scoring } from './arm.ts'
import { findShortfalls, readBar } from './bar.ts'
import { type ClassScore, type Confusion, scoreClasses } from './classes.ts'
import { answerSql, doubleSql, type QuestionColumns } from './columns.ts'
import { aucInterval, type Interval, meanInterval, ratio, shareInterval } from './statistics.ts'

export interface Bucket {
  from: number
  to: number
  n: number
  correct: number
  /** The mean confidence of the answers in it. */
  confidence: number | null
}

export interface QuestionScore {
  type: QuestionColumns['question']['type']
  n: number
  correct: number
  accuracy: number | null
  accuracy_interval: Interval | null
  brier: number | null
  brier_interval: Interval | null
  ece: number | null
  auc: number | null
  auc_interval: Interval | null
  buckets: Bucket[]
  /** The rows at or above the policy's confidence floor, against its accuracy bar. */
  gate: { correct: number; n: number; passes: boolean; interval: Interval | null }
  /** Recall and precision of the answer yes. They are null for a choice or a score; see `classes`. */
  recall: number | null
  precision: number | null
  classes: Record<string, ClassScore>
  /** Whether it reaches the whole bar, of which `gate` is one part, and in words why not. */
  passes: boolean
  shortfalls: string[]
  /** For a choice or a score. */
  confusion?: Confusion[]
}

const EDGES = [0.5, 0.6, 0.7, 0.8, 0.9, 1]

/** A sum of doubles depends on the order of its rows, and the same answers must give the same report. */
const exactSumSql = (value: string): string => `sum((${value})::DECIMAL(18, 16))::DOUBLE`

interface Sums {
  bucket: number
  n: number
  correct: number
  confidence: number
  errors: number
  squares: number
  sure: number
  sure_correct: number
}

/** A choice or a score is taken as the claim that its likeliest label is right, made with that label's probability. */
export async function scoreQuestion(
  { db, policy }: Scoring,
  rows: string,
  column: QuestionColumns,
): Promise<QuestionScore> {
  const { question, p, label } = column
  const bar = readBar(policy)
  const yesNo = question.type === 'noul'
  const answered = `${rows} WHERE ${p} IS NOT NULL AND ${label} IS NOT NULL`
  const sums = await select<Sums>(
    db,
    `SELECT ${EDGES.slice(1, -1)
      .map((edge) => `(held >= ${doubleSql(edge)})::INT`)
      .join(' + ')} AS bucket,
       count(*)::DOUBLE AS n, sum(hit)::DOUBLE AS correct, ${exactSumSql('held')} AS confidence, ${exactSumSql('error')} AS errors,
       ${exactSumSql('error * error')} AS squares, sum(is_sure)::DOUBLE AS sure, sum(is_sure * hit)::DOUBLE AS sure_correct
     FROM (
       SELECT coalesce(${answerSql(column)} = ${label}, false)::INT AS hit, ${yesNo ? `greatest(${p}, 1 - ${p})` : p} AS held,
         (${p} - ${yesNo ? `(${label} = 'true')::INT` : 'hit'}) ** 2 AS error, (held >= ${doubleSql(bar.confidence_floor)})::INT AS is_sure
       FROM ${answered}
     ) GROUP BY bucket ORDER BY bucket`,
  )
  const total = (key: keyof Sums): number => sums.reduce((sum, each) => sum + each[key], 0)
  const n = total('n')
  const correct = total('correct')
  const sure = total('sure')
  const sureCorrect = total('sure_correct')
  const buckets = EDGES.slice(1).map((to, at): Bucket => {
    const { n = 0, correct = 0, confidence = 0 } = sums.find(({ bucket }) => bucket === at) ?? {}
    return { from: at === 0 && !yesNo ? 0 : (EDGES[at] as number), to, n, correct, confidence: ratio(confidence, n) }
  })
  const confusion = await select<Confusion>(
    db,
    `SELECT ${label} AS label, ${answerSql(column)} AS answer, count(*)::DOUBLE AS n FROM ${answered} GROUP BY ALL ORDER BY ALL`,
  )
  const classes = scoreClasses(question, confusion)
  const yes = yesNo ? classes.yes : undefined
  const gate = {
    correct: sureCorrect,
    n: sure,
    passes: sure > 0 && sureCorrect / sure >= bar.accuracy_bar,
    interval: shareInterval(sureCorrect, sure),
  }
  const shortfalls = findShortfalls({ type: question.type, n, gate, classes }, bar)
  return {
    type: question.type,
    n,
    correct,
    accuracy: ratio(correct, n),
    accuracy_interval: shareInterval(correct, n),
    brier: ratio(total('errors'), n),
    brier_interval: meanInterval(total('errors'), total('squares'), n),
    ece: computeEce([buckets]),
    ...(yesNo ? await computeAuc(db, rows, p, label) : { auc: null, auc_interval: null }),
    buckets,
    gate,
    recall: yes?.recall ?? null,
    precision: yes?.precision ?? null,
    classes,
    passes: shortfalls.length === 0,
    shortfalls,
    confusion: yesNo ? undefined : confusion,
  }
}

/** The expected calibration error, with the questions' answers pooled bucket by bucket. */
export function computeEce(questions: Bucket[][]): number | null {
  let gaps = 0
  let answers = 0
  for (const at of EDGES.slice(1).keys()) {
    let gap = 0
    for (const buckets of questions) {
      const { n, correct, confidence } = buckets[at] as Bucket
      gap += correct - n * (confidence ?? 0)
      answers += n
    }
    gaps += Math.abs(gap)
  }
  return ratio(gaps, answers)
}

/** The chance that a yes ranks above a no, with ties counting half. */
export async function computeAuc(
  db: Scoring['db'],
  rows: string,
  p: string,
  label: string,
): Promise<Pick<QuestionScore, 'auc' | 'auc_interval'>> {
  const { wins, positives, negatives } = await selectOne<Record<'wins' | 'positives' | 'negatives', number>>(
    db,
    `SELECT fsum(yes * (up_to - nos / 2)) AS wins, sum(yes) AS positives, sum(nos) AS negatives FROM (
       SELECT *, sum(nos) OVER (ORDER BY value ROWS UNBOUNDED PRECEDING) AS up_to FROM (
         SELECT ${p} AS value, count(*) FILTER (${label} = 'true')::DOUBLE AS yes, count(*) FILTER (${label} = 'false')::DOUBLE AS nos
         FROM ${rows} WHERE ${p} IS NOT NULL GROUP BY value
       )
     )`,
  )
  const auc = ratio(wins, positives * negatives)
  return { auc, auc_interval: auc === null ? null : aucInterval(auc, positives, negatives) }
}
