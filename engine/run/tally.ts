import { widenType as widenColumnType } from '../../datasets/export/column-types.ts'
import { type FieldType, joinFieldTypes, MAX_FIELDS } from '../../datasets/export/exported-run.ts'
import { VERDICTS, type Verdict } from '../../policy/types.ts'
import type { Skip } from '../../stages/item/entry.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { LATER_TIERS, type ModelTier } from '../../stages/item/tiers.ts'
import { type Fields, isNonFiniteText } from '../../util/fields.ts'
import { type Cause, countCause, describePlace } from './causes.ts'
import { TierTally } from './tier-tally.ts'

/** A run's counts, in memory that does not grow with the run. */
export class Tally {
  readonly counts = {
    items: 0,
    judged: 0,
    verdicts: Object.fromEntries(VERDICTS.map((verdict) => [verdict, 0])) as Record<Verdict, number>,
    escalated: 0,
    /** Items with an answer from a person. */
    corrected: 0,
    incomplete: 0,
    failed: 0,
    /** Items with no text to judge. */
    empty: 0,
    /** Items that have text but no verdict, or whose re-ask failed. */
    unfinished: 0,
    /** Items that had a secret removed. */
    redacted: 0,
    skipped: 0,
  }
  readonly failures = new Map<string, Cause>()
  readonly skips = new Map<string, Cause>()
  readonly doubts = new Map<string, Cause>()
  readonly tiers: Record<ModelTier, TierTally> = {
    judge: new TierTally(),
    learned: new TierTally(),
    reasoning: new TierTally(),
  }
  /** The items' own fields, in the order met. A field that has only held null has no type yet. */
  readonly fields = new Map<string, FieldType | undefined>()
  /** The types of the fields whose every value the input held as a date or time. */
  readonly timeTypes = new Map<string, string>()
  /** Some field was first met after `fields` had reached its limit. */
  hasOtherFields = false

  /** `lacks` says why the item is truncated, where that is not its length. */
  add(judgment: Judgment, lacks?: string): void {
    const { counts } = this
    const { status, verdict, error } = judgment
    counts.items++
    if (verdict) counts.judged++
    if (verdict) counts.verdicts[verdict]++
    if (status !== 'ok') counts[status]++
    if ((!verdict && status !== 'empty') || judgment.reasoning?.error) counts.unfinished++
    if (judgment.person) counts.corrected++
    if (judgment.escalated) counts.escalated++
    if (judgment.redacted_kinds.length > 0) counts.redacted++
    this.tiers.judge.addCosts(judgment)
    for (const tier of LATER_TIERS) this.tiers[tier].add(tier, judgment)
    if (judgment.doubt) countCause(this.doubts, judgment.doubt, describePlace(judgment))
    if (status === 'ok' || status === 'empty' || judgment.reason?.kind === 'unlabelled') return
    if (judgment.reason?.kind === 'dry-run' && !judgment.truncated) return
    const cutHere = { ...CUT, message: lacks ?? CUT.message }
    const cut = judgment.server_truncated && !judgment.truncated ? CUT_BY_SERVER : cutHere
    const { kind, message } = error ?? INCOMPLETE[judgment.reason?.kind as string] ?? cut
    countCause(this.failures, kind, `${describePlace(judgment)}: ${message}`)
  }

  addSkip({ place, reason }: Skip): void {
    this.counts.skipped++
    countCause(this.skips, reason, place)
  }

  addFields(fields: Fields, timeTypes?: Map<string, string>): void {
    for (const name of Object.keys(fields)) {
      if (this.fields.size < MAX_FIELDS || this.fields.has(name)) {
        if (fields[name] !== null) this.addTimeType(name, timeTypes?.get(name))
        this.fields.set(name, widenType(this.fields.get(name), fields[name]))
      } else this.hasOtherFields = true
    }
  }

  /** Call it before the value is added to `fields`. */
  private addTimeType(name: string, type: string | undefined): void {
    const known = this.timeTypes.get(name)
    if (type === known) return
    const joined = type && (known || !this.fields.get(name)) && widenColumnType(known, type)
    if (joined && joined !== 'VARCHAR') this.timeTypes.set(name, joined as string)
    else this.timeTypes.delete(name)
  }
}

const CUT = { kind: 'truncated', message: 'it was cut to fit; "long: split" in the set judges long text whole' }
const CUT_BY_SERVER = { kind: 'truncated', message: 'the server read only part of it; give the server a larger window' }
const INCOMPLETE: Record<string, { kind: string; message: string }> = {
  'rules-only': { kind: 'rules-only', message: 'no rule settled it, and there is no judge' },
  unlearned: { kind: 'unlearned', message: 'the run ended before the learner could answer it' },
}

function findType(value: unknown): FieldType {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? 'BIGINT' : 'DOUBLE'
  if (isNonFiniteText(value)) return 'DOUBLE'
  return typeof value === 'boolean' ? 'BOOLEAN' : 'VARCHAR'
}

/** The narrowest column type that holds both a field's earlier values and this one. */
function widenType(known: FieldType | undefined, value: unknown): FieldType | undefined {
  return value === null || value === undefined ? known : joinFieldTypes(known, findType(value))
}
