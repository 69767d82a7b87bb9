import { type Dirent, existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import picomatch from 'picomatch'
import type { Skip } from '../../stages/item/entry.ts'
import { forwardSlashes } from './local-path.ts'

export interface WalkOptions {
  /** Globs. One without a slash matches a name at any depth, and one that matches a folder covers all of it. */
  include?: string[]
  exclude?: string[]
  /** Absolute paths that are never read, such as the run's own outputs. */
  avoid?: string[]
  /** The absolute paths that may be read, with their folders. */
  only?: Set<string>
}

export interface Walked {
  path: string
  /** From the walk's root, with forward slashes. */
  inner: string
}

/** A `.gitignore`, and how to turn a path from the root into a path from its own folder. */
interface IgnoreFile {
  rules: Ignore
  local(inner: string): string
}

/** A folder's files in name order. What the options leave out is not reported; anything else passed over is. */
export function* walk(root: string, { include, exclude, avoid = [], only }: WalkOptions): Generator<Walked | Skip> {
  const isIncluded = include?.length ? globs(include) : () => true
  const isExcluded = globs(exclude ?? [])
  const avoided = new Set(avoid.map((path) => slashed(relative(root, path))))

  function* visit(folder: string, prefix: string, outer: IgnoreFile[]): Generator<Walked | Skip> {
    let entries: Dirent[]
    let ignores: IgnoreFile[]
    try {
      entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))
      ignores = [...ignoreFile(folder, (inner) => inner.slice(prefix.length)), ...outer]
    } catch (error) {
      return yield unreadable(folder, error)
    }
    for (const entry of entries) {
      const inner = prefix + entry.name
      if (avoided.has(inner) || isExcluded(inner) || !(entry.isDirectory() || isIncluded(inner))) continue
      const path = join(folder, entry.name)
      if (only && !only.has(resolve(path))) continue
      const reason = reasonToPass(entry, isIgnored(ignores, entry.isDirectory() ? `${inner}/` : inner))
      if (reason) yield { place: path, reason }
      else if (entry.isDirectory()) yield* visit(path, `${inner}/`, ignores)
      else yield { path, inner }
    }
  }
  yield* visit(root, '', ignoresAbove(resolve(root)))
}

export function unreadable(place: string, error: unknown): Skip {
  return { place, reason: 'unreadable', detail: (error as NodeJS.ErrnoException).code ?? String(error) }
}

function reasonToPass(entry: Dirent, ignored: boolean): string | undefined {
  if (entry.name.startsWith('.')) return 'hidden'
  if (ignored || entry.name === 'node_modules') return 'ignored'
  if (entry.isSymbolicLink()) return 'symlink'
  return entry.isFile() || entry.isDirectory() ? undefined : 'not a file'
}

export function globs(patterns: string[]): (inner: string) => boolean {
  const anchored = patterns.map((pattern) => {
    const bare = forwardSlashes(pattern).normalize().replace(/\/$/, '')
    return bare.includes('/') ? bare.replace(/^\.?\//, '') : `**/${bare}`
  })
  const matches = picomatch([...anchored, ...anchored.map((pattern) => `${pattern}/**`)], { dot: true })
  return (inner) => matches(inner.normalize())
}

/** The nearest file that has an opinion decides. */
function isIgnored(ignores: IgnoreFile[], inner: string): boolean {
  for (const { rules, local } of ignores) {
    const { ignored, unignored } = rules.test(local(inner))
    if (ignored || unignored) return ignored
  }
  return false
}

function ignoreFile(folder: string, local: IgnoreFile['local']): IgnoreFile[] {
  const path = join(folder, '.gitignore')
  return existsSync(path) ? [{ rules: ignore({ ignorecase: false }).add(readFileSync(path, 'utf8')), local }] : []
}

/** The repository's rules from above the root. They do not apply when they ignore the very folder that was named. */
function ignoresAbove(root: string): IgnoreFile[] {
  const found: IgnoreFile[] = []
  for (let folder = root; !existsSync(join(folder, '.git')); ) {
    if (folder === dirname(folder)) return []
    folder = dirname(folder)
    const down = slashed(relative(folder, root))
    found.push(...ignoreFile(folder, (inner) => `${down}/${inner}`))
  }
  return isIgnored(found, '') ? [] : found
}

function slashed(path: string): string {
  return path.replaceAll(sep, '/')
}
