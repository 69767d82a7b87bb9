import { lstatSync, readFileSync, realpathSync } from 'node:fs'
import { isAbsolute, join, posix, relative, resolve, sep } from 'node:path'
import type { ShellTables } from '../../policy/gate/types.ts'
import { createPlaceFinder } from '../../stages/item/place.ts'
import { isSecretFile } from '../../stages/state/builders/secret-files.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { DIFF, Repository } from '../../util/git.ts'
import { once } from '../../util/once.ts'
import { readWork, type Surroundings, type Work } from './history.ts'

const MOST_DIFFS = 200
const LARGEST_DIFF = 256 * 1024

/** What a written path stands for. `name` is as git would give it, and `present` are the files that end in it. */
export type FoundPath = { name: string; present: string[]; isIgnored: boolean } | { lack: string }

/** A folder that claims are held against. Nothing outside it is looked at, and no secret file is opened. */
export class Worktree {
  readonly root: string
  /** Both are absent when the folder is in no git repository. */
  readonly repository?: Repository
  readonly work?: Work & Surroundings

  constructor(
    folder: string,
    private readonly tables: ShellTables,
    base?: string,
  ) {
    const root = tryOrIgnore(() => realpathSync(folder))
    if (!root || !lstatSync(root).isDirectory()) throw new Error(`the worktree ${folder} is not a folder`)
    this.root = root
    this.repository = tryOrIgnore(() => new Repository(root))
    this.work = this.repository && readWork(this.repository, base)
  }

  findPath(written: string): FoundPath {
    const { repository } = this
    const inner = this.toInner(written)
    if (inner === undefined) return { lack: `${written} is outside the worktree` }
    if (inner === '') return { lack: `${written} is the whole worktree, and names no file` }
    if (!repository) return { lack: 'the worktree has no git history' }
    const isThere = (path: string): boolean => !!tryOrIgnore(() => lstatSync(join(repository.root, path)))
    const whole = relative(repository.root, join(this.root, inner)).replaceAll(sep, '/')
    // A bare name may mean a file of that name in any folder.
    const name = isThere(whole) && /[/\\]/.test(written) ? whole : inner
    const entries = this.listFiles().filter((entry) => isNamed(entry.slice(2), name))
    if (entries.some((entry) => entry[0] === 'S')) return { lack: `${inner} is outside the sparse checkout` }
    for (let folder = posix.dirname(whole); folder !== '.'; folder = posix.dirname(folder))
      if (this.listFiles().some((entry) => [folder, `${folder}/`].includes(entry.slice(2))))
        return { lack: `${inner} is in another repository or behind a link` }
    const present = entries.map((entry) => entry.slice(2)).filter(isThere)
    const isIgnored =
      present.length === 0 &&
      (repository.tryGit('--no-literal-pathspecs', 'check-ignore', '--', `./${whole}`) !== undefined ||
        this.listIgnored().some((path) => isNamed(path, name)))
    return { name, present, isIgnored }
  }

  /** From the root, with forward slashes. Nothing for a path that leads outside, by a link too. */
  toInner(written: string): string | undefined {
    if (/^[~$]/.test(written) || (/^[a-z]:[\\/]/i.test(written) && !isAbsolute(written))) return undefined
    const path = resolve(this.root, written.replaceAll('\\', '/'))
    if (!this.holds(path)) return undefined
    let existing = path
    while (!tryOrIgnore(() => lstatSync(existing))) existing = resolve(existing, '..')
    const real = tryOrIgnore(() => realpathSync(existing)) ?? existing
    return this.holds(real) ? relative(this.root, path).replaceAll(sep, '/') : undefined
  }

  /** The work itself, not yet redacted, for the claims that only reading it can settle. */
  readDiffs(): { name: string; text: string }[] {
    const { repository, work } = this
    if (!repository || !work?.head) return []
    const from = work.base ?? (work.uncommitted.length > 0 ? work.head : repository.resolveCommit('HEAD^'))
    if (!from) return []
    const tracked = repository.changes(from)
    const untracked = work.uncommitted.filter((file) => file.untracked)
    const paths = tracked.flatMap(({ path, from: old = path }) => [path, old])
    const isOpen = (path: string): boolean => {
      const inner = this.toInner(join(repository.root, path))
      // As a pathspec, a name would also match a folder.
      return (
        inner !== undefined &&
        !isSecretFile(inner, createPlaceFinder()('/'), this.tables) &&
        !paths.some((other) => other.startsWith(`${path}/`))
      )
    }
    const read = (path: string): string | undefined => {
      const stats = lstatSync(path)
      return stats.isFile() && stats.size <= LARGEST_DIFF ? readFileSync(path, 'utf8') : undefined
    }
    const files: { path: string; from?: string; untracked?: boolean }[] = [...tracked, ...untracked]
    const diffs = files.slice(0, MOST_DIFFS).flatMap(({ path, from: old = path, untracked: isNew }) => {
      if (!isOpen(path) || !isOpen(old)) return []
      const text = isNew
        ? tryOrIgnore(() => read(join(repository.root, path)))
        : repository.tryGit(...DIFF, from, '--', old, path)?.replace(/^[\s\S]*?(?=^@@)/m, '')
      return text && text.length <= LARGEST_DIFF && !text.includes('\0') ? { name: `diff of ${path}`, text } : []
    })
    return [
      { name: 'commit messages', text: repository.tryGit('log', '--format=%h %B', `${from}..HEAD`, '--') ?? '' },
      ...diffs,
    ]
  }

  private holds(path: string): boolean {
    const inner = relative(this.root, path)
    return inner !== '..' && !inner.startsWith(`..${sep}`) && !isAbsolute(inner)
  }

  private readonly list = (...flags: string[]): string[] =>
    this.repository?.git('ls-files', '-z', '--others', '--exclude-standard', ...flags).split('\0') ?? []
  /** Each has git's letter for its state, and a space, before its path. */
  private readonly listFiles = once(() => this.list('--cached', '-t'))
  private readonly listIgnored = once(() => this.list('--ignored', '--directory'))
}

/** Whether a path is the named file, or lies in the named folder, at any depth. */
export const isNamed = (path: string, name: string): boolean => `/${path}/`.includes(`/${name}/`)
