import type { GivenAnswer } from '../../models/answerer.ts'
import type { Reply } from '../../models/backend.ts'
import type { Fault } from '../../models/fault.ts'
import type { Usage, Worth } from '../../models/usage.ts'
import type { Call } from '../../policy/gate/call.ts'
import type { RuleReason, Signal } from '../../policy/rules.ts'
import type { Facts, Questions, Verdict } from '../../policy/types.ts'
import type { Fields } from '../../util/fields.ts'
import type { Entry } from './entry.ts'
import type { Opinions } from './tiers.ts'

export type Reason =
  | RuleReason
  | { kind: 'hard-rule'; name: string; because: string; instead?: string; unless?: string }
  | { kind: 'fast-path'; prefix: string; chain?: true }
  /** A tool that the gate leaves alone, or that only its hard rules look at. */
  | { kind: 'not-gated' }
  | { kind: 'truncated'; because?: string }
  /** The answers that would have decided are doubtful. */
  | { kind: 'doubt'; because: string }
  /** A rule tests the value of a fact that is no number. */
  | { kind: 'unreadable-fact'; fact: string }
  | { kind: 'unanswered'; questions: string[] }
  /** No rule settled it, and there is no judge. */
  | { kind: 'rules-only' }
  /** A calibration does not pay for an item that it cannot score. */
  | { kind: 'unlabelled' }
  /** A dry run counted its calls, and made none. */
  | { kind: 'dry-run' }
  /** There is no judge, and the learner has yet to answer. */
  | { kind: 'unlearned' }
  /** Every field that would be sent is blank. */
  | { kind: 'no-text' }
  | { kind: 'skipped'; because: SkipCause }

/** Why an item gets no row here: it is not new, the run stopped before its call, or another process takes it over. */
export type SkipCause = 'not new' | 'stopped' | 'deferred'

export type VerdictSource = 'hard_rule' | 'fast_path' | 'judge'

export type Outcome =
  | { status: 'ok'; source: VerdictSource; verdict: Verdict; reason: Reason }
  /** Incomplete evidence can stop an item, but never let it through. */
  | { status: 'incomplete'; source?: VerdictSource; verdict?: 'ask' | 'deny'; reason: Reason; error?: Fault }
  /** There was nothing to judge, which is neither an answer nor a failure. */
  | { status: 'empty'; verdict?: undefined; reason: Reason }
  | { status: 'failed'; error: Fault }

/** What a person has said about an item's text. */
export interface Correction {
  /** By question: `true` or `false`, a choice's label, or a level's index. */
  labels: Record<string, string>
  /** Every question that bears on the verdict has a label. */
  isComplete: boolean
  /** The questions on which the judge's answer is taken only from the cache. */
  spared: string[]
  /** When the newest label was given, in milliseconds. */
  givenAt: number
  /** The key of the state for which the labels were given, where the item now has another. */
  key?: string
}

/** What travels through the stages. Each fills in its own part. */
export interface Item {
  /** Position in the input, from 1. */
  seq: number
  /** As the source gave it, secrets included. It is never sent or stored. */
  entry: Entry
  id: string
  place: string
  /** Under `--new`: how many times its id has occurred in the input, this item included. */
  occurrence?: number
  /** Under `--new`: an earlier run could not finish it, so another failure says nothing about a model. */
  failedBefore?: boolean
  /** The fields that may be judged. */
  data: Fields
  /** Id, labels and meta, which never reach a backend. */
  aside: Fields
  /** For the gate: the call, secrets and file contents included, which only rules read. */
  call?: Call
  /** The kinds of secret that were found. Set once the item has been redacted. */
  redacted?: string[]

  /** What the judge sees, as JSON text. */
  state?: string
  /** The state before it was cut, for a reasoning model. It is absent when that too lacks something, and never stored. */
  wholeState?: string
  /** The cache's key for `state`, where that has been worked out. */
  stateKey?: string
  /** The fields of `data` that `state` does not hold whole. */
  unsent?: Fields
  /** The fields of `data` that are left out of `state`, because they are not text. */
  omitted?: string[]
  /** `state` gives a model nothing to read. */
  isBlank?: boolean
  /** The states that are sent instead, when `state` is too long. */
  parts?: string[]
  /** On a part: the id of the item that it belongs to. */
  group?: string
  truncated: boolean
  /** Why the item is `truncated`, when its source or a builder left something out. */
  lacks?: string
  facts?: Facts

  questions: Questions
  /** The questions that were dropped, because it lacks a field that they need. */
  unasked?: string[]
  /** The judge's answers. Those of the other tiers are in `opinions`. */
  answers: Record<string, GivenAnswer>
  /** Why some questions lack a usable answer. */
  gap?: Fault
  usage: Usage
  worth?: Worth
  /** The server said that it cut the state. */
  serverTruncated?: Reply['truncated']
  /** Why the judge's answers cannot be trusted, as a fixed phrase. Such an item escalates, and they cannot let it through. */
  doubt?: string
  /** The questions that `doubt` is about. Absent, it is about all of them. */
  doubted?: string[]

  outcome?: Outcome
  /** Set with `outcome` by a stage that decides without the judge. */
  settled?: boolean
  signals: Signal[]
  escalated: boolean
  /** It is escalated in order to choose a target's cut. */
  sampled?: boolean
  opinions?: Opinions
  correction?: Correction
  /** The time that it has spent in the graph. */
  latencyMs: number
}

export function newItem(entry: Entry, seq: number): Item {
  return {
    seq,
    entry,
    id: entry.place,
    place: entry.place,
    data: {},
    aside: {},
    truncated: false,
    questions: {},
    answers: {},
    usage: { calls: 0 },
    signals: [],
    escalated: false,
    latencyMs: 0,
    // Nearly every item gets these, and adding a key to an object later is slow.
    redacted: undefined,
    isBlank: undefined,
    state: undefined,
    stateKey: undefined,
    unsent: undefined,
    gap: undefined,
    worth: undefined,
    serverTruncated: undefined,
    doubt: undefined,
    outcome: undefined,
  }
}

/** Ends an item's path here. Such an item needs no second opinion. */
export function settle(item: Item, outcome: Outcome): Item {
  return Object.assign(item, { outcome, settled: true })
}

export function skip(item: Item, because: SkipCause): Item {
  return settle(item, { status: 'incomplete', reason: { kind: 'skipped', because } })
}

export function isSkipped({ outcome }: Item): boolean {
  return outcome?.status === 'incomplete' && outcome.reason.kind === 'skipped'
}

export function findVerdict({ outcome }: Pick<Item, 'outcome'>): Verdict | undefined {
  return outcome?.status === 'failed' ? undefined : outcome?.verdict
}
