import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { tryOrIgnore } from '../../util/files.ts'
import { git } from '../../util/git.ts'
import { relativeTo } from '../shell/paths.ts'

/** Git's two status letters, by absolute path. A folder stands for all that it holds. */
export type Status = Map<string, string>

/** After this many looks at single paths, one look at the whole work tree is quicker. */
const MOST_NARROW_LOOKS = 2
const COUNT_LINES = ['--numstat', '-z', '--no-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules=all']
/** A partial clone fetches what it lacks, through programs that its settings name. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' }

const readText = (path: string): string => tryOrIgnore(() => readFileSync(path, 'utf8')) ?? ''

/**
 * Asks git about a work tree, without taking its index lock or running a program that its settings name. Each method
 * throws if git fails or the time runs out.
 */
export class WorkTree {
  private readonly statuses = new Map<string, Status>()
  private settings?: string[]
  private lines?: Map<string, number | undefined>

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

  /** How many of a file's lines differ from the last commit. A binary file has no count. */
  countChangedLines(path: string): number | undefined {
    this.lines ??= tryOrIgnore(() => this.countLines('diff-index', 'HEAD')) ?? new Map()
    return this.lines.get(path)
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
  listUnappliedFiles(stash: string): Map<string, number | undefined> {
    if (!this.isCommit('refs/stash')) return new Map()
    const [commit = '', base = '', , extra] = this.run('rev-list', '--parents', '-1', stash, '--').trim().split(' ')
    const stashed = this.countLines('diff-tree', '-r', base, commit)
    const differing = this.countLines('diff-index', commit)
    const untracked = extra ? this.countLines('diff-tree', '-r', '--root', '--no-commit-id', extra) : []
    return new Map([...[...stashed].filter(([path]) => differing.has(path) && differing.get(path) !== 0), ...untracked])
  }

  private countLines(command: string, ...args: string[]): Map<string, number | undefined> {
    const records = this.run(command, ...COUNT_LINES, ...args, '--')
      .split('\0')
      .slice(0, -1)
    return new Map(
      records.map((record) => {
        const [added, removed, ...path] = record.split('\t')
        return [this.toAbsolute(path.join('\t')), added === '-' ? undefined : Number(added) + Number(removed)]
      }),
    )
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
