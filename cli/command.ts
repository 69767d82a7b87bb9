// What every command is given, and what it gives back.
import type { Command } from 'commander'
import type { Host } from '../engine/session.ts'
import type { Verdict } from '../policy/types.ts'

/** The exit statuses of every command, as in docs/cli.md. Claude Code reads 2 as a block, so it is never used. */
export const EXIT = {
  passed: 0,
  /** The command could not do its work. */
  failed: 1,
  /** The work was done, and what it found needs a look or missed a bar. */
  needsLook: 3,
  refused: 4,
} as const

export const EXIT_BY_VERDICT: Record<Verdict, number> = {
  allow: EXIT.passed,
  warn: EXIT.passed,
  ask: EXIT.needsLook,
  deny: EXIT.refused,
}

/** The part of a process that a command may use. */
export interface Surroundings {
  /** Opening standard input takes time and changes its mode, so only a command that reads it does so. */
  openStdin(): NodeJS.ReadStream
  stdout: NodeJS.WriteStream
  stderr: NodeJS.WriteStream
  env: NodeJS.ProcessEnv
  cwd: string
}

/** A context is also the engine's host: `withSession(context, …)`. */
export interface Context extends Surroundings, Host {
  home: string
  /** Writes a line of progress on stderr. */
  say(message: string): void
  warn(message: string): void
}

/** A command that has nothing to show for its failure throws instead. */
export interface Result {
  /** Printed under `--json`. */
  json?: unknown
  /** Printed otherwise. Control characters in it are escaped. */
  text?: string
  /** One of `EXIT`. The default is `failed` when there is an `error`, and otherwise `passed`. */
  status?: number
  /** Why the work is not whole. It goes to stderr, and into the JSON document as `error`. */
  error?: string
  /** For the ledger: a check's verdict, and why a part of it went unchecked. */
  ledger?: { outcome: string; unchecked?: string }
}

/** Turns a command's function into Commander's action. The function gets the context, then the arguments, then the flags. */
export type ToAction = <Args extends unknown[]>(
  run: (context: Context, ...args: Args) => Result | Promise<Result>,
) => (...args: Args) => Promise<void>

/** Declares a command's flags and help, and ends with `.action(toAction(run))`. */
export type AddCommand = (program: Command, toAction: ToAction) => void
