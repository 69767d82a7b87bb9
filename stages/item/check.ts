import type { Fault } from '../../models/fault.ts'
import type { Facts, Verdict } from '../../policy/types.ts'
import type { Judgment } from './judgment.ts'
import type { LogLine } from './log-line.ts'

/** A rule that matched and says why. With the verdict `allow` it is a note. */
export interface Finding {
  set: string
  verdict: Verdict
  question: string
  p?: number
  because: string
}

export interface Check extends Pick<LogLine, 'answers' | 'choices' | 'scores' | 'model' | 'state' | 'redacted_kinds'> {
  set: string
  /** Only `ok` can mean clean. */
  status: Judgment['status'] | 'skipped'
  /** Why it was skipped or is incomplete. */
  because?: string
  error?: Fault
  verdict?: Verdict
  findings: Finding[]
  /** Questions that were not asked, for want of a field that they need. */
  dropped?: string[]
  facts?: Facts
  input_tokens?: number
  latency_ms?: number
  backend_ms?: number
}
