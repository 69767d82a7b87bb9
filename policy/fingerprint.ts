import { fingerprint } from '../util/fingerprint.ts'
import type { Policy, Question, QuestionSet, Questions } from './types.ts'

/** `questions` changes with the wording of the set's questions, and not with its rules. */
export function policyFingerprints(policy: Policy, set: QuestionSet): { file: string; questions: string } {
  const questions = JSON.stringify([listWordings(set.questions), listWordings(set.probes)])
  return { file: fingerprint(policy.text), questions: fingerprint(questions) }
}

function listWordings(questions: Questions): [string, Partial<Omit<Question, 'type'>>][] {
  return Object.entries(questions)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, { type, ...wording }]) => [name, type === 'noul' ? wording : { ...wording, type }])
}
