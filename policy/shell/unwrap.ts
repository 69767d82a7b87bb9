import { type Arguments, getFlagValues, hasFlag } from './arguments.ts'
import { fillIn, readFind } from './find.ts'
import { lookUp } from './table.ts'
import { type Arg, type Command, literal, type Programs, UNKNOWN } from './types.ts'

/** A command that another one runs: as words, or as a script with its `$1`, `$2`. */
export type Inner = { words: Arg[]; environment?: string[] } | { script: Arg[]; parameters?: Arg[] }

/** What a wrapper, shell, `xargs` or `find` would run. `fileText` knows the files that the line itself wrote. */
export function findInnerCommands(
  command: Command,
  read: Arguments,
  fileText: (file: Arg) => Arg[] | undefined,
): Inner[] {
  const { program, inner } = read
  if (command.name === 'find') return readFind(command.args).commands.map((words) => ({ words }))
  const flags = command.flags.slice(0, inner?.flags)
  const scripts = getFlagValues(flags, program.runs).map((script) => ({ script: [script] }))
  if (scripts.length > 0 || !program.wraps || hasFlag(flags, program.not_with)) return scripts

  const words = inner ? [...findEntryPoint(command, read), ...command.args.slice(inner.at)] : []
  const [first, ...rest] = words
  switch (program.wraps) {
    case 'shell':
      if (hasFlag(flags, ['-c'])) return first ? [{ script: [first], parameters: rest.slice(1) }] : []
      if (!first || first.text === '-' || hasFlag(flags, ['-s'])) return [{ script: command.stdin.values }]
      return [{ script: fileText(first) ?? first.sources?.[0]?.values ?? [], parameters: rest }]
    case 'script':
      return [{ script: first ? [{ ...first, text: joinScript(words) }] : command.stdin.values }]
    case 'items': {
      const items = command.stdin.values.flatMap(splitItems).map((item) => ({ ...item, sources: [command.stdin] }))
      const marker = getFlagValues(flags, ['-I', '--replace'])[0]?.text || '{}'
      const marked = words.some(({ text }) => text.includes(marker))
      const given = items.length > 0 ? items : [UNKNOWN]
      return first ? [{ words: marked ? fillIn(words, marker, given) : [...words, ...given] }] : []
    }
    default: {
      const at = words.findIndex(({ text }) => !/^\w+=/.test(text) && text !== UNKNOWN.text)
      return at < 0 ? [] : [{ words: words.slice(at), environment: words.slice(0, at).map(({ text }) => text) }]
    }
  }
}

/** The program that `docker run` puts in front of its command: the one that is given, or the tool in the image's name. */
function findEntryPoint({ name, flags, operands }: Command, { depth, inner }: Arguments): Arg[] {
  if (name !== 'docker') return []
  const given = getFlagValues(flags.slice(0, inner?.flags), ['--entrypoint']).filter(({ text }) => text !== '')
  const tool = /\/(terraform|opentofu|aws|kubectl|helm|git|rclone|flyway|curl)(?:-cli)?(?:[:@]|$)/.exec(
    operands[depth]?.text ?? '',
  )?.[1]
  const isRepeated = [tool, 'sh', 'bash'].includes(operands[depth + 1]?.text)
  return given.length === 0 && tool && !isRepeated ? [literal(tool)] : given
}

/** Joins a script's words, without the key that tmux or screen is told to press after them. */
function joinScript(words: Arg[]): string {
  return words
    .map(({ text }) => text)
    .join(' ')
    .replace(/(?: Enter| C-m|\\[nr]|\^M)$/, '')
}

const MOST_WRAPPER_WORDS = 12

/** The command that a program unknown to the tables seems to run: a `wrapped:` program, with arguments of its own. */
export function guessInnerCommand({ name, args, operands }: Command, programs: Programs): Inner[] {
  if (args.length < 2 || lookUp(programs, name)) return []
  let subcommands = 0
  for (const [at, arg] of args.slice(0, Math.min(args.length - 1, MOST_WRAPPER_WORDS)).entries()) {
    const wrapped = lookUp(programs, `wrapped:${arg.text}`)
    if (wrapped && subcommands <= (wrapped.skip ?? 0)) return [{ words: args.slice(at) }]
    if (['--', 'run', 'exec', 'proxy'].includes(arg.text)) subcommands = 0
    else if (operands.includes(arg) && /^[a-z]/i.test(arg.text)) subcommands++
  }
  return []
}

function splitItems(value: Arg): Arg[] {
  return value.glob ? [value] : value.text.split(/\s+/, 64).flatMap((text) => (text ? [{ ...value, text }] : []))
}
