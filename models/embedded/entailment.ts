// How a question is put to an entailment model, which says whether a premise supports a hypothesis.

import type { Answer, Question } from '../../policy/types.ts'
import { isFields, parseIfJson } from '../../util/fields.ts'
import { sum, weightsToAnswer } from '../weights.ts'

/** A state as plain text, which is what the model was trained on. */
export function toPremise(state: string): string {
  const fields = parseIfJson(state)
  if (!isFields(fields)) return state
  const entries = Object.entries(fields)
  const text = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))
  return entries.map(([key, value]) => (entries.length > 1 ? `${key}: ` : '') + text(value)).join('\n')
}

/** The values of a state's fields, without their names. */
export function listTexts(state: string): string[] {
  const collect = (value: unknown): string[] => {
    if (typeof value === 'string') return [value]
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(collect) : []
  }
  const fields = parseIfJson(state)
  // A state that was cut need not be JSON.
  return collect(fields === state ? state.replace(/\\[nrt]|"/g, ' ') : fields)
}

/** `statementOdds` are the log-odds of entailment, for each statement of each option. */
export function oddsToAnswer(question: Question, statementOdds: number[][]): Answer {
  const odds = statementOdds.map((each) => sum(each) / each.length)
  if (question.type === 'noul') return { p: round(1 / (1 + Math.exp(-(odds[0] as number)))) }
  const top = Math.max(...odds)
  const weights = odds.map((each) => Math.exp(each - top))
  const { p, choice, score, probabilities = {} } = weightsToAnswer(question, weights)
  const rounded = Object.entries(probabilities).map(([option, share]) => [option, round(share)])
  return { p: round(p), choice, score: score && round(score), probabilities: Object.fromEntries(rounded) }
}

/** The log-odds of one label against all the others. */
export function computeLogOdds(logits: number[], label: number): number {
  return -Math.log(sum(logits.map((logit, at) => (at === label ? 0 : Math.exp(logit - (logits[label] as number))))))
}

function round(value: number): number {
  return Number(value.toPrecision(6))
}
