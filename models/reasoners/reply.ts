import type { Answer, Answers, Question, Questions } from '../../policy/types.ts'
import { type Fields, getField, isFields } from '../../util/fields.ts'
import type { Reply } from '../backend.ts'
import { YES_NO } from '../yes-no.ts'

/** What a reasoner wrote, apart from its costs. */
export type Written = Pick<Reply, 'answers' | 'reason'>

/** How many closing braces are tried. The limit keeps the work linear in the text's length. */
const MAX_TRIES = 64

/** The last JSON object in a text, whatever prose or fence is around it. */
export function findLastJsonObject(text: string): Fields | undefined {
  let end = text.lastIndexOf('}')
  for (let tries = 0; end > 0 && tries < MAX_TRIES; tries++, end = text.lastIndexOf('}', end - 1)) {
    const start = findOpeningBrace(text, end)
    try {
      if (start >= 0) return JSON.parse(text.slice(start, end + 1))
    } catch {}
  }
  return undefined
}

function findOpeningBrace(text: string, end: number): number {
  let depth = 0
  let quoted = false
  for (let at = end; at >= 0; at--) {
    if (text[at] === '"') {
      let slashes = 0
      while (text[at - 1 - slashes] === '\\') slashes++
      if (slashes % 2 === 0) quoted = !quoted
    } else if (!quoted && text[at] === '}') depth++
    else if (!quoted && text[at] === '{' && --depth === 0) return at
  }
  return -1
}

/** What a reasoner wrote for each question. A value that makes no sense is passed on, for the answer check to name. */
export function readAnswers(written: Fields, questions: Questions): Answers {
  return Object.fromEntries(
    Object.entries(questions).flatMap(([name, question]) => {
      const value = getField(written, name)
      return value === undefined || value === null ? [] : [[name, readAnswer(value, question)]]
    }),
  )
}

function readAnswer(value: unknown, question: Question): Answer {
  const word = (each: unknown): string => (typeof each === 'object' ? '' : String(each).trim().toLowerCase())
  if (question.type === 'noul') {
    if (YES_NO.true.includes(word(value))) return { p: 1 }
    return { p: YES_NO.false.includes(word(value)) ? 0 : (value as number) }
  }
  const said = isFields(value) ? (value.choice ?? value.score) : value
  const { p = 1 } = (isFields(value) ? value : {}) as Partial<Answer>
  if (question.type === 'choice') {
    const labels = Object.keys(question.criteria)
    return { p, choice: labels.find((label) => label === said) ?? labels.find((label) => word(label) === word(said)) }
  }
  const named = question.criteria.findIndex((level) => word(level) === word(said))
  let score: number | undefined
  if (typeof said === 'number') score = said
  else if (named >= 0) score = named
  else if (/^\d+$/.test(word(said))) score = Number(said)
  return { p, score, choice: String(Math.round(score as number)) }
}

export function readReason({ reason }: Fields): string | undefined {
  return typeof reason === 'string' ? reason : undefined
}

/** Adds the answers that `read` finds. If it throws, its error carries the reply's tokens, so that they are still counted. */
export function buildBilledReply(reply: Omit<Reply, 'answers'>, read: () => Written): Reply {
  try {
    return { ...reply, ...read() }
  } catch (error) {
    Object.assign(error as Error, { billed: reply })
    throw error
  }
}
