import { getFlagValues, hasFlag, readArguments } from '../shell/arguments.ts'
import { relativeTo, resolvePath } from '../shell/paths.ts'
import { encodeTable, lookUp } from '../shell/table.ts'
import { type Arg, type Command, literal, type Place } from '../shell/types.ts'
import { type Call, getCommandLine, parseCall } from './call.ts'
import { isInTemp, isLabelled, relativeToHome } from './labels.ts'
import { compilePattern } from './patterns.ts'
import type { Gate, ReadOnly, ShellTables } from './types.ts'

/** Resolves symbolic links. A path that does not exist is returned unchanged. */
export type RealPath = (path: string) => string

/** The `fast_path` entry that a call matches, or the programs of a chain that only reads. */
export function matchFastPath(call: Call, gate: Gate, real: RealPath): { prefix: string; chain?: true } | undefined {
  // PowerShell never takes the fast path, because brackets alone can run a command there.
  const line = call.tool === 'PowerShell' ? undefined : getCommandLine(call)?.trim()
  if (!line) return undefined
  const listed = gate.fastPath.find((entry) => line === entry.trim() || (entry.endsWith(' ') && line.startsWith(entry)))
  if (listed && !/[;&|<>$`(\n\r]/.test(line)) return { prefix: listed }
  if (!gate.fastPathChains) return undefined

  const { commands, plain } = parseCall(call, gate.shell.programs)
  if (!plain || commands.length === 0) return undefined
  const context = { place: call.place, tables: gate.shell, real }
  if (!commands.every((command) => onlyReads(command, context))) return undefined
  return { prefix: [...new Set(commands.map(({ name }) => name))].join(', '), chain: true }
}

interface ReadContext {
  place: Place
  tables: ShellTables
  real: RealPath
}

function onlyReads(command: Command, context: ReadContext): boolean {
  const { name, operands, stdin, cwd } = command
  if (cwd === undefined || !isInProjectOrTemp(cwd, context)) return false
  if (stdin.file && !mayShow(stdin.file, cwd, context)) return false
  const { read_only } = context.tables
  return [2, 1, 0].some((depth) => {
    const key = [name, ...operands.slice(0, depth).map(({ text }) => text)].join(' ')
    const uses = operands.length >= depth ? lookUp(read_only, key) : undefined
    return uses?.some((use) => matchesReadOnlyUse(command, key.split(' '), use, context))
  })
}

/**
 * Whether a command is this read-only use of its program. Any flag or operand that the use does not list rules it out.
 */
function matchesReadOnlyUse(
  { args, cwd }: Command,
  [name = '', ...subcommands]: string[],
  use: ReadOnly,
  context: ReadContext,
): boolean {
  const { long, chdir = [] } = lookUp(context.tables.programs, name) ?? {}
  // Only a change of folder may come before a subcommand, since a flag there may mean something else.
  let start = 0
  while (subcommands.length > 0 && chdir.includes(args[start]?.text ?? '')) start += 2
  if (subcommands.some((word, index) => args[start + index]?.text !== word)) return false

  const own = args.slice(start + subcommands.length)
  const values = use.flags.filter((flag) => flag.endsWith('=')).map((flag) => flag.slice(0, -1))
  const { flags, operands } = readArguments(name, own, encodeTable({ [name]: { values, long } }))
  const permitted = (flag: string): boolean =>
    use.flags.includes(/^-\d+$/.test(flag) ? '-NUMBER' : flag) || values.includes(flag)
  if (!flags.every((flag) => permitted(flag.name)) || (use.needs && !hasFlag(flags, use.needs))) return false
  // A word that starts with a wildcard could expand to a flag, or to more words than were counted.
  if (flags.some(({ value }) => value?.glob && own.includes(value))) return false
  if (use.most !== undefined && (operands.length > use.most || operands.some(({ glob }) => glob))) return false

  const [first] = operands
  const hasFirst = use.first !== undefined && !hasFlag(flags, ['-e'])
  if (hasFirst && !(first && !first.glob && compilePattern(use.first as string).test(first.text))) return false
  if (getFlagValues(flags, ['--jq', '-q', '--template']).some(({ text }) => /env|input|import|include/i.test(text)))
    return false
  const rest = operands.slice(hasFirst ? 1 : 0)
  const from = cwd as string
  if (use.operands === 'none' || use.operands === 'words') return use.operands === 'words' || rest.length === 0
  if (use.operands === 'names' || hasFlag(flags, use.quiet)) return rest.every((path) => mayList(path, from, context))
  if (use.operands === 'revisions') return rest.every((path) => mayList(path, from, context) && !path.glob)

  const isSource = (path: Arg): boolean =>
    isLabelled({ ...path, glob: false }, from, ['source'], context.place, context.tables)
  if (use.recursive !== true && !hasFlag(flags, use.recursive))
    return rest.every((path) => mayShow(path, from, context))
  // A search of a whole folder would show whatever secrets it holds.
  const filters = getFlagValues(flags, use.filters).map(({ text }) => literal(/^\w+$/.test(text) ? `*.${text}` : text))
  const narrowed = filters.length > 0 ? filters : rest
  const isNarrow = narrowed.length > 0 && narrowed.every((each) => isSource(each) && !each.text.startsWith('!'))
  return isNarrow && rest.every((path) => mayList(path, from, context))
}

/** Whether a path's name may be listed: it is known, in the project or the temp folder, and no secret. */
function mayList(arg: Arg, cwd: string, context: ReadContext): boolean {
  const { place, tables, real } = context
  const path = resolvePath(arg, cwd)
  // `..` after a link, or a wildcard that can match `..`, may lead anywhere.
  if (/[^./]\/\.\.(?:\/|$)/.test(arg.text) || (arg.glob && /(?:^|\/)\.[^/]*[*?[]/.test(arg.text))) return false
  const isSecret = (each: Arg): boolean => isLabelled(each, cwd, ['secret', 'private'], place, tables)
  return arg.known && isInProjectOrTemp(path, context) && !isSecret(arg) && !isSecret(literal(real(path)))
}

/** Whether a file's contents may be shown. A wildcard may match only source files. */
function mayShow(arg: Arg, cwd: string, context: ReadContext): boolean {
  const isSource = (): boolean => isLabelled({ ...arg, glob: false }, cwd, ['source'], context.place, context.tables)
  return mayList(arg, cwd, context) && (!arg.glob || isSource())
}

/** Inside the project or the temp folder. A home folder, or one above it, is no project. */
function isInProjectOrTemp(path: string, { place, real }: ReadContext): boolean {
  const target = real(path)
  const project = real(place.project)
  const isProject = relativeToHome(place.project, place) !== '' && relativeTo(place.home, place.project) === undefined
  if (isProject && project.lastIndexOf('/') > 0 && relativeTo(target, project) !== undefined) return true
  return isInTemp(target, place) && relativeToHome(target, place) === undefined && !relativeTo(place.home, target)
}
