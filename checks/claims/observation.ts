/**
 * What one check made of a claim. `unseen` is "could not look". `declined` looked, and leaves the claim to the judge.
 * `says` is one sentence.
 */
export interface ClaimObservation {
  check: string
  result: 'confirmed' | 'contradicted' | 'unseen' | 'declined'
  says: string
}

export interface Observer {
  confirmed(says: string): ClaimObservation
  contradicted(says: string): ClaimObservation
  /** Confirms if `fits`, and otherwise contradicts. */
  holds(fits: boolean, says: string): ClaimObservation
  unseen(because: string): ClaimObservation
  declined(says: string): ClaimObservation
}

export function createObserver(check: string): Observer {
  return {
    confirmed: (says) => ({ check, result: 'confirmed', says }),
    contradicted: (says) => ({ check, result: 'contradicted', says }),
    holds: (fits, says) => ({ check, result: fits ? 'confirmed' : 'contradicted', says }),
    unseen: (because) => ({ check, result: 'unseen', says: `Could not look: ${because}.` }),
    declined: (says) => ({ check, result: 'declined', says }),
  }
}

export const plural = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`

export const NO_HISTORY = 'the worktree has no git history'
