import type { Fan } from '../../pipeline/stage.ts'
import { decide } from '../../policy/rules.ts'
import { type Question, type QuestionSet, strictness } from '../../policy/types.ts'
import type { Fault, GivenAnswer, Item } from '../item/item.ts'
import { addUsage, addWorth } from './usage.ts'

/** The parts of a long text are judged alone, and each question keeps its highest answer. */
export const textParts = (set: QuestionSet): Fan<Item> => ({
  split: (item) => item.parts?.map((state) => ({ ...item, group: item.id, state, parts: undefined, answers: {} })),

  reduce(item: Item, parts: Item[]): Item {
    const faults = parts.flatMap(({ outcome, gap }, index): Fault[] => {
      const fault = outcome?.status === 'failed' ? outcome.error : gap
      return fault ? [{ ...fault, message: `part ${index + 1} of ${parts.length}: ${fault.message}` }] : []
    })
    item.usage = parts.map((part) => part.usage).reduce(addUsage)
    item.worth = parts.map((part) => part.worth).reduce(addWorth)
    item.serverTruncated = parts.find((part) => part.serverTruncated)?.serverTruncated
    item.doubt ??= parts.find((part) => part.doubt)?.doubt
    const fatal =
      faults.find(({ kind }) => kind === 'stopped') ??
      (parts.every((part) => part.outcome?.status === 'failed') ? faults[0] : undefined)
    if (fatal) return Object.assign(item, { outcome: { status: 'failed', error: fatal } })

    item.gap = faults[0]
    for (const [name, question] of Object.entries(item.questions)) {
      const given = parts.flatMap((part) => part.answers[name] ?? [])
      if (given.length === 0) continue
      const top = given.reduce((a, b) => (height(question, b) > height(question, a) ? b : a))
      item.answers[name] = { ...top, cached: given.every((answer) => answer.cached) }
    }
    keepStrictestLabels(item, parts, set)
    return item
  },
})

/** Labels have no order, and a sure "harmless" in one part must not hide what another part holds. So the rules choose. */
function keepStrictestLabels({ questions, answers, facts }: Item, parts: Item[], set: QuestionSet): void {
  for (const [name, { type }] of Object.entries(questions)) {
    const top = answers[name]
    if (type !== 'choice' || !top) continue
    const gravity = (answer: GivenAnswer): number => strictness(decide(set, { ...answers, [name]: answer }, facts))
    const given = parts.flatMap((part) => part.answers[name] ?? [])
    answers[name] = { ...given.reduce((a, b) => (gravity(b) > gravity(a) ? b : a), top), cached: top.cached }
  }
}

function height(question: Question, answer: GivenAnswer): number {
  return question.type === 'score' ? (answer.score as number) : answer.p
}
