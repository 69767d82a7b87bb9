// What a target promises: for which answers, and how each is compared with the reasoning model's.
import { decide, yesNoQuestions } from '../../policy/rules.ts'
import { type Answer, type Answers, type QuestionSet, strictness, type Verdict } from '../../policy/types.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { METRICS, type Metric } from './cuts.ts'

export interface Target extends Partial<Record<Metric, number>> {
  /** The chance that the promise fails. */
  delta?: number
  seed?: number
  /** For recall: how many items are drawn. */
  draws?: number
}

/** One model's answers to an item, and the verdict that they give. */
export interface Decided {
  answers: Answers
  verdict?: Verdict
}

/** Something that a promise is about: one question's answer, or the verdict that several answers give. */
export interface Subject {
  name: string
  yesNo: boolean
  /** The probability of yes, or of the chosen label. NaN when the item has no such answer. */
  probability(decided: Decided): number
  agree(judge: Decided, reasoner: Decided): boolean
}

export interface Aim {
  subject: Subject
  metric: Metric
  target: number
}

/** The `question` of a cut on the verdict. No question can have this name. */
export const VERDICT_SUBJECT = '(verdict)'

/** Gives a cut to choose for each subject and metric. Throws for a target that cannot be met on this set. */
export function listAims(target: Target, set: QuestionSet): Aim[] {
  for (const key of [...METRICS, 'delta'] as const) {
    const value = target[key]
    if (value !== undefined && !(value > 0 && value < 1)) throw new RangeError(`${key} must lie between 0 and 1`)
  }
  if (target.draws !== undefined && !(Number.isInteger(target.draws) && target.draws > 0))
    throw new RangeError('draws must be a whole number, 1 or more')
  const metrics = METRICS.filter((metric) => target[metric] !== undefined)
  if (metrics.length === 0) throw new RangeError(`a target needs one of ${METRICS.join(', ')}`)
  const subjects = listSubjects(set, target)
  return metrics.flatMap((metric) => {
    if (metric !== 'agreement' && yesNoQuestions(set).length === 0)
      throw new RangeError(`a ${metric} target needs a yes/no question`)
    return subjects
      .filter(({ yesNo }) => yesNo || metric === 'agreement')
      .map((subject) => ({ subject, metric, target: target[metric] as number }))
  })
}

/**
 * Answers that each keep the promise can still combine into verdicts that do not, so those get a cut of their own.
 * So does the strictest verdict under precision or recall, when it is not what a lone question's yes gives.
 */
function listSubjects(set: QuestionSet, target: Target): Subject[] {
  const tested = set.rules.flatMap(({ when }) => when.map(({ question }) => question))
  const ruleInputs = new Set(tested.flatMap((name) => (name === 'any' ? yesNoQuestions(set) : [name])))
  const questions = Object.entries(set.questions).map(([name, { type }]) =>
    questionSubject({ name, yesNo: type === 'noul', decidesAlone: ruleInputs.size === 1 && ruleInputs.has(name) }),
  )
  const countsYeses = target.precision !== undefined || target.recall !== undefined
  const allYes = Object.fromEntries(yesNoQuestions(set).map((name) => [name, { p: 1 }]))
  const isInverted = ruleInputs.size === 1 && countsYeses && decide(set, allYes).verdict !== findStrictestVerdict(set)
  return ruleInputs.size > 1 || isInverted ? [...questions, verdictSubject(set)] : questions
}

function findStrictestVerdict({ rules }: QuestionSet): Verdict {
  return rules.reduce((a, b) => (strictness(b) > strictness(a) ? b : a)).verdict
}

function questionSubject(question: { name: string; yesNo: boolean; decidesAlone: boolean }): Subject {
  const { name, yesNo, decidesAlone } = question
  function said({ answers }: Decided): unknown {
    const answer = answers[name]
    return answer && (yesNo ? answer.p >= 0.5 : answer.choice)
  }
  return {
    name,
    yesNo,
    probability: ({ answers }) => answers[name]?.p ?? NaN,
    agree: (judge, reasoner) => said(judge) === said(reasoner) && (!decidesAlone || judge.verdict === reasoner.verdict),
  }
}

/** Keeps a verdict's probability on its own side of 0.5, however unsure a choice among many labels is. */
const LEAST_CONFIDENCE = 0.501

/** For precision and recall, yes is the set's strictest verdict. A verdict is as sure as its least sure answer. */
function verdictSubject(set: QuestionSet): Subject {
  const strictest = findStrictestVerdict(set)
  return {
    name: VERDICT_SUBJECT,
    yesNo: true,
    probability({ answers, verdict }: Decided): number {
      const confidences = Object.entries(set.questions).map(([name, { type }]) => {
        const p = answers[name]?.p ?? 1
        return type === 'noul' ? Math.max(p, 1 - p) : p
      })
      const confidence = Math.max(Math.min(...confidences), LEAST_CONFIDENCE)
      return verdict === strictest ? confidence : 1 - confidence
    },
    agree: (judge, reasoner) => judge.verdict === reasoner.verdict,
  }
}

/**
 * Whether an item goes to the reasoning model whatever the cuts are. A cut certifies an answer, not its probability, so
 * the judge's verdict can stand only where certain answers would give the same one.
 */
export function mustEscalate(row: Decided & Pick<Judgment, 'status' | 'doubt' | 'facts'>, set: QuestionSet): boolean {
  if (row.status !== 'ok' || row.doubt !== undefined) return true
  const certain = Object.entries(row.answers).map(([name, answer]) => [name, makeCertain(answer)])
  return decide(set, Object.fromEntries(certain), row.facts).verdict !== row.verdict
}

function makeCertain({ p, choice, score }: Answer): Answer {
  if (choice === undefined) return { p: p >= 0.5 ? 1 : 0 }
  return { p: 1, choice, score: score === undefined ? undefined : Number(choice) }
}
