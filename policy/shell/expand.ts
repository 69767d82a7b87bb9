import type { ParameterExpansionPart, ParsedScript, Word, WordPart } from 'unbash'
import { type Arg, type Channel, literal, UNKNOWN } from './types.ts'

/** What expansion needs from the line being read. */
export interface Expander {
  /** A variable's possible values, if the line or the place gives it any. */
  variable(name: string): Arg[] | undefined
  /** Reads a substituted script, and gives its output. */
  substitute(script: ParsedScript | undefined): Channel
  /** Notes a word that is not literal. */
  noteExpansion(): void
  /** Counts characters against the line's budget. Returns false once it is used up. */
  spend(characters: number): boolean
}

type Quoting = { quoted: boolean }

const MOST_VALUES = 64

/** The arguments that a word may become. A loop's variable gives one for each of its values. */
export function expandWord(word: Word, shell: Expander, { split = true } = {}): Arg[] {
  const { parts } = word
  const [only] = parts?.length === 1 ? parts : []
  let args = parts ? expandParts(parts, shell, { quoted: false }) : [literal(word.value)]
  if (split && only && /Expansion$/.test(only.type) && only.type !== 'BraceExpansion') args = args.flatMap(splitFields)
  const tilde = /^~[\w.-]*(?=\/|$)/.exec(word.text)?.[0]
  if (!tilde) return args
  if (tilde !== '~') shell.noteExpansion()
  const home = tilde === '~' ? (shell.variable('HOME')?.[0] ?? UNKNOWN) : literal(`/home/${tilde.slice(1)}`)
  return args.map((arg) => joinArgs(home, { ...arg, text: arg.text.slice(tilde.length) }))
}

/** Expands each part of a word, and joins every combination of their values. */
export function expandParts(parts: readonly WordPart[], shell: Expander, { quoted }: Quoting): Arg[] {
  let args = [literal('')]
  for (const part of parts) {
    const values = expandPart(part, shell, { quoted }).slice(0, MOST_VALUES)
    const heads = args.slice(0, Math.ceil(MOST_VALUES / Math.max(values.length, 1)))
    if (values.length > 0) args = heads.flatMap((head) => values.map((value) => joinArgs(head, value)))
    if (!shell.spend(heads.length * values.reduce((sum, { text }) => sum + text.length + 1, 0))) return [UNKNOWN]
  }
  return args
}

function expandPart(part: WordPart, shell: Expander, { quoted }: Quoting): Arg[] {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [literal(part.value)]
    case 'DoubleQuoted':
    case 'LocaleString':
      return expandParts(part.parts, shell, { quoted: true })
    case 'Glob':
      if (part.text.includes('$') || part.text.includes('`')) shell.noteExpansion()
      return [{ text: part.text, known: true, glob: !quoted }]
  }
  if (part.text === '$?') return [literal('0')]
  shell.noteExpansion()
  switch (part.type) {
    case 'SimpleExpansion':
      return expandVariable(part.text.slice(1), shell)
    case 'ParameterExpansion':
      return expandParameter(part, shell)
    case 'ExtendedGlob':
      // `!(name)` is nearly all that `*` is.
      return [part.operator === '!' ? toUnquotedArg('*', true) : UNKNOWN]
    case 'BraceExpansion':
      return expandBraceList(part.text, shell)
    case 'CommandExpansion': {
      const output = shell.substitute(part.script)
      return (output.values.length > 0 ? output.values : [UNKNOWN]).map((value) => ({ ...value, sources: [output] }))
    }
    case 'ProcessSubstitution':
      return [{ ...UNKNOWN, sources: [shell.substitute(part.script)] }]
    default:
      return [UNKNOWN]
  }
}

function expandVariable(name: string, shell: Expander): Arg[] {
  return shell.variable(name) ?? [{ text: `\${${name}}`, known: false, variables: [name] }]
}

/** Expands `${NAME…}`. A length or a slice is unknown, and is not traced to the variable. */
function expandParameter({ parameter: name, prefix, operation }: ParameterExpansionPart, shell: Expander): Arg[] {
  if (prefix) return [UNKNOWN]
  if (!operation) return expandVariable(name, shell)
  if (operation.type === 'Remove' && operation.operand.text === '/') return expandVariable(name, shell)
  // What is left after a prefix is unknown, but it comes from the same output.
  if (operation.type === 'Remove' && operation.operator.startsWith('#'))
    return [{ ...UNKNOWN, sources: shell.variable(name)?.[0]?.sources }]
  if (operation.type !== 'Default') return [UNKNOWN]
  const fallback = expandWord(operation.operand, shell, { split: false })
  if (operation.operator.endsWith('+')) return fallback
  // With a default or `:?` the value cannot be empty, so it is not written as `${NAME}`, which rules take for possibly
  // empty.
  const outside = { ...UNKNOWN, variables: [name] }
  const own = shell.variable(name)?.filter(({ text }) => text !== '')
  if (own?.length) return own
  return operation.operator.endsWith('?') ? [outside] : [outside, ...fallback.filter(({ text }) => text !== '')]
}

function expandBraceList(text: string, shell: Expander): Arg[] {
  const inner = text.slice(1, -1)
  if (/[{}"'`(\\]/.test(inner) || !inner.includes(',')) return [UNKNOWN]
  return inner
    .split(',', MOST_VALUES)
    .flatMap((each) =>
      /^\$\w+$/.test(each) ? expandVariable(each.slice(1), shell) : toUnquotedArg(each, !each.includes('$')),
    )
}

/** An unquoted expansion splits at spaces, and its wildcards are live. */
function splitFields(arg: Arg): Arg[] {
  const words = arg.text.split(/\s+/, MOST_VALUES).filter(Boolean)
  return words.map((word) => ({ ...arg, ...toUnquotedArg(word, arg.known) }))
}

function toUnquotedArg(text: string, known: boolean): Arg {
  return { text, known, glob: text.includes('*') }
}

export function joinArgs(a: Arg, b: Arg): Arg {
  const both = <T>(x?: T[], y?: T[]): T[] | undefined =>
    x && y ? [...new Set([...x, ...y])].slice(-MOST_VALUES) : (x ?? y)
  return {
    text: a.text + b.text,
    known: a.known && b.known,
    glob: a.glob || b.glob,
    variables: both(a.variables, b.variables),
    sources: both(a.sources, b.sources),
  }
}
