// Finds the files that a shell command names. The command is only read here, never run.
import { closeSync, openSync, readSync, type Stats, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'

export interface NamedFile {
  /** As the command spells it, so that it is the same in every checkout. */
  word: string
  path: string
}

/** A shell word with its quoted stretches, or an operator. */
const TOKEN = /(?:"[^"]*"|'[^']*'|\\ |[^\s"'|&;<>()`])+|>+|[|&;(`\n]/g
const STARTS_COMMAND = /^[|&;(`\n]$/
const ASSIGNMENT = /^\w+=/
/** What separates the names inside one word, as in `--config=a.yaml` or `sh -c "python ask.py"`. */
const INNER_SEPARATOR = /[\s="'(),;|&<@]+/

/** The files among a command's words, and the scripts that it runs from `PATH`. The targets of `>` are left out. */
export function findNamedFiles(line: string, env: NodeJS.ProcessEnv): NamedFile[] {
  const found = new Map<string, string>()
  let folder = process.cwd()
  let previous = ';'
  let isProgram = true
  for (const token of line.match(TOKEN) ?? []) {
    const word = token.replace(/"([^"]*)"|'([^']*)'|\\( )/g, '$1$2$3')
    if (previous === 'cd') folder = resolve(folder, expand(word, env))
    const names = previous.startsWith('>') ? [] : [word, ...word.split(INNER_SEPARATOR)]
    for (const name of names) {
      const path = resolve(folder, expand(name, env))
      if (statFile(path)) found.set(name, path)
    }
    const script = isProgram ? findScriptOnPath(word, env) : undefined
    if (script) found.set(word, script)
    isProgram = STARTS_COMMAND.test(token) || (isProgram && ASSIGNMENT.test(token))
    previous = token
  }
  return [...found].map(([word, path]) => ({ word, path }))
}

/** Nothing unless the path is that of a regular file. Most words are no path at all, and fail in many ways. */
export function statFile(path: string): Stats | undefined {
  if (/^\/(?:dev|proc)\//.test(path)) return undefined
  try {
    const stats = statSync(path)
    return stats.isFile() ? stats : undefined
  } catch {
    return undefined
  }
}

function expand(word: string, env: NodeJS.ProcessEnv): string {
  return word
    .replace(/^~(?=\/)/, () => env.HOME ?? homedir())
    .replace(/\$(?:(\w+)|\{(\w+)\})/g, (_, bare, braced) => env[bare ?? braced] ?? '')
}

/** An interpreter such as `python` is no script, so updating it does not make every answer stale. */
function findScriptOnPath(program: string, env: NodeJS.ProcessEnv): string | undefined {
  if (program.includes('/')) return undefined
  const candidates = (env.PATH ?? '').split(delimiter).map((folder) => join(folder, program))
  const path = candidates.find(statFile)
  return path && startsWithShebang(path) ? path : undefined
}

function startsWithShebang(path: string): boolean {
  const start = Buffer.alloc(2)
  try {
    const file = openSync(path, 'r')
    readSync(file, start)
    closeSync(file)
  } catch {
    // A program that may be run but not read is a binary.
  }
  return start.toString() === '#!'
}
