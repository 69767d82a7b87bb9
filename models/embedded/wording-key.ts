import type { Question } from '../../policy/types.ts'
import { isSentence, splitDefinition } from './description.ts'
import { CAPITALISED_PHRASE, listHypotheses } from './hypotheses.ts'
import { simplifyQuestion } from './statement.ts'

/**
 * What a cached answer must have been asked with, beyond the question itself. Stores hold answers with no such key,
 * and those stay good for a question that is put to the model in its own words.
 */
export function makeWordingKey(question: Question): string | undefined {
  return isAskedAsWritten(question) ? undefined : JSON.stringify(listHypotheses(question))
}

function isAskedAsWritten(question: Question): boolean {
  const isDefinition = (text: string): boolean => splitDefinition(text).description !== undefined
  if (question.type === 'choice')
    return Object.entries(question.criteria).every(([label, description]) => !description && !isDefinition(label))
  if (question.type === 'score')
    return question.criteria.every((level) =>
      isSentence(level) ? CAPITALISED_PHRASE.test(level) : !isDefinition(level),
    )
  const criterion = question.criteria?.true
  return simplifyQuestion(question.instructions) === question.instructions && (!criterion || isSentence(criterion))
}
