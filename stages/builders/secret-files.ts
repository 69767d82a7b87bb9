import { existsSync, realpathSync } from 'node:fs'
import { type Call, commandOf, scriptOf } from '../../policy/gate/call.ts'
import { isLabelled } from '../../policy/gate/labels.ts'
import type { ShellTables } from '../../policy/gate/types.ts'
import { resolvePath, slashed } from '../../policy/shell/paths.ts'
import { type Arg, literal, type Place } from '../../policy/shell/types.ts'
import { mapStrings } from './clip.ts'

export const WITHHELD = '[WITHHELD:secret file]'

const KINDS = ['secret', 'private', 'environment_file', 'credentials_file', 'ssh_key']
/** Inputs that say what a call acts on. Any other may hold the file's contents. */
const NAMING = /^(?:(?:\w+_)?path|glob|cell_id|edit_mode|output_mode)$/
/** A word that could be a file's name, in a script too. */
const PATH_LIKE = /[\w~@+*./\\-]+/g
const MOST_WORDS = 2000

/** A link is as secret as the file that it leads to. */
export function isSecretFile(path: string, place: Place, tables: ShellTables): boolean {
  return isSecret(literal(path), place.cwd, KINDS, place, tables)
}

function isSecret(arg: Arg, cwd: string | undefined, kinds: string[], place: Place, tables: ShellTables): boolean {
  if (isLabelled(arg, cwd, kinds, place, tables)) return true
  const path = resolvePath(arg, cwd)
  return existsSync(path) && isLabelled(literal(slashed(realpathSync(path))), undefined, kinds, place, tables)
}

/** Whether a call names a secret file, and so may read or write its contents. */
export function touchesSecret(call: Call, tables: ShellTables): boolean {
  const { place } = call
  const { commands } = scriptOf(call, tables.programs)
  if (
    commands.some(({ paths, writes, cwd }) =>
      [...paths, ...writes].some((arg) => isSecret(arg, cwd, KINDS, place, tables)),
    )
  )
    return true
  const words = new Set(commandOf(call)?.match(PATH_LIKE))
  return [...words]
    .filter((word) => /[./_]/.test(word) && !/^(?:process|import\.meta|deno|bun)\\?\.env$/i.test(word))
    .slice(0, MOST_WORDS)
    .some((text) => isLabelled({ ...literal(text), glob: text.includes('*') }, place.cwd, ['secret'], place, tables))
}

/** The input of a call that touches a secret file, less what it would write there. */
export function withoutContents(call: Call, tables: ShellTables): unknown {
  const command = commandOf(call)
  if (command === undefined) return mapStrings(call.input, (text, key) => (NAMING.test(key) ? text : WITHHELD))
  const { commands } = scriptOf(call, tables.programs)
  const targets = commands.flatMap(({ writes, cwd }) =>
    writes.filter((arg) => isSecret(arg, cwd, KINDS, call.place, tables)),
  )
  if (targets.length === 0) return call.input
  const programs = [...new Set(commands.map(({ name }) => name))].join(', ')
  return { command: `${WITHHELD} runs ${programs} and writes ${targets.map(({ text }) => text).join(', ')}` }
}

/** `grep`'s `file:` or `file-12-`, and the headings of `git diff` and `head`. */
const HIT = /^([^\s:]{1,300}?)(?::|-\d+-)/
const HEADING = /^(?:diff --git .* "?b\/(.{1,300}?)"?|==> (.{1,300}) <==)$/

/** The output of a search or a diff over many files, less what came from secret ones. */
export function withoutSecretLines(output: string, place: Place, tables: ShellTables): string {
  const known = new Map<string, boolean>()
  function secret(path: string | undefined): boolean {
    if (path === undefined || !/[./_]/.test(path)) return false
    if (!known.has(path)) known.set(path, isLabelled(literal(path), place.cwd, KINDS, place, tables))
    return known.get(path) as boolean
  }
  let inside = false
  const kept = output.split('\n').flatMap((line) => {
    const heading = line.length < 1000 ? HEADING.exec(line.trimEnd()) : null
    if (heading) inside = secret(heading[1] ?? heading[2])
    if (inside) return heading ? [line, WITHHELD] : []
    const file = HIT.exec(line)?.[1]
    return secret(file) ? `${file}: ${WITHHELD}` : line
  })
  return kept.join('\n')
}
