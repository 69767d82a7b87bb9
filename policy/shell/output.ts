import { posix } from 'node:path'
import { hasFlag } from './arguments.ts'
import { joinArgs } from './expand.ts'
import { readFind } from './find.ts'
import { resolvePath } from './paths.ts'
import { type Arg, type Command, literal, type Place, UNKNOWN } from './types.ts'

/**
 * Predicts the output of the few commands whose output is often used as a path, script or query. Any other is unknown.
 */
export function predictOutput(command: Command, place: Place, fileText: (file: Arg) => Arg[] | undefined): Arg[] {
  const { name, args, operands, flags, cwd, stdin } = command
  const [first] = operands
  if (command.echoes) return [predictEcho(command)]
  if (name === 'pwd') return [cwd ? literal(cwd) : UNKNOWN]
  if (name === 'mktemp') return [literal(`${place.temp}/tmp.XXXXXX`)]
  if (name === 'git' && hasFlag(flags, ['--show-toplevel']) && cwd === place.cwd) return [literal(place.project)]
  if (name === 'git' && listsEverything(command)) return [{ ...literal('./*'), glob: true }]
  if (name === 'dirname' && first?.known) return [literal(posix.dirname(first.text))]
  if ((name === 'realpath' || name === 'readlink') && first) return [{ ...first, text: resolvePath(first, cwd) }]
  if (name === 'find') return readFind(args).found
  if (name === 'ls' && operands.length <= 1 && !first?.glob)
    return [{ ...joinArgs(first ?? literal('.'), literal('/*')), glob: true }]
  if (name === 'ls') return operands
  // A list with a few names left out is still nearly all that its wildcard stands for.
  const keepsMost = name === 'sort' || (name === 'grep' && hasFlag(flags, ['-v', '--invert-match']))
  if (keepsMost && command.paths.length === 0 && stdin.values[0]?.glob) return stdin.values
  if (name === 'tee' || (name === 'cat' && !first)) return stdin.values
  return (name === 'cat' && first && fileText(first)) || [UNKNOWN]
}

/** `git ls-files` and `git diff --name-only`, with nothing that narrows them. */
function listsEverything({ operands, flags }: Command): boolean {
  const words = [...operands.map(({ text }) => text), ...flags.map(({ name }) => name)]
  const rest = words.filter((word) => !/^(?:-[zom]|--others|--modified|--exclude-standard|HEAD)$/.test(word))
  return ['ls-files', 'diff --name-only'].includes(rest.join(' '))
}

function predictEcho({ name, args }: Command): Arg {
  const words = args.filter(({ text }, index) => index > 0 || !/^(?:-[neE]+|(?:%s|\\n)+)$/.test(text))
  const text = words.map((word) => word.text).join(name === 'printf' ? '\n' : ' ')
  return { text: text.replaceAll('\\n', '\n'), known: words.every(({ known }) => known) }
}
