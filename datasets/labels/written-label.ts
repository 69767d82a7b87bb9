// Reads an answer as a person types it, or as a spreadsheet saves it.
import { YES_NO } from '../../models/yes-no.ts'
import { isAskSet } from '../../policy/ask-words.ts'
import type { Question, QuestionSet } from '../../policy/types.ts'
import { suggestName } from '../../util/nearest.ts'
import { toOneLine } from '../../util/terminal.ts'

const NUMBER = /^([+-]?\d*)(?:[.,](\d+))?(?:e([+-]?\d+))?\s*(%?)$/i

/** The text without its padding, and without the apostrophe that keeps a spreadsheet from reading it as a formula or a number. */
export const cleanCell = (text: string): string => text.trim().replace(/^'\s*(?=[=+\-@\d])/, '')

/** What is left of a name whatever a spreadsheet does to it. `007`, `7` and `7.0` give the same, as do `true` and `TRUE`. */
export function toLooseName(text: string): string {
  const name = cleanCell(text).normalize().toLowerCase()
  const [, sign, whole, fraction] = /^(?:\+|(-))?(\d+)(?:[.,](\d{1,20}))?$/.exec(name) ?? []
  return whole ? `${sign ?? ''}${whole.replace(/^0+/, '')}.${fraction?.replace(/0+$/, '') ?? ''}` : name
}

/** Reads `0.25`, `0,25`, `25%` or `2.5E-01`, with the count of decimal places that it shows. */
export function readNumber(text: string): { value: number; places: number } | undefined {
  const [, whole = '', fraction = '', exponent = '0', percent] = NUMBER.exec(cleanCell(text)) ?? []
  if (!/\d/.test(whole + fraction)) return undefined
  const shift = Number(exponent) - (percent ? 2 : 0)
  return { value: Number(`${whole}.${fraction}0e${shift}`), places: Math.max(fraction.length - shift, 0) }
}

/** Gives `true` or `false`, a choice's label or a level's index, and null for `withdraw`. Throws for anything else. */
export function readLabel(text: string, set: QuestionSet, name: string): string | null {
  const question = set.questions[name] as Question
  const label = findWrittenLabel(text, question, isAskSet(set))
  if (label !== undefined) return label
  // The brackets are for a choice that has a label named "withdraw".
  if (['withdraw', '(withdraw)'].includes(toLooseName(text))) return null
  const names = listAnswerNames(question)
  const advice = names.length > 10 ? suggestName(text, names) : `; write ${names.join(', ')} or withdraw`
  throw new Error(`"${toOneLine(text, 60)}" is no answer to ${name}${advice}`)
}

/** A level's name is what stands before its description. */
export function listAnswerNames(question: Question): string[] {
  if (question.type === 'noul') return ['yes', 'no']
  if (question.type === 'choice') return Object.keys(question.criteria)
  return question.criteria.map((level) => level.split(': ')[0] as string)
}

function findWrittenLabel(text: string, question: Question, isAsked: boolean): string | undefined {
  const spellings = [text, String(readNumber(text)?.value ?? text)].map(toLooseName)
  const matches = (name: string): boolean => spellings.includes(toLooseName(name))
  if (question.type === 'noul') return Object.entries(YES_NO).find(([, words]) => words.some(matches))?.[0]
  const names = listAnswerNames(question)
  if (question.type === 'choice') {
    const [only, other] = names.filter(matches)
    return names.find((name) => name === text.trim()) ?? (other === undefined ? only : undefined)
  }
  const named = question.criteria.findIndex((level, at) => matches(level) || matches(names[at] as string))
  const indexed = Object.keys(names).find(matches)
  // Under `--scale 1,2,3` a number is a level's name, and in a policy it is a level's index.
  if (!isAsked && indexed) return indexed
  if (named >= 0) return String(named)
  return names.some((name) => readNumber(name)) ? undefined : indexed
}
