import { existsSync } from 'node:fs'
import {
  FOLDS,
  type LabelCounts,
  type TrainingText,
  trainWithCrossValidation,
} from '../../../models/learned/cross-validation.ts'
import { listLabels } from '../../../models/learned/question-model.ts'
import { encodeLearner, type NamedModels } from '../../../models/learned/saved-file.ts'
import { locateLearner, writeLearner } from '../../../models/learned/saved-learners.ts'
import { computeIdf } from '../../../models/learned/weighting.ts'
import { sum } from '../../../models/weights.ts'
import type { Question } from '../../../policy/types.ts'
import { countNoun, formatPercent, toOneLine } from '../../../util/terminal.ts'
import type { LabelledInput } from '../../calibrate/settings.ts'
import { type Host, withSession } from '../../session.ts'
import { gatherFromItems } from './from-items.ts'
import { gatherFromRun } from './from-run.ts'
import type { Gathered, LearnedQuestion, LearnOptions, LearnReport } from './types.ts'

const FEWEST_EXAMPLES = 20
const NOT_WITH_A_RUN = ['ask', 'label', 'policy', 'fields'] as const

/** Trains a learner on labelled items, or with `from` on a stored run, and saves it as the backend `learned@<name>`. */
export function learn(name: string, input: LabelledInput, options: LearnOptions = {}): Promise<LearnReport> {
  return withSession(options, async (session) => {
    const path = locateLearner(session.home, name)
    checkSource(input, options)
    if (!options.force && existsSync(path))
      throw new Error(`a learner named "${name}" exists; replace it with --force, or choose another name`)
    const gathered = await (options.from ? gatherFromRun(session, options) : gatherFromItems(session, input, options))
    const { models, ...scores } = await trainQuestions(gathered, options)
    const { bytes, hash } = encodeLearner(models)
    options.signal?.throwIfAborted()
    await writeLearner(path, bytes)
    const { set, policy, run } = gathered
    const saved = { name, backend: `learned@${name}`, model: hash, path, bytes: bytes.length }
    const fields = run ? set.state?.map((field) => field.name) : options.fields
    return { ...saved, set: set.name, policy, fields, folds: FOLDS, ...scores, run }
  })
}

function checkSource(input: LabelledInput, options: LearnOptions): void {
  if (!options.from && !input) throw new Error('name a labelled file to learn from, or a run with --from last')
  if (!options.from) return
  if (input) throw new Error('--from learns from a stored run, so it takes no path')
  const clash = NOT_WITH_A_RUN.find((option) => options[option] !== undefined)
  if (clash) throw new Error(`--from learns the run's own questions, so it takes no --${clash}`)
}

/** A question that cannot be learned is left out with a warning. Throws if that leaves none. */
async function trainQuestions(
  { set, examples }: Gathered,
  { signal, say, warn }: Host,
): Promise<Pick<LearnReport, 'questions' | 'left_out'> & { models: NamedModels }> {
  if (examples.share < 1)
    warn?.(`the examples are too many to hold, so a random ${formatPercent(examples.share)} of them are used`)
  const idf = computeIdf(examples.listFeatures())
  const models: NamedModels = new Map()
  const questions: LearnReport['questions'] = {}
  const leftOut: LearnReport['left_out'] = {}
  for (const [name, question] of Object.entries(set.questions)) {
    const texts = examples.listTexts(name, question)
    const obstacle = findObstacle(question, texts)
    if (obstacle) {
      leftOut[name] = obstacle
      continue
    }
    say?.(`Training for "${toOneLine(question.instructions, 80)}"`)
    const { model, counts } = await trainWithCrossValidation(question, texts, idf, signal)
    models.set(name, model)
    questions[name] = scoreQuestion(question, counts)
    for (const weakness of listWeaknesses(questions[name])) warn?.(`"${name}": ${weakness}`)
  }
  const causes = Object.entries(leftOut).map(([name, obstacle]) => `cannot learn "${name}": ${obstacle}`)
  if (models.size === 0) throw new Error(causes.join('\n') || `the set "${set.name}" has no question to learn`)
  for (const cause of causes) warn?.(`${cause}. The learner will refuse a run that asks it`)
  return { models, questions, left_out: leftOut }
}

function findObstacle(question: Question, texts: TrainingText[]): string | undefined {
  const labels = texts.flatMap(({ label }) => label ?? [])
  if (labels.length < FEWEST_EXAMPLES)
    return `it has ${countNoun(labels.length, 'distinct example')}, and needs at least ${FEWEST_EXAMPLES}`
  if (new Set(labels).size > 1) return undefined
  const only = listLabels(question)[labels[0] as number]
  return `all ${countNoun(labels.length, 'example')} have the label "${only}", and it needs examples of another`
}

function scoreQuestion(question: Question, counts: LabelCounts[]): LearnedQuestion {
  const { type, instructions, criteria } = question
  const divide = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null)
  const byLabel = counts.map(({ examples, predicted, right }) => ({
    examples,
    precision: divide(right, predicted),
    recall: divide(right, examples),
  }))
  const sizes = counts.map(({ examples }) => examples)
  const examples = sum(sizes)
  const seen = byLabel.filter((each) => each.examples > 0)
  const summarize = (metric: 'precision' | 'recall'): number | null =>
    type === 'noul' ? (byLabel[1]?.[metric] ?? null) : sum(seen.map((each) => each[metric] ?? 0)) / seen.length
  return {
    type,
    instructions,
    criteria,
    examples,
    accuracy: sum(counts.map(({ right }) => right)) / examples,
    baseline: Math.max(...sizes) / examples,
    precision: summarize('precision'),
    recall: summarize('recall'),
    labels: Object.fromEntries(listLabels(question).map((label, at) => [label, byLabel[at] as (typeof byLabel)[0]])),
  }
}

function listWeaknesses({ accuracy, baseline, labels }: LearnedQuestion): string[] {
  const rare = Object.entries(labels)
    .filter(([, { examples }]) => examples < FOLDS)
    .map(([label, { examples }]) => `${label} (${examples})`)
  return [
    accuracy <= baseline && 'the learner does no better than always giving the commonest label',
    rare.length > 0 && `these labels have too few examples to be learned well: ${toOneLine(rare.join(', '), 300)}`,
  ].filter((weakness) => weakness !== false)
}
