import type { GivenAnswer } from '../../models/answerer.ts'
import type { Fault } from '../../models/fault.ts'
import type { Worth } from '../../models/usage.ts'
import type { Signal } from '../../policy/rules.ts'
import type { Facts, Verdict } from '../../policy/types.ts'
import { type Fields, getField } from '../../util/fields.ts'
import type { Item, Outcome, Reason, VerdictSource } from './item.ts'
import { collectLabels, type Labelling } from './labels.ts'
import { selectFactsToStore } from './stored-facts.ts'
import type { Opinions } from './tiers.ts'

/** An item's row. Everything in it has been redacted, and the names are those of the SQL views. */
export interface Judgment extends Opinions {
  seq: number
  item: string
  place: string
  occurrence?: number
  ts: string
  status: Outcome['status']
  source?: VerdictSource
  /** Absent when the item failed or is empty, or when its evidence was too incomplete to let it through. */
  verdict?: Verdict
  reason?: Reason
  error?: Fault
  /** The judge's answers. The row's signals, calls and tokens are the judge's too. */
  answers: Record<string, GivenAnswer>
  facts?: Facts
  signals: Signal[]
  escalated: boolean
  /** Why the judge's answers were not trusted. It stays when a reasoning model has given the verdict since. */
  doubt?: string
  /** The questions that `doubt` is about, where that is not all of them. */
  doubted?: string[]
  /** The questions that were dropped, because the item lacks a field that they need. */
  unasked?: string[]
  /** The corrections that stood for it during its run, as JSON. `--new` compares them with today's. */
  corrected_with?: string
  /** Absent under `store_state: false`, as is `unsent`. */
  state?: string
  /** The item's own fields that `state` does not hold whole. */
  unsent?: Fields
  /** A digest of the state, which is kept even when the state is not. */
  state_key?: string
  /** The `state_key` of its corrections, where they were given for another state of the same item. */
  label_key?: string
  truncated: boolean
  parts: number
  redacted_kinds: string[]
  /** The item's labels, by question. */
  labels?: Fields
  meta?: unknown
  calls: number
  input_tokens?: number
  output_tokens?: number
  dollars?: number
  latency_ms: number
  backend_ms?: number
  worth?: Worth
  server_truncated?: Item['serverTruncated']
}

const UNDECIDED: Outcome = { status: 'failed', error: { kind: 'unknown', message: 'no stage gave a verdict' } }

export function toJudgment(item: Item, options: Labelling): Judgment {
  const { set } = options
  const { outcome = UNDECIDED } = item
  const { source, verdict, reason, error } = outcome as Partial<Judgment>
  return {
    seq: item.seq,
    item: item.id,
    place: item.place,
    occurrence: item.occurrence,
    ts: timestamp(),
    status: outcome.status,
    source,
    verdict,
    reason,
    error,
    answers: item.answers,
    facts: selectFactsToStore(item.facts, set),
    signals: item.signals,
    escalated: item.escalated,
    doubt: item.doubt,
    doubted: item.doubted,
    unasked: item.unasked,
    corrected_with: item.correction && JSON.stringify(item.correction.labels),
    state: set.storeState ? item.state : undefined,
    unsent: set.storeState ? { ...item.aside, ...(item.unsent ?? item.data) } : undefined,
    state_key: item.stateKey,
    label_key: item.correction?.key,
    truncated: item.truncated,
    parts: item.parts?.length ?? 1,
    redacted_kinds: item.redacted ?? [],
    labels: collectLabels(item, options),
    meta: getField(item.aside, 'meta'),
    calls: item.usage.calls,
    input_tokens: item.usage.inputTokens,
    output_tokens: item.usage.outputTokens,
    dollars: item.usage.dollars,
    latency_ms: Math.round(item.latencyMs),
    backend_ms: item.usage.backendMs && Math.round(item.usage.backendMs),
    worth: item.worth,
    server_truncated: item.serverTruncated,
    ...item.opinions,
  }
}

let stamp = { at: 0, text: '' }

/** Many rows finish in one millisecond, and formatting a date is slow. */
function timestamp(): string {
  const at = Date.now()
  if (at !== stamp.at) stamp = { at, text: new Date(at).toISOString() }
  return stamp.text
}
