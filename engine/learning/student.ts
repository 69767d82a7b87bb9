import type { GivenAnswer } from '../../models/answerer.ts'
import { type CheckedPrediction, estimateError, fitErrorCurve } from '../../models/learned/error-curve.ts'
import type { Description } from '../../models/learned/question-model.ts'
import { QuestionModel } from '../../models/learned/question-model.ts'
import { Trainer } from '../../models/learned/trainer.ts'
import type { Answer, Answers, Questions } from '../../policy/types.ts'
import type { Item } from '../../stages/item/item.ts'

interface Course {
  model: QuestionModel
  trainer: Trainer
  checked: CheckedPrediction[]
  seenLabels: Set<number>
}

/** An item, with any judge's answers and the right ones. */
export interface Lesson {
  description: Description
  judged: Answers
  truth: Answers
}

/** How much a round's checked predictions count after the next round, whose model is better. */
const CHECK_DECAY = 0.75
/** The student is sure of a prediction when it gives an error at most this chance. */
const SURE_ERROR = 0.1

/** The models that a run trains, one for each question. */
export class Student {
  /** How many items it has been taught. */
  examples = 0
  readonly courses = new Map<string, Course>()
  private isFitted = false
  /** The checked predictions that it was sure of, and how many of them were wrong. */
  sure = { count: 0, wrong: 0 }

  constructor(
    private readonly questions: Questions,
    private readonly idf: Float32Array,
  ) {
    this.forget()
  }

  /** Drops all that it has been taught. */
  forget(): void {
    for (const [name, question] of Object.entries(this.questions)) {
      const model = new QuestionModel(question, this.idf)
      this.courses.set(name, { model, trainer: new Trainer(model.linear), checked: [], seenLabels: new Set() })
    }
    this.examples = 0
    this.isFitted = false
  }

  /** Whether some question has only ever had one answer. */
  get hasSeenOneLabel(): boolean {
    return [...this.courses.values()].some(({ seenLabels }) => seenLabels.size < 2)
  }

  /** Checks today's models on new examples, and then learns from them. */
  async study(lessons: Lesson[]): Promise<void> {
    for (const { description, judged, truth } of lessons) this.check(description, judged, truth)
    for (const { description, judged, truth } of lessons) this.teach(description, judged, truth)
    await this.fit()
  }

  /** Notes whether today's models would have been right about an item, before it is taught. */
  private check(description: Description, judged: Answers, truth: Answers): void {
    for (const [name, { model, checked }] of this.courses) {
      const answer = truth[name]
      if (!answer || !(this.isFitted || judged[name])) continue
      const { label, margin } = model.predict(description, judged[name])
      const wasWrong = label !== model.findLabel(answer)
      checked.push({ margin, wasWrong, weight: 1 / CHECK_DECAY })
      if (estimateError(model.curve, margin) > SURE_ERROR) continue
      this.sure.count++
      this.sure.wrong += Number(wasWrong)
    }
  }

  private teach(description: Description, judged: Answers, truth: Answers): void {
    this.examples++
    for (const [name, { model, trainer, seenLabels }] of this.courses) {
      const answer = truth[name]
      const label = answer ? model.findLabel(answer) : -1
      if (label < 0) continue
      const { vector, offsets } = model.encode(description, judged[name])
      trainer.add(vector, label, offsets)
      seenLabels.add(label)
    }
  }

  private async fit(): Promise<void> {
    for (const { model, trainer, checked } of this.courses.values()) {
      await trainer.fit()
      for (const prediction of checked) prediction.weight *= CHECK_DECAY
      model.curve = fitErrorCurve(checked)
    }
    this.isFitted = true
  }

  /** Answers those of its questions that apply to the item. */
  answer(description: Description, { questions, answers: judged }: Item): Record<string, GivenAnswer> {
    const answers: Record<string, GivenAnswer> = {}
    for (const [name, { model }] of this.courses) {
      if (name in questions) answers[name] = toLearnedAnswer(model.toAnswer(model.predict(description, judged[name])))
    }
    return answers
  }
}

export const toLearnedAnswer = ({ p, choice, score }: Answer): GivenAnswer => ({
  p,
  choice,
  score,
  model: 'learned',
  cached: false,
})
