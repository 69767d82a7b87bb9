import type { Description, QuestionModel } from '../../models/learned/question-model.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { findVerdict, type Item } from '../../stages/item/item.ts'
import { decideLearned } from '../../stages/learned.ts'
import { takeTurns } from '../../util/turns.ts'
import type { Decided } from '../cascade/aims.ts'
import { mustEscalate } from '../cascade/aims.ts'
import type { Batch, Proposal } from '../cascade/batch.ts'
import { canLearn } from './pool.ts'
import { type Student, toLearnedAnswer } from './student.ts'

/** The student's answers to one question, by item. */
interface AnswerColumn {
  name: string
  model: QuestionModel
  /** NaN where the item has no answer. */
  p: Float64Array
  labels: Uint16Array
}

/** The student's answers to an item, the verdict that they give, and whether that verdict could stand. */
export function decideByStudent(
  student: Student,
  description: Description,
  item: Item,
  set: QuestionSet,
): Decided & { isForced: boolean } {
  const answers = student.answer(description, item)
  const outcome = decideLearned(item, answers, set)
  const verdict = findVerdict({ outcome })
  return {
    answers,
    verdict,
    isForced: mustEscalate({ answers, verdict, status: outcome.status, facts: item.facts }, set),
  }
}

/** Freezes the student: its answers to the whole batch, in a few bytes an item. Items that are already answered are forced. */
export async function propose(
  batch: Batch,
  student: Student,
  describe: (index: number, item: Item) => Description,
): Promise<Proposal> {
  const { size, setting } = batch
  const columns = [...student.courses].map(([name, { model }]) => ({
    name,
    model,
    p: new Float64Array(size).fill(NaN),
    labels: new Uint16Array(size),
  }))
  const probabilities = new Map(batch.aims.map(({ subject }) => [subject, new Float64Array(size).fill(NaN)]))
  const forced = new Uint8Array(size).fill(1)
  await takeTurns(size, (index) => {
    if (setting.stop.requested.aborted) return
    const item = batch.get(index)
    if (!canLearn(item)) return
    const decided = decideByStudent(student, describe(index, item), item, setting.set)
    forced[index] = Number(decided.isForced || batch.isAnswered(index))
    for (const [subject, given] of probabilities) given[index] = subject.probability(decided)
    for (const { name, model, p, labels } of columns) {
      const answer = decided.answers[name]
      if (!answer) continue
      p[index] = answer.p
      labels[index] = model.findLabel(answer)
    }
  })
  return { probabilities, forced, getLearned: createAnswerReader(columns) }
}

/** A closure made inside `propose` would keep the pool in memory until the run ends. */
function createAnswerReader(columns: AnswerColumn[]): Proposal['getLearned'] {
  return (index) => {
    let answers: Item['answers'] | undefined
    for (const { name, model, p, labels } of columns) {
      if (Number.isNaN(p[index])) continue
      answers ??= {}
      answers[name] = toLearnedAnswer(model.describeAnswer(labels[index] as number, p[index] as number))
    }
    return answers
  }
}
