import type { Policy, Question, QuestionSet, Questions } from './types.ts'

/** `<UTF-16 length>-<32-bit FNV-1a over code points>`, as the original Bouncer's logs carry. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) as number), 0x01000193)
  return `${text.length}-${(hash >>> 0).toString(16).padStart(8, '0')}`
}

/** `questions` changes with the wording of the set's questions, and not with its rules. */
export function policyFingerprints(policy: Policy, set: QuestionSet): { file: string; questions: string } {
  const questions = JSON.stringify([wordings(set.questions), wordings(set.probes)])
  return { file: fingerprint(policy.text), questions: fingerprint(questions) }
}

function wordings(questions: Questions): [string, Partial<Omit<Question, 'type'>>][] {
  return Object.entries(questions)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, { type, ...wording }]) => [name, type === 'noul' ? wording : { ...wording, type }])
}
