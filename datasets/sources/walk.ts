import { type Dirent, readdirSync, type Stats } from 'node:fs'
import { join, relative, resolve, sep } from 'node:path'
import picomatch from 'picomatch'
import type { Skip } from '../../stages/item/entry.ts'
import { forwardSlashes } from '../../util/local-path.ts'
import { GitIgnore } from './git-ignore.ts'

export interface WalkOptions {
  /** Globs. One without a slash matches a name at any depth, and one that matches a folder covers all of it. */
  include?: string[]
  exclude?: string[]
  /** Absolute paths that are never read, such as the run's own outputs. */
  avoid?: string[]
  /** The absolute paths that may be read, with their folders. */
  only?: Set<string>
}

export interface WalkedFile {
  path: string
  /** The path from the walk's root, with forward slashes. */
  inner: string
}

/** Yields a folder's files in name order, and a `Skip` for each one passed over, unless the options left it out. */
export function* walkFolder(
  root: string,
  { include, exclude, avoid = [], only }: WalkOptions,
): Generator<WalkedFile | Skip> {
  const isIncluded = include?.length ? compileGlobs(include) : () => true
  const isExcluded = compileGlobs(exclude ?? [])
  const avoided = new Set(avoid.map((path) => toPosixPath(relative(root, path))))

  function* visit(folder: string, prefix: string, readRules: () => GitIgnore): Generator<WalkedFile | Skip> {
    let entries: Dirent[]
    let rules: GitIgnore
    try {
      entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))
      rules = readRules()
    } catch (error) {
      return yield toUnreadableSkip(folder, error)
    }
    for (const entry of entries) {
      const inner = prefix + entry.name
      if (avoided.has(inner) || isExcluded(inner) || !(entry.isDirectory() || isIncluded(inner))) continue
      const path = join(folder, entry.name)
      if (only && !only.has(resolve(path))) continue
      const reason = entry.name.startsWith('.') ? 'hidden' : findReasonToSkip(entry.name, entry, rules)
      if (reason) yield { place: path, reason }
      else if (entry.isDirectory()) yield* visit(path, `${inner}/`, () => rules.enter(entry.name))
      else yield { path, inner }
    }
  }
  yield* visit(root, '', () => GitIgnore.forNamedFolder(root))
}

export function toUnreadableSkip(place: string, error: unknown): Skip {
  return { place, reason: 'unreadable', detail: (error as NodeJS.ErrnoException).code ?? String(error) }
}

/** Why an entry of a folder is not read, whether a walk or a glob met it. `rules` are that folder's. */
export function findReasonToSkip(name: string, entry: Dirent | Stats, rules: GitIgnore): string | undefined {
  // Office keeps a hidden lock file, such as `~$a.xlsx`, beside each document that is open.
  if (name === '.git' || name.startsWith('~$')) return 'hidden'
  if (name === 'node_modules' || rules.ignores(entry.isDirectory() ? `${name}/` : name)) return 'ignored'
  if (entry.isSymbolicLink()) return 'symlink'
  return entry.isFile() || entry.isDirectory() ? undefined : 'not a file'
}

export function compileGlobs(patterns: string[]): (inner: string) => boolean {
  const anchored = patterns.map((pattern) => {
    const bare = forwardSlashes(pattern).normalize().replace(/\/$/, '')
    return bare.includes('/') ? bare.replace(/^\.?\//, '') : `**/${bare}`
  })
  const matches = picomatch([...anchored, ...anchored.map((pattern) => `${pattern}/**`)], { dot: true })
  return (inner) => matches(inner.normalize())
}

function toPosixPath(path: string): string {
  return path.replaceAll(sep, '/')
}
