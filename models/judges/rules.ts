import type { Backend } from '../backend.ts'

/** No model at all, for a gate whose calls must not leave the machine. */
export function rules(): Backend {
  return {
    name: 'rules',
    model: 'none',
    caveat: 'only hard rules and the fast path give verdicts',
    rulesOnly: true,
    ask: () => Promise.reject(new Error('the rules backend has no model to ask')),
  }
}
