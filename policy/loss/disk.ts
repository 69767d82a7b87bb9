import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, type Stats } from 'node:fs'
import { posix } from 'node:path'
import { tryOrIgnore } from '../../util/files.ts'
import { once } from '../../util/once.ts'
import { relativeTo, toPosixPath } from '../shell/paths.ts'
import type { Place } from '../shell/types.ts'
import { fitsWildcard, hasWildcard, isWithin, listUpwards } from './paths.ts'
import { isChanged, type Status, WorkTree } from './repository.ts'
import type { Fact, Found, History, LookLimits, State } from './types.ts'

/** Files over this size are not read to be compared. */
const LARGEST_COMPARED = 16 * 1024 * 1024
const STATE_BY_LETTERS: Record<string, State> = { '??': 'untracked', '!!': 'ignored' }

/** Looks at files and at git. A method throws when it cannot see, or when the look has used up its time or its files. */
export class Disk {
  private readonly deadline: number
  private readonly trees = new Map<string, WorkTree>()
  private filesLeft: number
  private readonly startedAt = once(() => this.history?.startedAt() ?? Number.POSITIVE_INFINITY)

  constructor(
    private readonly place: Place,
    private readonly limits: LookLimits,
    /** Whether nothing at or under a path is worth a look. */
    private readonly isPassedOver: (path: string) => boolean,
    private readonly history?: History,
  ) {
    this.deadline = Date.now() + limits.budget_ms
    this.filesLeft = limits.most_files
  }

  readonly timeLeft = (): number => {
    const left = this.deadline - Date.now()
    if (left <= 0) throw new Error('the look ran out of time')
    return left
  }

  isOutOfTime(): boolean {
    return Date.now() >= this.deadline
  }

  /** Gives nothing for a path that is not there. */
  stat(path: string): Stats | undefined {
    this.timeLeft()
    return lstatSync(path, { throwIfNoEntry: false })
  }

  isFolder(path: string): boolean {
    return this.stat(this.follow(path))?.isDirectory() ?? false
  }

  /** Follows links. A path in the project or the home folder keeps their spelling, even if they are links themselves. */
  follow(path: string): string {
    const real = (each: string): string => toPosixPath(tryOrIgnore(() => realpathSync.native(each)) ?? each)
    const target = real(path)
    if (target === path) return path
    for (const folder of [this.place.project, this.place.home]) {
      const rest = relativeTo(target, real(folder))
      if (rest !== undefined) return folder + rest
    }
    return target
  }

  /** Expands wildcards as a shell does, or as `find` does with a name at any depth. */
  expand(pattern: string, { deep = false } = {}): string[] {
    if (!hasWildcard(pattern)) return [pattern]
    const name = posix.basename(pattern)
    const fits = (each: string): boolean => fitsWildcard(each, name) && (deep || name[0] === '.' || each[0] !== '.')
    const search = (folder: string): string[] =>
      this.list(folder).flatMap((each) => {
        const path = posix.join(folder, each)
        if (fits(each)) return [path]
        return deep && each !== '.git' && this.stat(path)?.isDirectory() && !this.isPassedOver(path) ? search(path) : []
      })
    const folders = this.expand(posix.dirname(pattern)).filter((folder) => this.isFolder(folder))
    return hasWildcard(name) || deep ? folders.flatMap(search) : folders.map((folder) => posix.join(folder, name))
  }

  findWorkTree(path: string): WorkTree | undefined {
    const root = listUpwards(path).find((folder) => existsSync(`${folder}/.git`))
    if (root && !this.trees.has(root)) this.trees.set(root, new WorkTree(root, this.place.home, this.timeLeft))
    return root === undefined ? undefined : this.trees.get(root)
  }

  /** Lists the files at or under a path that git could not bring back if they were deleted. */
  *listUnsaved(path: string): Generator<Found> {
    const stats = this.stat(path)
    if (!stats || stats.isSymbolicLink() || this.isPassedOver(path)) return
    const tree = this.findWorkTree(path)
    if (!tree || path.includes('/.git/')) return yield* this.walk(path, 'unversioned')
    const store = `${tree.root}/.git`
    if (isWithin(store, path) && this.stat(store)?.isDirectory() && tree.hasUnpushedCommits())
      yield { path: store, state: 'unpushed', facts: this.findOrigin(store, lstatSync(store)) }
    if (path === store) return

    const status = tree.status(path)
    const inherited = listUpwards(path).flatMap((each) => STATE_BY_LETTERS[status.get(each) ?? ''] ?? [])[0]
    if (inherited) return yield* this.walk(path, inherited, status)
    // A staged change is still in the index after its file is deleted.
    const hasChanges = [...status].some(([each, letters]) => isChanged(letters, false) && isWithin(each, path))
    if (hasChanges) yield* this.listChanged(tree, path, { staged: false })
    yield* this.listHidden(tree, (each) => isWithin(each, path), { skipped: true })
    for (const [each, letters] of status) {
      const state = STATE_BY_LETTERS[letters]
      if (state && isWithin(each, path)) yield* this.walk(each, state, status)
    }
    for (const submodule of tree.listSubmodules())
      if (isWithin(submodule, path) && existsSync(`${submodule}/.git`)) yield* this.listUnsaved(submodule)
  }

  /** Lists the tracked files under a path that differ from the index or, with `staged`, from the last commit. */
  *listChanged(tree: WorkTree, path: string, { staged }: { staged: boolean }): Generator<Found> {
    for (const [each, lines] of tree.listChanges(path, { staged }))
      if (!this.isPassedOver(each)) yield { path: each, state: 'changed', lines }
  }

  /** Lists the changed files that git is told to take as unchanged and, with `skipped`, those that it is told to skip. */
  *listHidden(
    tree: WorkTree,
    isWanted: (path: string) => boolean,
    { skipped }: { skipped: boolean },
  ): Generator<Found> {
    const matters = (path: string): boolean => isWanted(path) && !!this.stat(path)?.isFile() && !this.isPassedOver(path)
    for (const path of tree.listHiddenChanges(matters, { skipped })) yield { path, state: 'changed', isHidden: true }
  }

  /** Lists the files under a path, which all have one state unless git or a repository inside it says otherwise. */
  *walk(path: string, inherited: State, status?: Status): Generator<Found> {
    const stats = this.stat(path)
    if (!stats || this.isPassedOver(path)) return
    const state = STATE_BY_LETTERS[status?.get(path) ?? ''] ?? inherited
    if (stats.isFile() && stats.size > 0) {
      if (this.filesLeft-- <= 0) throw new Error('the look met too many files')
      yield { path, state, bytes: stats.size, facts: this.findOrigin(path, stats) }
    } else if (stats.isDirectory()) {
      const names = this.list(path)
      if (names.includes('.git')) yield* this.listUnsaved(path)
      else for (const name of names) yield* this.walk(posix.join(path, name), state, status)
    }
  }

  /** Lists the files beside this one whose names start with its name, such as `.env.bak`. */
  listNamesakes(path: string): string[] {
    const folder = posix.dirname(path)
    return this.list(folder)
      .map((name) => posix.join(folder, name))
      .filter((each) => each !== path && each.startsWith(path))
  }

  read(path: string): Buffer | undefined {
    const stats = this.stat(path)
    return stats?.isFile() && stats.size <= LARGEST_COMPARED ? readFileSync(path) : undefined
  }

  areEqual(a: string, b: string): boolean {
    const contents = this.stat(a)?.size === this.stat(b)?.size ? this.read(a) : undefined
    return contents !== undefined && this.read(b)?.equals(contents) === true
  }

  /** Tells whether the conversation made a file. One that was moved into a folder that it made is older than that. */
  findOrigin(path: string, { birthtimeMs, mtimeMs }: Stats): Fact[] {
    if (Date.now() - birthtimeMs > this.limits.own_minutes * 60_000) return []
    // A file's clock can be a tick behind the process's.
    const madeAt = listUpwards(path)
      .map((each) => this.history?.findMadeAt(each))
      .find((at) => at && birthtimeMs >= at - 10)
    if (!madeAt) return birthtimeMs > this.startedAt() ? ['recent'] : []
    return mtimeMs - madeAt <= this.limits.untouched_seconds * 1000 ? ['own', 'untouched'] : ['own']
  }

  private list(folder: string): string[] {
    this.timeLeft()
    return readdirSync(folder)
  }
}
