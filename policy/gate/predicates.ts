import { listSqlStatements } from '../shell/sql.ts'
import { type Arg, type Channel, type Command, literal, type Operand, type Place, type Script } from '../shell/types.ts'
import { isLabelled } from './labels.ts'
import { anyMatch, isOneOf } from './patterns.ts'
import type { ShellTables, When } from './types.ts'

export const PARSED_PREDICATES: (keyof When)[] = [
  'run',
  'flags',
  'not_flags',
  'operand',
  'not_operand',
  'most_operands',
  'mentions',
  'not_mentions',
  'statement',
  'variable',
  'path',
  'not_path',
  'not_in',
  'writes',
  'prints',
  'shown',
  'fed_by',
  'not_piped_to',
  'loses',
]

/** Gives the test of a rule's parsed predicates on one of a script's commands. */
export function createMatcher(
  { commands }: Script,
  place: Place,
  tables: ShellTables,
): (when: When, command: Command) => boolean {
  const prints = (command: Command): boolean => tables.printers.some((when) => holds(when, command))

  const traced = new Map<When | 'shown', Set<Channel>>()

  /** Follows data through the script in one pass, marking the channels that `step` returns. Each `key` is traced once. */
  function trace(
    key: When | 'shown',
    order: Command[],
    step: (command: Command, marked: Set<Channel>) => Channel[],
  ): Set<Channel> {
    let marked = traced.get(key)
    if (marked) return marked
    marked = new Set()
    traced.set(key, marked)
    for (const command of order) for (const next of step(command, marked)) marked.add(next)
    return marked
  }
  const backwards = commands.toReversed()

  /** Whether a command's output reaches the agent, directly or through commands that print their input. */
  function isShown({ stdout }: Command): boolean {
    const passedOn = (command: Command, marked: Set<Channel>): Channel[] => {
      if (!command.stdout.toAgent && !marked.has(command.stdout)) return []
      if (prints(command)) return listInputs(command)
      return command.echoes ? listSubstitutions(command) : []
    }
    return stdout.toAgent || trace('shown', backwards, passedOn).has(stdout)
  }

  function isFedBy(source: When, command: Command): boolean {
    const fed = trace(source, commands, (each, marked) =>
      holds(source, each) || (listInputs(each).some((input) => marked.has(input)) && prints(each)) ? [each.stdout] : [],
    )
    return listInputs(command).some((input) => fed.has(input))
  }

  function isPipedTo(sink: When, { stdout }: Command): boolean {
    return trace(sink, backwards, (each, marked) =>
      marked.has(each.stdout) || holds(sink, each) ? [each.stdin] : [],
    ).has(stdout)
  }

  function holds(when: When, command: Command): boolean {
    const operands = when.run ? findOperandsAfter(when.run, command) : command.operands
    if (!operands) return false
    const texts = (args: Arg[]): string[] => args.map(({ text }) => text)
    const words = (): string[] => [...texts([...command.args, ...command.stdin.values]), ...command.environment]
    const labelled = (labels: string[], args: Arg[]): boolean =>
      args.some((arg) => isLabelled(arg, command.cwd, labels, place, tables))
    const paths = (): Arg[] => (command.stdin.file ? [...command.paths, command.stdin.file] : command.paths)
    return (
      (when.most_operands === undefined || operands.length <= when.most_operands) &&
      (!when.flags || when.flags.every((flag) => matchesFlag(command, flag))) &&
      !when.not_flags?.some((flag) => matchesFlag(command, flag)) &&
      (when.prints === undefined || when.prints === prints(command)) &&
      (!when.operand || anyMatch(when.operand, texts(operands))) &&
      (!when.not_operand || !anyMatch(when.not_operand, texts(operands))) &&
      (!when.writes || labelled(when.writes, command.writes)) &&
      (!when.path || labelled(when.path, paths())) &&
      (!when.not_path || !labelled(when.not_path, paths())) &&
      (!when.not_in || !labelled(when.not_in, [literal('.')])) &&
      (!when.variable || anyMatch(when.variable, listVariables(command))) &&
      (!when.mentions || anyMatch(when.mentions, words())) &&
      (!when.statement || anyMatch(when.statement, listStatements(command, when.except_statement))) &&
      (!when.not_mentions || !anyMatch(when.not_mentions, words())) &&
      (when.shown === undefined || when.shown === isShown(command)) &&
      (!when.fed_by || isFedBy(when.fed_by, command)) &&
      (!when.not_piped_to || !isPipedTo(when.not_piped_to, command))
    )
  }
  return holds
}

/** Whether a command has a flag such as `--dry-run`, and not with a value that turns it off. */
export function isDryRun({ flags }: Command, { rehearsal_flags }: ShellTables): boolean {
  return flags.some(
    ({ name, value }) => rehearsal_flags.includes(name) && !/^(?:false|none|0)$/.test(value?.text ?? ''),
  )
}

/** The operands that follow the first of these `program subcommand…` patterns to fit, if one does. */
function findOperandsAfter(patterns: string[], { name, operands }: Command): Operand[] | undefined {
  for (const subcommands of findSubcommands(patterns, name)) {
    let matched = 0
    let at = 0
    for (; matched < subcommands.length && at < operands.length; at++) {
      const { text, doubtful } = operands[at] as Operand
      if (isOneOf(text, subcommands[matched] as string)) matched++
      else if (!doubtful) break
    }
    if (matched === subcommands.length) return operands.slice(at)
  }
  return undefined
}

const byProgram = new WeakMap<string[], Map<string, string[][]>>()
const MOST_REMEMBERED = 1000

export const namesProgram = (patterns: string[], name: string): boolean => findSubcommands(patterns, name).length > 0

/** The subcommands of the patterns that name this program. */
function findSubcommands(patterns: string[], name: string): string[][] {
  const known = byProgram.get(patterns) ?? new Map<string, string[][]>()
  let found = known.get(name)
  if (found) return found
  found = patterns
    .filter((written) => written.includes(name) || written.includes('*'))
    .map((written) => written.split(' '))
    .flatMap(([program = '', ...subcommands]) => (isOneOf(name, program) ? [subcommands] : []))
  if (known.size < MOST_REMEMBERED) byProgram.set(patterns, known.set(name, found))
  return found
}

/** Whether a command has one of the flags in `-f|--force`. An alternative may include a value, as `-o=json*` does. */
function matchesFlag({ flags }: Command, alternatives: string): boolean {
  return flags.some(
    ({ name, value }) => isOneOf(name, alternatives) || (value && isOneOf(`${name}=${value.text}`, alternatives)),
  )
}

const listSubstitutions = ({ args }: Command): Channel[] => args.flatMap(({ sources = [] }) => sources)
const listInputs = (command: Command): Channel[] => [command.stdin, ...listSubstitutions(command)]

function listVariables({ args, stdin }: Command): string[] {
  return [...args, ...stdin.values].flatMap(({ variables = [] }) => variables)
}

/** The statements in a command's arguments and input, without their quoted strings and comments. */
function listStatements({ operands, flags, stdin }: Command, except: string[] = []): string[] {
  const given = [...operands, ...flags.flatMap(({ value }) => value ?? []), ...stdin.values]
  return given.flatMap(({ text }) => listSqlStatements(text)).filter((statement) => !anyMatch(except, [statement]))
}
