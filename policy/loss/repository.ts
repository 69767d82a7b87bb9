import { existsSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { tryOrIgnore } from '../../util/files.ts'
import { git } from '../../util/git.ts'
import { relativeTo } from '../shell/paths.ts'
import { mayHaveMarks } from './index-file.ts'
import { isWithin } from './paths.ts'

/** Git's two status letters, by absolute path. A folder stands for all that it holds. */
export type Status = Map<string, string>

/** How many lines differ, by absolute path. A binary file has no count. */
type Lines = Map<string, number | undefined>

/** Whether status letters show a change since the index or, with `staged`, since the last commit. */
export const isChanged = (letters: string, staged: boolean): boolean =>
  /[MTUA]/.test(staged ? letters : letters.charAt(1))

/** After this many looks at single paths, one look at the whole work tree is quicker. */
const MOST_NARROW_LOOKS = 2
const COUNT_LINES = [
  '--raw',
  '--numstat',
  '-z',
  '--no-renames',
  '--no-ext-diff',
  '--no-textconv',
  '--ignore-submodules=all',
]
const EXISTING = '--diff-filter=d'
/** A partial clone fetches what it lacks, through programs that its settings name. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' }

/** Most of these files are missing, and an error takes longer to make than a look. */
const readText = (path: string): string => (existsSync(path) && tryOrIgnore(() => readFileSync(path, 'utf8'))) || ''

/**
 * Asks git about a work tree, without taking its index lock or running a program that its settings name. Each method
 * throws if git fails or the time runs out.
 */
export class WorkTree {
  private readonly statuses = new Map<string, Status>()
  private settings?: string[]
  private readonly changes = new Map<boolean, Lines>()
  private marked?: { path: string; blob?: string; isSkipped: boolean }[]

  constructor(
    readonly root: string,
    private readonly home: string,
    private readonly timeLeft: () => number,
  ) {}

  /** Lists at least what is uncommitted or ignored at `path`, under it and above it. */
  status(path: string): Status {
    const scope = this.statuses.has(this.root) || this.statuses.size >= MOST_NARROW_LOOKS ? this.root : path
    const known = this.statuses.get(scope)
    if (known) return known
    const flags = ['--porcelain', '-z', '--no-renames', '-unormal', '--ignored=matching', '--ignore-submodules=all']
    // Git says nothing of a path inside an ignored folder, so it is asked about the topmost folder.
    const top = relativeTo(scope, this.root)?.split('/')[1] ?? '.'
    const records = this.run('status', ...flags, '--', top)
      .split('\0')
      .slice(0, -1)
    const status = new Map(records.map((record) => [this.toAbsolute(record.slice(3)), record.slice(0, 2)]))
    this.statuses.set(scope, status)
    return status
  }

  /** The files under a path that differ from the index or, with `staged`, from the last commit, with their lines. */
  listChanges(path: string, { staged }: { staged: boolean }): [path: string, lines?: number][] {
    // Before the first commit there is no HEAD to compare with.
    const count = (): Lines | undefined =>
      staged
        ? tryOrIgnore(() => this.countLines('diff-index', EXISTING, 'HEAD'))
        : this.countLines('diff-files', EXISTING)
    const lines = this.changes.get(staged) ?? count()
    if (lines) this.changes.set(staged, lines)
    const counted = [...(lines ?? [])].filter(([each]) => isWithin(each, path))
    if (lines && counted.every(([, number]) => number)) return counted
    // A file with no counted line may be binary, or only touched. If only its mode has changed, it has 0.
    return [...this.status(path)]
      .filter(([each, letters]) => isWithin(each, path) && isChanged(letters, staged))
      .flatMap(([each, letters]) => (letters === ' M' && lines?.get(each) === 0 ? [] : [[each, lines?.get(each)]]))
  }

  /** The changed files that are marked `assume-unchanged` or, with `skipped`, `skip-worktree`. No status shows them. */
  listHiddenChanges(matters: (path: string) => boolean, { skipped }: { skipped: boolean }): string[] {
    this.marked ??= mayHaveMarks(`${this.root}/.git`)
      ? [...this.run('ls-files', '-v', '--stage', '-z').matchAll(/(?<=^|\0)([hsS]) \d+ (\w+) 0\t([^\0]+)/g)].map(
          ([, mark, blob, name = '']) => ({ isSkipped: mark !== 'h', blob, path: this.toAbsolute(name) }),
        )
      : []
    const files = this.marked.filter(({ isSkipped, path }) => (skipped || !isSkipped) && matters(path))
    if (files.length === 0) return []
    const blobs = this.run('hash-object', '--', ...files.map(({ path }) => path)).split('\n')
    return files.filter(({ blob }, index) => blob !== blobs[index]).map(({ path }) => path)
  }

  listSubmodules(): string[] {
    const declared = readText(`${this.root}/.gitmodules`).matchAll(/^\s*path\s*=\s*(.+?)\s*$/gm)
    return [...declared].map(([, path = '']) => this.toAbsolute(path)).filter((path) => path !== this.root)
  }

  /** Whether a branch, tag or stash has a commit that no remote has. */
  hasUnpushedCommits(): boolean {
    return this.run('rev-list', '-1', '--all', '--not', '--remotes') !== ''
  }

  isCommit(name: string): boolean {
    return this.run('rev-parse', '--revs-only', `${name}^{commit}`).trim().length >= 40
  }

  /** The files of a stash, with their lines, unless the work tree has them as they were stashed. */
  listUnappliedFiles(stash: string): Lines {
    if (!this.isCommit('refs/stash')) return new Map()
    const [commit = '', base = '', , extra] = this.run('rev-list', '--parents', '-1', stash, '--').trim().split(' ')
    const stashed = this.countLines('diff-tree', '-r', base, commit)
    const differing = this.countLines('diff-index', commit)
    const untracked = extra ? this.countLines('diff-tree', '-r', '--root', '--no-commit-id', extra) : []
    return new Map([...[...stashed].filter(([path]) => differing.has(path) && differing.get(path) !== 0), ...untracked])
  }

  private countLines(command: string, ...args: string[]): Lines {
    const words = this.run(command, ...COUNT_LINES, ...args, '--').split('\0')
    const lines: Lines = new Map()
    // Git first names each file that may differ, after a record that starts with a colon, and then counts.
    for (let at = 0; at < words.length - 1; at++) {
      const [added = '', removed, ...path] = (words[at] as string).split('\t')
      if (added.startsWith(':')) lines.set(this.toAbsolute(words[++at] as string), 0)
      else lines.set(this.toAbsolute(path.join('\t')), added === '-' ? undefined : Number(added) + Number(removed))
    }
    return lines
  }

  private toAbsolute(path: string): string {
    return posix.join(this.root, path).replace(/\/$/, '')
  }

  private run(...args: string[]): string {
    this.settings ??= ['core.hooksPath=/dev/null', ...this.switchOffFilters()].flatMap((setting) => ['-c', setting])
    return git([...this.settings, ...args], { cwd: this.root, timeoutMs: this.timeLeft(), env: OFFLINE })
  }

  /** Git has no one switch for filters. Listing them takes a process, which is spared when no file can name one. */
  private switchOffFilters(): string[] {
    const own = readText(`${this.root}/.git/config`)
    const shared = [`${this.home}/.gitconfig`, `${this.home}/.config/git/config`, '/etc/gitconfig'].map(readText)
    const mayHaveFilters = own === '' || /filter|include|worktreeconfig/i.test(own + shared.join())
    const list = ['config', '--list', '--name-only', '-z']
    const keys = mayHaveFilters ? git(list, { cwd: this.root, timeoutMs: this.timeLeft() }).split('\0') : []
    const filters = new Set(['filter.lfs', ...keys.flatMap((key) => /^filter\..*(?=\.)/s.exec(key) ?? [])])
    if ([...filters].some((name) => name.includes('='))) throw new Error('a filter cannot be switched off')
    return [...filters].flatMap((name) => [`${name}.clean=`, `${name}.process=`, `${name}.required=false`])
  }
}
