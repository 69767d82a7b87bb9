import type { Question } from '../../policy/types.ts'
import { takeTurns } from '../../util/turns.ts'
import { type CheckedPrediction, fitErrorCurve } from './error-curve.ts'
import type { Features } from './features.ts'
import { QuestionModel } from './question-model.ts'
import { Trainer } from './trainer.ts'
import { computeIdf } from './weighting.ts'

export const FOLDS = 5

/** A distinct text. One with no label only tells how common its n-grams are. */
export interface TrainingText {
  features: Features
  /** An index into the question's labels. */
  label?: number
}

/** For one label: the examples that have it, those that were given it, and those of which both are true. */
export interface LabelCounts {
  examples: number
  predicted: number
  right: number
}

/**
 * Trains a model on all the texts, which must be distinct and in a random order. The counts, and the model's error curve,
 * come from predicting each text with a model that never saw it.
 */
export async function trainWithCrossValidation(
  question: Question,
  texts: TrainingText[],
  idf: Float32Array,
  signal?: AbortSignal,
): Promise<{ model: QuestionModel; counts: LabelCounts[] }> {
  const model = await trainModel(question, texts, idf)
  const counts = model.labels.map(() => ({ examples: 0, predicted: 0, right: 0 }))
  const countsOf = (label?: number): LabelCounts => counts[label as number] as LabelCounts
  // Dealing the texts out in the order of their labels gives each fold its share of every label.
  const labelled = texts
    .filter(({ label }) => label !== undefined)
    .sort((a, b) => (a.label as number) - (b.label as number))
  const checked: CheckedPrediction[] = []
  for (let fold = 0; fold < FOLDS; fold++) {
    signal?.throwIfAborted()
    const heldOut = labelled.filter((_, at) => at % FOLDS === fold)
    const isHeldOut = new Set(heldOut)
    const rest = texts.filter((text) => !isHeldOut.has(text))
    const partial = await trainModel(question, rest, computeIdf(rest.map(({ features }) => features)))
    await takeTurns(heldOut.length, (at) => {
      const text = heldOut[at] as TrainingText
      const { label, margin } = partial.predict(text)
      countsOf(text.label).examples++
      countsOf(label).predicted++
      if (label === text.label) countsOf(label).right++
      checked.push({ margin, wasWrong: label !== text.label, weight: 1 })
    })
  }
  model.curve = fitErrorCurve(checked)
  return { model, counts }
}

/** Fits a new model to those of the texts that have a label. */
export async function trainModel(question: Question, texts: TrainingText[], idf: Float32Array): Promise<QuestionModel> {
  const model = new QuestionModel(question, idf)
  const trainer = new Trainer(model.linear)
  await takeTurns(texts.length, (at) => {
    const text = texts[at] as TrainingText
    if (text.label !== undefined) trainer.add(model.encode(text).vector, text.label)
  })
  await trainer.fit()
  return model
}
