import { type Arguments, getFlagValues, hasFlag } from './arguments.ts'
import { fillIn, readFind } from './find.ts'
import { type Arg, type Command, UNKNOWN } from './types.ts'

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

  const words = inner ? command.args.slice(inner.at) : []
  const [first, ...rest] = words
  switch (program.wraps) {
    case 'shell':
      if (hasFlag(flags, ['-c'])) return first ? [{ script: [first], parameters: rest.slice(1) }] : []
      if (!first || first.text === '-' || hasFlag(flags, ['-s'])) return [{ script: command.stdin.values }]
      return [{ script: fileText(first) ?? first.sources?.[0]?.values ?? [], parameters: rest }]
    case 'script':
      return [{ script: first ? [{ ...first, text: words.map(({ text }) => text).join(' ') }] : command.stdin.values }]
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

function splitItems(value: Arg): Arg[] {
  return value.glob ? [value] : value.text.split(/\s+/, 64).flatMap((text) => (text ? [{ ...value, text }] : []))
}
