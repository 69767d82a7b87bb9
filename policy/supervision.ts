import type { ShellTables } from './gate/types.ts'
import type { Builder, Policy, QuestionSet } from './types.ts'

/** The supervision sets, by the moment at which they are asked. */
export const MOMENTS = {
  edit: ['edit'],
  'tool-result': ['tool-result', 'progress'],
  'turn-end': ['turn-end'],
  'model-tier': ['model-tier'],
} as const

export type Moment = keyof typeof MOMENTS | 'intent'

export function listMomentSets(moment: Moment): readonly string[] {
  return moment === 'intent' ? ['intent'] : MOMENTS[moment]
}

export function prepareMomentSets(policy: Policy, moment: Moment): QuestionSet[] {
  return listMomentSets(moment).map((name) => prepareCheckSet(policy, name, moment === 'intent' ? 'intent' : 'turn'))
}

/**
 * Prepares a set for a check: drops the questions that the policy skips, and sets the builder, which keeps secret files
 * from being sent.
 */
export function prepareCheckSet(
  { sets, checks }: Pick<Policy, 'sets' | 'checks'>,
  name: string,
  builder?: Builder,
): QuestionSet {
  const set = sets[name] as QuestionSet
  const kept = Object.entries(set.questions).filter(
    ([question]) => ![name, question, `${name}.${question}`].some((each) => checks.skip.includes(each)),
  )
  return {
    ...set,
    questions: Object.fromEntries(kept),
    builder: builder && { name: builder, tables: getShellTables({ sets }) },
  }
}

/** Every policy has a gate set, if only the shipped one. */
export const getShellTables = ({ sets }: Pick<Policy, 'sets'>): ShellTables => sets.gate?.gate?.shell as ShellTables
