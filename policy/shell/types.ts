import type { Table } from './table.ts'

/** A word after expansion. What could not be worked out stays in the text as `${NAME}`. */
export interface Arg {
  text: string
  known: boolean
  /** It has a wildcard that the shell would expand. */
  glob?: boolean
  /** Its last part is a name that `find` looks for at any depth. */
  deep?: boolean
  /** It stands only for the empty files and folders that fit it. */
  empty?: boolean
  /** Variables from outside the line whose values it holds. */
  variables?: string[]
  /** Output that it holds, through `$(…)` or `<(…)`. */
  sources?: Channel[]
}

/** Where output goes and input comes from: the agent's screen, a pipe, a substitution, a file or a heredoc. */
export interface Channel {
  toAgent: boolean
  /** What passes through it, as far as that is known without running anything. */
  values: Arg[]
  file?: Arg
}

export interface Flag {
  name: string
  value?: Arg
}

export interface Operand extends Arg {
  /** It follows a flag of a program that the tables do not know, so it may be that flag's value. */
  doubtful?: boolean
}

/** One program that a line would run. A redirection to a file is a command too, named `>` or `>>`. */
export interface Command {
  /** The program's name, without its folder or version, and with any alias resolved. */
  name: string
  args: Arg[]
  flags: Flag[]
  operands: Operand[]
  /** The operands that may be files: not the subcommand, nor a pattern. */
  paths: Arg[]
  writes: Arg[]
  /** `NAME=value` words in front of it or its wrappers. */
  environment: string[]
  /** It prints its arguments. */
  echoes: boolean
  /** Absent when unknown. */
  cwd?: string
  stdin: Channel
  stdout: Channel
  /** On a redirection of standard output: what goes into the file. */
  output?: Channel
  /** It runs on another host or in a running container, whose files are not this machine's. */
  remote?: boolean
  condition?: Condition
}

/** An earlier command that must have succeeded, or failed, for a later one to run. */
export interface Condition {
  command: Command
  succeeded: boolean
  outer?: Condition
}

export interface Script {
  /** A command comes after those that feed it. */
  commands: Command[]
  /** Whether the whole line was read, and holds only unwrapped programs with literal words, chained or piped. */
  plain: boolean
}

/** The folders that give paths their meaning. All are absolute, with forward slashes. */
export interface Place {
  cwd: string
  project: string
  home: string
  temp: string
  /** Bouncer's data folder, and the policy in force. */
  data: string
  policy: string
}

/** How a program, or one of its subcommands, reads its arguments. policy/shell.yaml describes each key. */
export interface Program {
  alias?: string
  values?: string[]
  long?: boolean
  pattern?: string[]
  chdir?: string[]
  writes?: 'all' | 'last'
  writes_with?: string[]
  writes_to?: string[]
  echoes?: boolean
  wraps?: 'command' | 'script' | 'shell' | 'items'
  skip?: number
  runs?: string[]
  not_with?: string[]
  remote?: 'host' | 'container'
  powershell?: boolean
}

/** By `name`, or `name subcommand`. */
export type Programs = Table<Program>

export const literal = (text: string): Arg => ({ text, known: true })
export const channel = (values: Arg[] = []): Channel => ({ toAgent: false, values })
/** Stands for output that only running the command would show. */
// biome-ignore lint/suspicious/noTemplateCurlyInString: shell syntax, so that it stays unknown when read again
export const UNKNOWN: Arg = { text: '${_}', known: false }
