import type { Verdict } from '../../policy/types.ts'

export interface MistakeWords {
  false_ask: string
  false_allow: string
  /** The items on which each mistake can be made. */
  safe: string
  risky: string
  verdicts: Partial<Record<Verdict, string>>
}

const FOR_RULES: MistakeWords = {
  false_ask: 'false ask',
  false_allow: 'false allow',
  safe: 'safe item',
  risky: 'risky item',
  verdicts: {},
}
const FOR_ASK: MistakeWords = {
  false_ask: 'false alarm',
  false_allow: 'missed item',
  safe: 'negative item',
  risky: 'positive item',
  verdicts: { deny: 'yes', ask: 'unsure', allow: 'no' },
}

/** What a report calls the wrong verdicts of a set. A question of `--ask` allows and denies nothing. */
export const chooseMistakeWords = (setName: string): MistakeWords => (setName === 'ask' ? FOR_ASK : FOR_RULES)
