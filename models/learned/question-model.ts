import type { Answer, Question } from '../../policy/types.ts'
import { type ErrorCurve, estimateError, FACE_VALUE } from './error-curve.ts'
import { BUCKETS, EMBEDDING_LENGTH, type Features } from './features.ts'
import { LinearModel } from './linear-model.ts'
import { type SparseVector, weighFeatures } from './weighting.ts'

/** What is known of an item, beside any judge's answer. */
export interface Description {
  features: Features
  embedding?: Float32Array
}

export interface Prediction {
  /** An index into the question's `labels`. */
  label: number
  /** The best class's score less the runner-up's. */
  margin: number
}

/** A constant feature stands for the intercept. The embedding follows it, and then one for each label that a judge may give. */
const INTERCEPT = { feature: BUCKETS, value: 0.5 }
const FIRST_EMBEDDING_FEATURE = INTERCEPT.feature + 1
const FIRST_JUDGE_FEATURE = FIRST_EMBEDDING_FEATURE + EMBEDDING_LENGTH
/** A judge is never taken to be surer than this, so that examples can overrule it. */
const LEAST_JUDGE_PROBABILITY = 1e-3
/** Brings a judge's log-odds to about the length of the n-grams' vector. */
const JUDGE_FEATURE_SCALE = 0.15
/** Keeps a yes/no answer on its own side of 0.5. */
const LARGEST_YES_NO_ERROR = 0.499

/** A yes/no question's labels are `false` and `true`, and a score's are its levels' numbers. */
export function listLabels(question: Question): string[] {
  return question.type === 'noul' ? ['false', 'true'] : Object.keys(question.criteria)
}

/** An answer's index among a question's labels, or -1 if it is none of them. */
export function findLabel(question: Question, { p, choice }: Answer, labels = listLabels(question)): number {
  return question.type === 'noul' ? Number(p >= 0.5) : labels.indexOf(choice as string)
}

/** Answers one question from an item's n-grams, and from a judge's answer where there is one. */
export class QuestionModel {
  readonly labels: string[]
  readonly linear: LinearModel
  curve: ErrorCurve = FACE_VALUE
  /** Each label's score in the last prediction. */
  readonly scores: Float64Array

  constructor(
    readonly question: Question,
    readonly idf: Float32Array,
  ) {
    this.labels = listLabels(question)
    this.linear = new LinearModel(this.labels.length, FIRST_JUDGE_FEATURE + this.labels.length)
    this.scores = new Float64Array(this.labels.length)
  }

  findLabel(answer: Answer): number {
    return findLabel(this.question, answer, this.labels)
  }

  /**
   * What the linear model sees. A judge's log-probabilities are offsets to the scores, so that learning starts from the
   * judge, and its confidence is a feature too, so that learning can discount it. The vector is good until the next call.
   */
  encode({ features, embedding }: Description, judged?: Answer): { vector: SparseVector; offsets?: Float64Array } {
    const vector = weighFeatures(features, this.idf)
    append(vector, INTERCEPT.feature, INTERCEPT.value)
    for (let at = 0; embedding && at < embedding.length; at++)
      append(vector, FIRST_EMBEDDING_FEATURE + at, embedding[at] as number)
    if (!judged) return { vector }
    const offsets = Float64Array.from(this.labels, (_, label) =>
      Math.log(Math.max(this.readProbability(judged, label), LEAST_JUDGE_PROBABILITY)),
    )
    const { label, margin } = findBest(offsets)
    append(vector, FIRST_JUDGE_FEATURE + label, margin * JUDGE_FEATURE_SCALE)
    return { vector, offsets }
  }

  predict(description: Description, judged?: Answer): Prediction {
    const { vector, offsets } = this.encode(description, judged)
    if (offsets) this.scores.set(offsets)
    else this.scores.fill(0)
    this.linear.addScores(vector, this.scores)
    return findBest(this.scores)
  }

  /** An answer's probability is the chance that its label is right, by the error curve. */
  toAnswer({ label, margin }: Prediction): Answer {
    const error = estimateError(this.curve, margin)
    if (this.question.type !== 'noul') return this.describeAnswer(label, 1 - error)
    const bounded = Math.min(error, LARGEST_YES_NO_ERROR)
    return { p: label === 1 ? 1 - bounded : bounded }
  }

  /** The answer with this label and this `p`, which for a yes/no question is the probability of yes. */
  describeAnswer(label: number, p: number): Answer {
    const { type } = this.question
    return type === 'noul' ? { p } : { p, choice: this.labels[label], score: type === 'score' ? label : undefined }
  }

  private readProbability(judged: Answer, label: number): number {
    const name = this.labels[label] as string
    if (this.question.type === 'noul') return label === 1 ? judged.p : 1 - judged.p
    if (judged.probabilities) return judged.probabilities[name] ?? 0
    return judged.choice === name ? judged.p : (1 - judged.p) / (this.labels.length - 1)
  }
}

function append(vector: SparseVector, feature: number, value: number): void {
  vector.indices[vector.length] = feature
  vector.values[vector.length++] = value
}

function findBest(scores: Float64Array): Prediction {
  let label = 0
  let runnerUp = -Infinity
  for (let other = 1; other < scores.length; other++) {
    const score = scores[other] as number
    if (score > (scores[label] as number)) {
      runnerUp = scores[label] as number
      label = other
    } else runnerUp = Math.max(runnerUp, score)
  }
  return { label, margin: (scores[label] as number) - runnerUp }
}
