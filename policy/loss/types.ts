import type { Command } from '../shell/types.ts'

/** Effects that only protect files from a later command. policy/effects.yaml describes each effect. */
export const SAVING_EFFECTS = ['stashes', 'unstashes', 'stages', 'commits', 'diffs', 'archives'] as const
export const EFFECTS = [
  'deletes',
  'unlinks',
  'empties',
  'replaces',
  'rewrites',
  'copies',
  'moves',
  'links',
  'mirrors',
  'unpacks',
  'makes',
  'clones',
  'restores',
  'resets',
  'cleans',
  'drops_stash',
  ...SAVING_EFFECTS,
] as const

export const WAYS = ['deleting', 'replacing', 'rewriting', 'discarding'] as const
export type Way = (typeof WAYS)[number]

/** Why git cannot bring a file back. A loss has exactly one of these. */
export const STATES = [
  'changed',
  'untracked',
  'ignored',
  'unversioned',
  'unpushed',
  'stashed',
  'absent',
  'unseen',
] as const
export type State = (typeof STATES)[number]
/** docs/gate.md defines each fact. */
export const FACTS = [...STATES, 'outside', 'remote', 'in_folder', 'by_wildcard', 'own', 'untouched', 'recent'] as const
export type Fact = (typeof FACTS)[number]

/** A file that git could not bring back, or a path that could not be looked at. */
export interface Found {
  path: string
  state: State
  facts?: Fact[]
  /** Its uncommitted lines, where git could count them. */
  lines?: number
  bytes?: number
  /** Git is told to overlook its changes, so no stash or commit saves them. */
  isHidden?: boolean
}

export interface Loss extends Found {
  by: Way
  facts: Fact[]
}

/** A rule's test of one loss. */
export interface LossTest {
  by?: Way[]
  facts?: string[]
  not_facts?: Fact[]
  kind?: string[]
  not_kind?: string[]
}

/** What a call would lose. */
export interface Losses {
  select(test: LossTest, command: Command): Loss[]
  /** Puts losses into words. It gives nothing for those that were not seen. */
  describe(losses: Loss[]): string | undefined
  /** What the judge is told, if the disk was looked at. */
  summary?: string
}

/** The limits of a look at the disk. policy/effects.yaml describes each. */
export interface LookLimits {
  budget_ms: number
  most_files: number
  own_minutes: number
  untouched_seconds: number
}

/** What is known of the conversation that makes a call. Times are in milliseconds since 1970. */
export interface History {
  startedAt(): number | undefined
  /** When one of its calls was about to make this path. */
  findMadeAt(path: string): number | undefined
  noteMade(paths: string[]): void
}

export interface LookOptions {
  /** The call is about to happen here, so the disk shows what it would meet. */
  live?: boolean
  history?: History
}
