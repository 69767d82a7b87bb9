import type { GivenAnswer } from '../../models/answerer.ts'
import type { Fault } from '../../models/fault.ts'
import { addUsage, addWorth } from '../../models/usage.ts'
import type { Fan } from '../../pipeline/stage.ts'
import { decide, match } from '../../policy/rules.ts'
import { type Question, type QuestionSet, strictness } from '../../policy/types.ts'
import type { Item } from '../item/item.ts'
import { isSkipped, skip } from '../item/item.ts'

const PARTS_DISAGREE = 'the parts of a long text disagree'

/**
 * The parts of a long text are judged alone. A question keeps its highest answer, or under `parts: all` its lowest.
 * Where the set does not say which is meant, parts that disagree make the item doubtful.
 */
export const textParts = (set: QuestionSet): Fan<Item> => ({
  split: (item) => item.parts?.map((state) => ({ ...item, group: item.id, state, parts: undefined, answers: {} })),

  reduce(item: Item, parts: Item[]): Item {
    if (parts.some(isSkipped)) return skip(item, 'stopped')
    const faults = parts.flatMap(({ outcome, gap }, index): Fault[] => {
      const fault = outcome?.status === 'failed' ? outcome.error : gap
      return fault ? [{ ...fault, message: `part ${index + 1} of ${parts.length}: ${fault.message}` }] : []
    })
    item.usage = parts.map((part) => part.usage).reduce(addUsage)
    item.worth = parts.map((part) => part.worth).reduce(addWorth)
    item.serverTruncated = parts.find((part) => part.serverTruncated)?.serverTruncated
    const fatal = parts.every((part) => part.outcome?.status === 'failed') ? faults[0] : undefined
    if (fatal) return Object.assign(item, { outcome: { status: 'failed', error: fatal } })

    item.gap = faults[0]
    for (const [name, question] of Object.entries(item.questions)) {
      const given = listPartAnswers(name, parts)
      // The cache may hold a corrected question's answer for only some of the parts.
      if (given.length < (item.correction?.spared.includes(name) ? parts.length : 1)) continue
      const direction = set.parts?.[name] === 'all' ? -1 : 1
      const kept = given.reduce((a, b) =>
        direction * (getScoreOrProbability(question, b) - getScoreOrProbability(question, a)) > 0 ? b : a,
      )
      item.answers[name] = { ...kept, cached: given.every((answer) => answer.cached) }
    }
    keepStrictestLabels(item, parts, set)
    return Object.assign(item, findDoubt(parts, set))
  },
})

const listPartAnswers = (question: string, parts: Item[]): GivenAnswer[] =>
  parts.flatMap((part) => part.answers[question] ?? [])

/** For each choice, keeps the label that the rules treat most strictly, so that one harmless part cannot hide another part. */
function keepStrictestLabels({ questions, answers, facts }: Item, parts: Item[], set: QuestionSet): void {
  for (const [name, { type }] of Object.entries(questions)) {
    const top = answers[name]
    if (type !== 'choice' || !top) continue
    const measureStrictness = (answer: GivenAnswer): number =>
      strictness(decide(set, { ...answers, [name]: answer }, facts))
    const strictest = listPartAnswers(name, parts).reduce(
      (a, b) => (measureStrictness(b) > measureStrictness(a) ? b : a),
      top,
    )
    answers[name] = { ...strictest, cached: top.cached }
  }
}

function getScoreOrProbability(question: Question, answer: GivenAnswer): number {
  return question.type === 'score' ? (answer.score as number) : answer.p
}

/** A backend's doubt about one part is about every question, so it comes before a disagreement. */
function findDoubt(parts: Item[], set: QuestionSet): Pick<Item, 'doubt' | 'doubted'> | undefined {
  const doubt = parts.find((part) => part.doubt)?.doubt
  if (doubt) return { doubt }
  const doubted = Object.keys(set.questions).filter((name) => !set.parts?.[name] && doPartsDisagree(name, parts, set))
  return doubted.length > 0 ? { doubt: PARTS_DISAGREE, doubted } : undefined
}

/** Parts disagree when they say different things (yes and no, two labels, two levels), or a rule tells them apart. */
function doPartsDisagree(question: string, parts: Item[], set: QuestionSet): boolean {
  const conditions = set.rules.flatMap((rule) => rule.when)
  const readings = listPartAnswers(question, parts).map((answer) => {
    const passed = conditions.map((condition) => match([condition], set, { [question]: answer }) !== undefined)
    return JSON.stringify([answer.choice ?? answer.p >= 0.5, passed])
  })
  return new Set(readings).size > 1
}
