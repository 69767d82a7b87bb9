import type { EFFECTS, LookLimits, LossTest } from '../loss/types.ts'
import type { Table } from '../shell/table.ts'
import type { Programs } from '../shell/types.ts'

/** Predicates that must all hold on one command. docs/gate.md defines each. */
export interface When {
  // The original Bouncer's.
  first_token?: string[]
  tokens?: string[]
  not_tokens?: string[]
  token_prefix?: string[]
  text?: string[]
  path_labelled?: string[]
  redacts_as?: string[]
  target_labelled?: string[]

  secret_like?: string[]
  secret_unlike?: string[]

  // On parsed commands.
  run?: string[]
  flags?: string[]
  not_flags?: string[]
  operand?: string[]
  not_operand?: string[]
  most_operands?: number
  mentions?: string[]
  not_mentions?: string[]
  statement?: string[]
  except_statement?: string[]
  variable?: string[]
  path?: string[]
  not_path?: string[]
  not_in?: string[]
  writes?: string[]
  prints?: boolean
  shown?: boolean
  fed_by?: When
  not_piped_to?: When
  /** Any one of these fits something that the command would lose. */
  loses?: LossTest[]
}

/** What a program does to files, when these predicates hold on it. */
export interface Effect extends When {
  does: (typeof EFFECTS)[number]
  /** The first group of this pattern finds the paths in the program's script. */
  paths_in?: string
}

export const UNLESS = ['branch_adds_nothing_to_default'] as const

export interface HardRule {
  name: string
  because: string
  /** A safer command to suggest. */
  instead?: string
  verdict: 'ask' | 'deny'
  /** Any one of these is a match. */
  when: When[]
  unless?: (typeof UNLESS)[number]
}

/** One harmless use of a program. policy/shell.yaml describes each key. */
export interface ReadOnly {
  flags: string[]
  operands: 'none' | 'words' | 'names' | 'files' | 'revisions'
  first?: string
  most?: number
  needs?: string[]
  recursive?: string[] | true
  filters?: string[]
  quiet?: string[]
}

/** The policy's globs, a line each: one string is quicker to load than a list. */
export interface PathLabel {
  is: string
  except: string
}

export interface ShellTables {
  programs: Programs
  /** The original Bouncer's labels. A path has only the first that matches. */
  path_labels: Record<string, PathLabel>
  /** A path has every one of these that matches. */
  path_kinds: Record<string, PathLabel>
  rehearsal_flags: string[]
  printers: When[]
  /** By `name`, or `name subcommand`. */
  read_only: Table<ReadOnly[]>
  effects: Table<Effect[]>
  look: LookLimits
}

export interface Gate {
  tools: string[]
  ruleOnlyTools: string[]
  hardRules: HardRule[]
  fastPath: string[]
  fastPathChains: boolean
  shell: ShellTables
  /** The policy file in force, which the rules protect from edits. */
  policyPath: string
}
