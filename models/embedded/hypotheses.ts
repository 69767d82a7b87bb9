// The statements that stand for a question. A name and its description never share a statement: the model takes
// "lost card: a card that is lost" to be true of every text, and that option would always win.
import type { Question } from '../../policy/types.ts'
import { isSentence, splitDefinition, stateDescription, toPhrase } from './description.ts'
import { simplifyQuestion, toStatement } from './statement.ts'

/** A level such as "Very angry or abusive" is weighed as it stands, like a sentence. */
export const CAPITALISED_PHRASE = /^\p{Lu}\S* \S+ \S/u

/** For each option, the statements whose log-odds are averaged. A yes/no question has one option, which is yes. */
export function listHypotheses(question: Question): string[][] {
  const { instructions } = question
  if (question.type === 'choice') return stateLabels(instructions, question.criteria)
  if (question.type === 'score') return question.criteria.map((level) => stateLevel(instructions, level))
  const statement = toStatement(simplifyQuestion(instructions))
  const criterion = question.criteria?.true
  return [criterion ? [statement, stateDescription(criterion)] : [statement]]
}

function stateAnswer(instructions: string, answer: string): string {
  return `The answer to "${instructions}" is ${answer}.`
}

function stateLabels(instructions: string, criteria: Record<string, string | null>): string[][] {
  const labels = Object.keys(criteria)
  const sharedWords = findWords(labels[0] ?? '').filter((word) =>
    labels.every((label) => findWords(label).includes(word)),
  )
  return Object.entries(criteria).map(([label, written]) => {
    const { name, description } = written?.trim() ? { name: label, description: written } : splitDefinition(label)
    if (!description) return [stateAnswer(instructions, label.replaceAll('_', ' '))]
    const answer = toPhrase(isCode(name, sharedWords) ? description : name.replaceAll('_', ' '))
    return [stateAnswer(instructions, answer), stateDescription(description)]
  })
}

/** A label such as `p1`, or `team_a` beside `team_b`, says nothing, so its description takes its place. */
function isCode(label: string, sharedWords: string[]): boolean {
  const words = findWords(label)
  const hasMoreThanWords = words.join('') !== label.toLowerCase().replace(/[\s_-]/g, '')
  return hasMoreThanWords && words.every((word) => sharedWords.includes(word))
}

function stateLevel(instructions: string, level: string): string[] {
  if (isSentence(level)) return [level]
  const { name, description } = splitDefinition(level)
  if (!description) return [CAPITALISED_PHRASE.test(level) ? level : stateAnswer(instructions, level)]
  const described = isSentence(description) ? description : stateAnswer(instructions, toPhrase(description))
  return findWords(name).length > 0 ? [stateAnswer(instructions, name), described] : [described]
}

function findWords(label: string): string[] {
  return label.toLowerCase().match(/\p{L}{3,}|\b(?:no|ok)\b/gu) ?? []
}
