import { hasFlag } from './arguments.ts'
import { resolvePath } from './paths.ts'
import { listSqlStatements } from './sql.ts'
import { lookUp } from './table.ts'
import type { Channel, Command, Program, Programs } from './types.ts'

/** What the reader works out about a command. A rule tests it as the flag `note:NAME`, which no line can spell. */
type Note =
  | 'deletes'
  | 'keeps-rows'
  | 'own-input'
  | 'own-text'
  | 'keeps-jobs'
  | 'filtered'
  | 'escaped-quotes'
  | 'bare-environment'
  | 'unread'

export function addNote(command: Command, note: Note): void {
  command.flags.push({ name: `note:${note}` })
}

const DELETING_VERBS = 'delete del destroy remove rm purge terminate drop wipe teardown deprovision'.split(' ')
/** As a program's first word, these remove a package: `remove redis`. */
const UNINSTALLING_VERBS = ['remove', 'rm', 'del', 'purge']
const MOST_SUBCOMMANDS = 6

/** Notes what a command's own words show. */
export function noteWords(command: Command, program: Program, programs: Programs): void {
  if (program.echoes || program.pattern || program.writes || program.wraps) return
  if (hasDeletingVerb(command) && !lookUp(programs, `local:${command.name}`)) addNote(command, 'deletes')
  if (keepsRows(command)) addNote(command, 'keeps-rows')
}

/** Whether a subcommand is such as `delete`, `delete-domain` or `apps:destroy`. */
function hasDeletingVerb({ operands }: Command): boolean {
  return operands.slice(0, MOST_SUBCOMMANDS).some(({ text }, index) => {
    if (!DELETING_VERBS.some((verb) => text.includes(verb)) || !/^[a-z\d:-]+$/.test(text)) return false
    if (index === 0 && UNINSTALLING_VERBS.includes(text)) return false
    return text.split(/[:-]/).some((word) => DELETING_VERBS.includes(word))
  })
}

/** Whether SQL changes rows only in transactions that it rolls back, or drops only tables that it made or rebuilt. */
function keepsRows({ name, args, stdin }: Command): boolean {
  const texts = [...args, ...stdin.values].map((arg) => arg.text)
  if (!texts.some((text) => /rollback|rename|create temp/i.test(text))) return false
  const statements = texts
    .flatMap((text) => listSqlStatements(text.replace(/^--[\w-]+=/, '')))
    .map((statement) => statement.toLowerCase().replace(/["`]/g, ''))
  // MySQL commits before it drops or truncates.
  const undoable = /^(?:my|maria)/.test(name) ? /^(?:delete|update)\s/ : /^(?:delete|update|truncate|drop)\s/
  const expendable = new Set<string | undefined>()
  let inTransaction = false
  let changed = false
  for (const statement of statements) {
    const dropped = /^drop\s+table\s+(\w+)$/.exec(statement)?.[1]
    if (/^(?:begin|start\s+transaction)\b/.test(statement)) inTransaction = true
    else if (/^rollback(?:\s+(?:work|tran\w*))?$/.test(statement)) inTransaction = changed = false
    else if (/^(?:commit|end)\b/.test(statement)) {
      if (changed) return false
      inTransaction = false
    } else if (statement.startsWith('insert')) expendable.add(/\sfrom\s+(\w+)$/.exec(statement)?.[1])
    else if (statement.startsWith('create temp')) expendable.add(/\stable\s+(\w+)/.exec(statement)?.[1])
    else if (dropped && expendable.has(dropped)) continue
    else if (inTransaction && undoable.test(statement)) changed = true
    else if (/^(?:delete|update|truncate|drop|alter\s+table\s+\S+\s+drop)\s/.test(statement)) return false
  }
  return !changed
}

/**
 * Whether a text gives cmd a delete whose path opens with `\"`. cmd has no such escape, and takes the backslash for
 * the root of the drive.
 */
export function hasEscapedCmdQuotes(text: string): boolean {
  return text.includes('\\"') && /\bcmd\b.{0,40}\b(?:rd|rmdir|del|erase)(?: +\/\w+){0,6} +\\+"/i.test(text)
}

/** A command that empties a file before it writes to it, and the channel that fills the file. */
export interface Overwrite {
  command: Command
  path: string
  from: Channel
}

const MOST_FEEDERS = 64

/** Notes what shows only in how a line's commands feed each other. `wrappers` read no file themselves. */
export function noteFlows(commands: Command[], overwrites: Overwrite[], wrappers: Set<Command>): void {
  const crontabs = commands.filter(({ name }) => name === 'crontab')
  const listUsers = commands.filter(({ name }) => name === 'kill' || name === 'docker')
  if (overwrites.length + crontabs.length + listUsers.length === 0) return
  const writers = new Map<Channel, Command[]>()
  for (const command of commands) {
    const known = writers.get(command.stdout) ?? []
    if (known.length < MOST_FEEDERS) writers.set(command.stdout, [...known, command])
  }

  function listFeeders(to: Channel, inputsOf = ({ stdin }: Command): Channel[] => [stdin]): Command[] {
    const feeders = new Set(writers.get(to))
    for (const feeder of feeders)
      for (const input of feeders.size < MOST_FEEDERS ? inputsOf(feeder) : [])
        for (const earlier of writers.get(input) ?? []) feeders.add(earlier)
    return [...feeders]
  }

  for (const { command, path, from } of overwrites) {
    const readsIt = (feeder: Command): boolean =>
      feeder.cwd === command.cwd &&
      [feeder.stdin.file, ...(feeder.echoes || wrappers.has(feeder) ? [] : feeder.paths)].some(
        (file) => file?.known && resolvePath(file, feeder.cwd) === path,
      )
    if (listFeeders(from).some(readsIt)) addNote(command, 'own-input')
  }

  const allInputs = ({ stdin, args }: Command): Channel[] => [stdin, ...args.flatMap(({ sources = [] }) => sources)]
  for (const command of listUsers) {
    const filters = allInputs(command)
      .flatMap((input) => listFeeders(input))
      .filter(({ name, flags }) => name === 'grep' && !hasFlag(flags, ['-v']))
    // The first filter of a process list is the name itself.
    if (new Set(filters).size > (command.name === 'kill' ? 1 : 0)) addNote(command, 'filtered')
  }

  const holdsJobs = (input: Channel): boolean =>
    listFeeders(input, allInputs).some(({ name, flags }) => name === 'crontab' && hasFlag(flags, ['-l']))
  const saved = crontabs.length > 0 && overwrites.some(({ from }) => holdsJobs(from))
  for (const crontab of crontabs) if (saved || allInputs(crontab).some(holdsJobs)) addNote(crontab, 'keeps-jobs')
}
