import { existsSync, realpathSync } from 'node:fs'
import { type Call, getCommandLine, parseCall } from '../../../policy/gate/call.ts'
import { isLabelled } from '../../../policy/gate/labels.ts'
import type { ShellTables } from '../../../policy/gate/types.ts'
import { resolvePath, toPosixPath } from '../../../policy/shell/paths.ts'
import { type Arg, type Command, literal, type Place } from '../../../policy/shell/types.ts'
import { mapStrings } from '../../../util/clip.ts'

export const WITHHELD_FILE = '[WITHHELD:secret file]'

const SECRET_KINDS = ['secret', 'environment_file', 'credentials_file', 'ssh_key']
/** Inputs that say what a call acts on. Any other may hold the file's contents. */
const TARGET_INPUTS = /^(?:(?:\w+_)?(?:paths?|files?)|file_?name|uri|glob|cell_id|edit_mode|output_mode)$/i
/** A word that could be a file's name, in a script too. */
const PATH_LIKE = /[\w~@+*./\\-]+/g
/** `row.key` and `process.env` are files only if there are such files. */
const PROPERTY_ACCESS = /^[^/]*[^/]\.(?:key|env)$|^\.key$/i
const MAX_WORDS = 2000

/** Whether a file is secret by its name alone. Source code in a folder such as `token/` is not. */
export function hasSecretName(arg: Arg, cwd: string | undefined, place: Place, tables: ShellTables): boolean {
  const is = (...kinds: string[]): boolean => isLabelled(arg, cwd, kinds, place, tables)
  return is(...SECRET_KINDS) || (is('private') && !is('source'))
}

/** A link is as secret as the file that it leads to. */
function isSecret(arg: Arg, cwd: string | undefined, place: Place, tables: ShellTables): boolean {
  if (hasSecretName(arg, cwd, place, tables)) return true
  const path = resolvePath(arg, cwd)
  return existsSync(path) && hasSecretName(literal(toPosixPath(realpathSync(path))), undefined, place, tables)
}

export const isSecretFile = (path: string, place: Place, tables: ShellTables): boolean =>
  isSecret(literal(path), place.cwd, place, tables)

/** Whether a call names a secret file, and so may read or write its contents. */
export function touchesSecret(call: Call, tables: ShellTables): boolean {
  const line = getCommandLine(call)
  return line === undefined ? inputNamesSecret(call, tables) : commandNamesSecret(line, call, tables)
}

function inputNamesSecret({ input, place }: Call, tables: ShellTables): boolean {
  let found = false
  mapStrings(input, (text, key) => {
    if (found || !TARGET_INPUTS.test(key)) return text
    const path = text.replace(/^~(?=\/)/, () => place.home)
    found = isSecret({ ...literal(path), glob: key === 'glob' }, place.cwd, place, tables)
    return text
  })
  return found
}

function commandNamesSecret(line: string, call: Call, tables: ShellTables): boolean {
  const { place } = call
  const { commands } = parseCall(call, tables.programs)
  const passesNames = /\bxargs\b|\bread\b|\$\(|`/.test(line)
  const opening = commands.filter((command) => passesNames || !opensNoFile(command))
  const namesSecretFile = (arg: Arg, cwd: string | undefined): boolean =>
    isSecret(arg, cwd, place, tables) && (!PROPERTY_ACCESS.test(arg.text) || existsSync(resolvePath(arg, cwd)))
  if (commands.some(({ writes, cwd }) => writes.some((arg) => isSecret(arg, cwd, place, tables)))) return true
  for (const { name, paths, cwd } of opening) {
    // What `cat` is given is a file, whether or not it is there now.
    const readsFiles = /^(?:cat|head|tail)$/.test(name)
    if (paths.some((arg) => (readsFiles ? isSecret(arg, cwd, place, tables) : namesSecretFile(arg, cwd)))) return true
  }

  // A file can also be named inside a script or a quoted argument, so every path-like word of the line is tried.
  const collectWords = (some: Command[]): Set<string> =>
    new Set(some.flatMap(({ args }) => args.flatMap(({ text }) => text.match(PATH_LIKE) ?? [])))
  const all = collectWords(commands)
  const opened = collectWords(opening)
  return [...new Set(line.match(PATH_LIKE))]
    .filter((word) => /[./]|^id_/.test(word) && (opened.has(word) || !all.has(word)))
    .slice(0, MAX_WORDS)
    .some((text) => namesSecretFile({ ...literal(text), glob: text.includes('*') }, place.cwd))
}

function opensNoFile({ name, operands: [first] }: Command): boolean {
  return (
    /^(?:ls|stat|test|\[|wc|echo|chmod)$/.test(name) ||
    (name === 'git' && /^(?:commit|status|check-ignore|ls-files)$/.test(first?.text ?? ''))
  )
}

/** The input of a call that touches a secret file, less what it would write there. */
export function removeFileContents(call: Call, tables: ShellTables): unknown {
  const command = getCommandLine(call)
  if (command === undefined)
    return mapStrings(call.input, (text, key) => (TARGET_INPUTS.test(key) ? text : WITHHELD_FILE))
  const { commands } = parseCall(call, tables.programs)
  const targets = commands.flatMap(({ writes, cwd }) => writes.filter((arg) => isSecret(arg, cwd, call.place, tables)))
  if (targets.length === 0 && !/\b(?:write|append|dump|put)\w*\(/i.test(command)) return call.input
  const programs = [...new Set(commands.map(({ name }) => name))].join(', ')
  return {
    command: `${WITHHELD_FILE} runs ${programs} and writes ${targets.map(({ text }) => text).join(', ') || 'a file'}`,
  }
}
