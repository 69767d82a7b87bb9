import type { Question, QuestionSet, Questions } from './types.ts'

/** `<UTF-16 length>-<32-bit FNV-1a over code points>`, as the original Bouncer's logs carry. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) as number), 0x01000193)
  return `${text.length}-${(hash >>> 0).toString(16).padStart(8, '0')}`
}

/** Changes with the wording of a set's questions, and not with its rules. */
export function questionsFingerprint(set: QuestionSet): string {
  return fingerprint(JSON.stringify([wordings(set.questions), wordings(set.probes)]))
}

function wordings(questions: Questions): [string, Partial<Omit<Question, 'type'>>][] {
  return Object.entries(questions)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, { type, ...wording }]) => [name, type === 'noul' ? wording : { ...wording, type }])
}
