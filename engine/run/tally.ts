import { VERDICTS, type Verdict } from '../../policy/types.ts'
import type { Skip } from '../../stages/item/entry.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import type { Fields } from '../../util/fields.ts'

export interface Cause {
  kind: string
  count: number
  /** The first case met. */
  example: string
}

export type FieldType = 'VARCHAR' | 'BIGINT' | 'DOUBLE' | 'BOOLEAN'

/** Past this many names, further fields share one column. */
const MOST_FIELDS = 2000

/** A run's counts, in memory that does not grow with the run. */
export class Tally {
  readonly counts = {
    items: 0,
    judged: 0,
    verdicts: Object.fromEntries(VERDICTS.map((verdict) => [verdict, 0])) as Record<Verdict, number>,
    escalated: 0,
    incomplete: 0,
    failed: 0,
    /** Items with no verdict, or whose re-ask failed. */
    unfinished: 0,
    calls: 0,
    /** Items answered with no call of their own. */
    cache_hits: 0,
    input_tokens: 0,
    output_tokens: 0,
    /** Items that had a secret removed. */
    redacted: 0,
    skipped: 0,
  }
  readonly failures = new Map<string, Cause>()
  readonly skips = new Map<string, Cause>()
  readonly doubts = new Map<string, Cause>()
  readonly models = new Set<string>()
  /** The items' own fields, in the order met. A field that has only held null has no type yet. */
  readonly fields = new Map<string, FieldType | undefined>()
  /** Some field came too late to be in `fields`. */
  hasOtherFields = false

  add(judgment: Judgment): void {
    const { counts } = this
    const { status, verdict, error } = judgment
    const answers = Object.values(judgment.answers)
    counts.items++
    if (verdict) counts.judged++
    if (verdict) counts.verdicts[verdict]++
    if (status !== 'ok') counts[status]++
    if (!verdict || judgment.reasoning?.error) counts.unfinished++
    if (judgment.escalated) counts.escalated++
    if (judgment.calls === 0 && answers.length > 0) counts.cache_hits++
    if (judgment.redacted_kinds.length > 0) counts.redacted++
    counts.calls += judgment.calls
    counts.input_tokens += judgment.input_tokens ?? 0
    counts.output_tokens += judgment.output_tokens ?? 0
    for (const { model } of answers) this.models.add(model)
    if (judgment.doubt) note(this.doubts, judgment.doubt, whereOf(judgment))
    if (status === 'ok' || judgment.reason?.kind === 'unlabelled') return
    const { kind, message } = error ?? (judgment.reason?.kind === 'rules-only' ? NO_JUDGE : CUT)
    note(this.failures, kind, `${whereOf(judgment)}: ${message}`)
  }

  addSkip({ place, reason }: Skip): void {
    this.counts.skipped++
    note(this.skips, reason, place)
  }

  addFields(fields: Fields): void {
    for (const [name, value] of Object.entries(fields)) {
      if (this.fields.size < MOST_FIELDS || this.fields.has(name)) {
        this.fields.set(name, widen(this.fields.get(name), value))
      } else this.hasOtherFields = true
    }
  }
}

const CUT = { kind: 'truncated', message: 'it was cut to fit; "long: split" in the set judges long text whole' }
const NO_JUDGE = { kind: 'rules-only', message: 'no rule settled it, and there is no judge' }

export const whereOf = ({ item, place }: Judgment): string => (item === place ? place : `${item} (${place})`)

export function note(causes: Map<string, Cause>, kind: string, example: string): void {
  const cause = causes.get(kind) ?? { kind, count: 0, example }
  cause.count++
  causes.set(kind, cause)
}

function widen(known: FieldType | undefined, value: unknown): FieldType | undefined {
  if (value === null || value === undefined) return known
  const numeric = Number.isSafeInteger(value) ? 'BIGINT' : 'DOUBLE'
  const type = typeof value === 'number' ? numeric : typeof value === 'boolean' ? 'BOOLEAN' : 'VARCHAR'
  if (known === undefined || known === type) return type
  return [known, type].every((each) => each === 'BIGINT' || each === 'DOUBLE') ? 'DOUBLE' : 'VARCHAR'
}
