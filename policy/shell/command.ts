import { type Arguments, getFlagValues, hasFlag, readArguments } from './arguments.ts'
import { changeFolder } from './paths.ts'
import { lookUp } from './table.ts'
import { type Arg, type Command, literal, type Programs } from './types.ts'

export type CommandContext = Pick<Command, 'cwd' | 'stdin' | 'stdout' | 'environment'>

/** Reads a command's words by the tables. PowerShell's own commands ignore letter case and have long flags. */
export function toCommand(
  [first, ...rest]: [Arg, ...Arg[]],
  context: CommandContext,
  programs: Programs,
  { powershell }: { powershell: boolean },
): { command: Command; read: Arguments } {
  const written = normalizeName(powershell ? first.text.toLowerCase() : first.text, programs)
  const cmdlet = powershell && lookUp(programs, `powershell:${written}`)
  const [name = written, ...implied] = (cmdlet || lookUp(programs, written))?.alias?.split(' ') ?? []
  const ignoresCase = !!cmdlet || !!lookUp(programs, name)?.powershell
  const args = [...implied.map(literal), ...(ignoresCase ? rest.map((arg) => lowerFlag(arg, name)) : rest)]
  const read = readArguments(name, args, programs, { long: ignoresCase })
  const { program, flags, operands } = read

  const hasPattern = program.pattern !== undefined && !hasFlag(flags, program.pattern)
  const paths = operands.slice(read.depth + (hasPattern ? 1 : 0))
  const cwd = getFlagValues(flags, program.chdir).reduce((from, to) => changeFolder(to, from), context.cwd)
  const writes = listWrittenPaths(read, paths)
  const { stdin, stdout, environment } = context
  // `tee` prints its input and never its files.
  const named = name === 'tee' ? [] : paths
  const echoes = !!program.echoes
  return {
    command: { name, args, flags, operands, paths: named, writes, cwd, echoes, stdin, stdout, environment },
    read,
  }
}

/** `/usr/bin/python3.12`, `prisma@5` and `git.exe` are `python`, `prisma` and `git`. */
function normalizeName(word: string, programs: Programs): string {
  const name = word.slice(word.lastIndexOf('/') + 1).replace(/(?<=.)(?:@[\w.^~-]{1,32}|\.exe|\.cmd)$/, '')
  const unversioned = name.replace(/[\d.]{1,8}$/, '')
  return lookUp(programs, unversioned) ? unversioned : name
}

function lowerFlag(arg: Arg, name: string): Arg {
  // cmd's `rd` and `del` take `/s`, `/q` and `/f`.
  if (name === 'rm' && /^\/[sqf]$/i.test(arg.text)) return literal(/s/i.test(arg.text) ? '-recurse' : '-force')
  return arg.text.startsWith('-') ? { ...arg, text: arg.text.toLowerCase().replace(':', '=') } : arg
}

function listWrittenPaths({ program, flags, operands }: Arguments, paths: Arg[]): Arg[] {
  const { writes, writes_with, writes_to = [] } = program
  const keyed = operands.flatMap((operand) => {
    const key = writes_to.find((each) => each.endsWith('=') && operand.text.startsWith(each))
    return key ? [{ ...operand, text: operand.text.slice(key.length) }] : []
  })
  const named = [...keyed, ...getFlagValues(flags, writes_to)]
  if (!writes || (writes_with && !hasFlag(flags, writes_with))) return named
  const last = paths.at(-1)
  if (writes === 'all' || !last) return [...named, ...paths]
  // The last operand may be a folder, where each source keeps its name.
  const copies = paths.slice(0, -1).map(({ text }) => `${last.text}/${text.slice(text.lastIndexOf('/') + 1)}`)
  return [...named, last, ...copies.map((text) => ({ text, known: last.known }))]
}
