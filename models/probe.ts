import probes from '../policy/probes.json' with { type: 'json' }
import type { Request } from './backend.ts'

const [{ state, instructions }] = probes as [(typeof probes)[number]]

/** A request that any working backend can answer. */
export const PROBE: Request = { item: 'probe', state, questions: { probe: { type: 'noul', instructions } } }
