// A language model as a judge. With no log-probabilities to read, it is asked how sure it is.

import type { Answer, Question, Questions } from '../../policy/types.ts'
import { getField, isFields } from '../../util/fields.ts'
import { BackendError, type Request } from '../backend.ts'
import {
  ANSWER_FORMS,
  buildAnswerSchema,
  buildRecordSchema,
  type SplitPrompt,
  writeQuestions,
} from '../reasoners/prompt.ts'
import { findLastJsonObject, readAnswers, type Written } from '../reasoners/reply.ts'

/** A yes or no with less confidence than this would read as its opposite. */
const LEAST_YES_NO_CONFIDENCE = 0.51

export function splitJudgePrompt({ state, questions }: Request): SplitPrompt {
  const shape = Object.entries(questions).map(
    ([name, { type }]) => `${JSON.stringify(name)}: {"answer": ${ANSWER_FORMS[type]}, "confidence": <0 to 1>}`,
  )
  return {
    shared: `${writeQuestions(questions)}\n\nWith each answer give your confidence: the probability, from 0 to 1, that it is right.`,
    item: `The item, as JSON:\n${state}\n\nReply with {"answers": {${shape.join(', ')}}}`,
  }
}

export function buildJudgeSchema(questions: Questions): Record<string, unknown> {
  const answers = Object.entries(questions).map(([name, question]) => [
    name,
    buildRecordSchema({ answer: buildAnswerSchema(question), confidence: { type: 'number' } }),
  ])
  return buildRecordSchema({ answers: buildRecordSchema(Object.fromEntries(answers)) })
}

/** An answer with no confidence is not taken for a certain one: its question goes unanswered. */
export function parseJudgeAnswers(text: unknown, questions: Questions): Written {
  const written = typeof text === 'string' ? findLastJsonObject(text)?.answers : undefined
  if (!isFields(written)) throw new BackendError('malformed_response', 'item', 'the model\'s reply holds no "answers"')
  const answers = Object.entries(questions).flatMap(([name, question]) => {
    const given = getField(written, name)
    if (!isFields(given)) return []
    const [answer] = Object.values(readAnswers({ answer: given.answer }, { answer: question }))
    return answer ? [[name, applyConfidence(answer, given.confidence, question)]] : []
  })
  return { answers: Object.fromEntries(answers) }
}

/** A value that makes no sense is passed on, for the answer check to name. */
function applyConfidence(answer: Answer, confidence: unknown, { type }: Question): Answer {
  const isValid = typeof confidence === 'number' && confidence >= 0 && confidence <= 1
  if (!isValid || type !== 'noul') return { ...answer, p: confidence as number }
  const sure = Math.max(confidence, LEAST_YES_NO_CONFIDENCE)
  if (answer.p === 1) return { p: sure }
  // Without rounding, 1 - 0.9 would fall just under a threshold of 0.1.
  return answer.p === 0 ? { p: Number((1 - sure).toFixed(12)) } : answer
}
