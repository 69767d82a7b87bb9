import { lookUp } from './table.ts'
import type { Arg, Flag, Operand, Program, Programs } from './types.ts'

export interface Arguments {
  /** The program's entry, with those of its subcommands on top. */
  program: Program
  /** How many of the operands are subcommands. */
  depth: number
  flags: Flag[]
  operands: Operand[]
  /** For a wrapper: where in the arguments its inner command starts, and how many flags come before that. */
  inner?: { at: number; flags: number }
}

/** Sorts a program's arguments into flags and operands. `-fd` gives `-f` and `-d`, unless the program is `long`. */
export function readArguments(name: string, args: Arg[], programs: Programs, { long = false } = {}): Arguments {
  const read: Arguments = { program: lookUp(programs, name) ?? {}, depth: 0, flags: [], operands: [] }
  let key = name
  let flagsEnded = false
  let afterFlag = false

  for (let at = 0; at < args.length; at++) {
    const arg = args[at] as Arg
    if (!flagsEnded && arg.text === '--') {
      flagsEnded = true
      if (read.program.wraps && read.operands.length > read.depth)
        read.inner ??= { at: at + 1, flags: read.flags.length }
    } else if (!flagsEnded && /^-\S/.test(arg.text)) {
      const flags = splitFlags(arg, { ...read.program, long: long || read.program.long })
      const last = flags.at(-1) as Flag
      if (!last.value && read.program.values?.includes(last.name)) last.value = args[++at]
      else if (read.program.values?.includes(`${last.name}*2`)) {
        at += 2
        last.value = args[at]
      }
      for (const flag of flags) read.flags.push(flag)
      afterFlag = !last.value && !read.program.values
    } else {
      const subcommand = read.depth === read.operands.length && lookUp(programs, `${key} ${arg.text}`)
      read.operands.push(afterFlag ? { ...arg, doubtful: true } : arg)
      afterFlag = false
      if (subcommand) {
        const { values, long, chdir } = read.program
        read.program = { long, chdir, ...subcommand, values: subcommand.values?.concat(values ?? []) ?? values }
        read.depth++
        key = `${key} ${arg.text}`
      } else if (read.program.wraps && read.operands.length > read.depth + (read.program.skip ?? 0)) {
        read.inner ??= { at, flags: read.flags.length }
      }
    }
  }
  return read
}

/** Longer than any run of one-letter flags that a person writes. */
const LONGEST_CLUSTER = 32

function splitFlags(arg: Arg, { values = [], long }: Program): Flag[] {
  const { text } = arg
  const withValue = (name: string, from: number): Flag => ({ name, value: { ...arg, text: text.slice(from) } })
  if (long || text.startsWith('--') || /^-\d+$/.test(text)) {
    const equals = text.indexOf('=')
    return [equals < 0 ? { name: text } : withValue(text.slice(0, equals), equals + 1)]
  }
  const flags: Flag[] = []
  for (let at = 1; at < Math.min(text.length, LONGEST_CLUSTER); at++) {
    const name = `-${text[at]}`
    if (text[at + 1] === '=') return [...flags, withValue(name, at + 2)]
    if (values.includes(name) && at + 1 < text.length) return [...flags, withValue(name, at + 1)]
    flags.push({ name })
  }
  return flags
}

export function getFlagValues(flags: Flag[], names: string[] = []): Arg[] {
  return flags.flatMap(({ name, value }) => (value && names.includes(name) ? [value] : []))
}

export function hasFlag(flags: Flag[], names: string[] = []): boolean {
  return flags.some(({ name }) => names.includes(name))
}
