import { DEFAULT_BASES, type FileDiff, type Repository } from '../../util/git.ts'
import { once } from '../../util/once.ts'

/** One thing that "the change" may mean. */
export interface Change {
  name: string
  files: FileDiff[]
}

/** With no base, the work may be this many of the latest commits. */
const RECENT = 12

/** What git knows of the work that a report describes. Each thing is looked up once. */
export class History {
  readonly head: string | undefined
  private readonly parents = new Map<string, string>()
  private readonly diffs = new Map<string, FileDiff[]>()

  /** `linesOf` counts an untracked file's lines. */
  constructor(
    readonly repository: Repository,
    private readonly linesOf: (path: string) => number,
    private readonly base?: string,
  ) {
    this.head = repository.resolveCommit('HEAD')
    if (base !== undefined && !repository.resolveCommit(base)) throw new Error(`--base: there is no commit "${base}"`)
  }

  /** Where the branch left each default branch, or else where it stood before a merge that was its last move. */
  readonly bases = once((): { ref: string; commit: string }[] => {
    const found = (this.base === undefined ? DEFAULT_BASES : [this.base]).flatMap((ref) => {
      const commit = this.repository.tryGit('merge-base', '--end-of-options', ref, 'HEAD')
      return commit && (commit !== this.head || this.base !== undefined) ? { ref, commit } : []
    })
    return [...new Map((found.length > 0 ? found : this.beforeMerge()).map((each) => [each.commit, each])).values()]
  })

  /** The first commit, if it was pushed on its own and so is no part of later work. */
  readonly founding = once((): string | undefined => {
    const first = this.repository.tryGit('rev-list', '-g', `refs/remotes/origin/${this.repository.branch()}`, '--')
    const commit = first?.split('\n').at(-1)
    return commit && commit !== this.head && !this.repository.resolveCommit(`${commit}^`) ? commit : undefined
  })

  /** What is not committed, by path: git's two letters, `??` for an untracked file. */
  readonly status = once((): Map<string, string> => {
    const entries = this.repository
      .git('status', '--porcelain', '-z', '--no-renames', '--untracked-files=all')
      .split('\0')
    return new Map(entries.filter(Boolean).map((entry) => [entry.slice(3), entry.slice(0, 2)]))
  })

  readonly branches = once((): string[] => {
    const refs = this.repository.git('for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/remotes').split('\n')
    return refs.map((ref) => ref.replace(/^refs\/\w+\//, '')).filter(Boolean)
  })

  readonly remotes = once((): string[] => this.repository.git('remote').split('\n').filter(Boolean))

  readonly submodules = once((): string[] =>
    this.repository
      .git('ls-files', '--stage', '-z')
      .split('\0')
      .flatMap((entry) => (entry.startsWith('160000') ? entry.slice(entry.indexOf('\t') + 1) : [])),
  )

  /** The whole of the work: the branch with and without what is uncommitted. */
  whole(): Change[] {
    return this.bases().flatMap(({ ref, commit }) => this.since(commit, `the branch since ${ref}`))
  }

  /** What is uncommitted, and the latest commits, which a report on a later task may mean. */
  parts(): Change[] {
    const named = (at: number): string => (at === 0 ? 'the last commit' : `the last ${at + 1} commits`)
    return [
      ...this.uncommitted(),
      ...this.recent().flatMap((commit, at) => this.since(this.parentOf(commit), named(at))),
    ]
  }

  eachCommit(): Change[] {
    return this.recent().map((commit) => this.ofCommit(commit))
  }

  /** Whether `parts` reaches back to the start of the work. */
  isComplete(): boolean {
    return !this.repository.isShallow() && (this.bases().length > 0 || this.count('HEAD') <= RECENT)
  }

  uncommitted(): Change[] {
    return this.head && this.status().size > 0
      ? this.since(this.head, 'the last commit')
          .slice(1)
          .map(({ files }) => ({ name: 'the uncommitted work', files }))
      : []
  }

  ofCommit(commit: string): Change {
    return { name: `commit ${commit.slice(0, 7)}`, files: this.diff(this.parentOf(commit), commit) }
  }

  since(from: string, name: string): Change[] {
    const committed = { name, files: this.diff(from, 'HEAD') }
    if (this.status().size === 0) return [committed]
    const tracked = this.diff(from)
    const withWork = `${name}, with what is uncommitted,`
    return [committed, { name: withWork, files: [...tracked, ...this.untracked()] }, { name: withWork, files: tracked }]
  }

  count(range: string, ...flags: string[]): number {
    return Number(this.repository.tryGit('rev-list', '--count', ...flags, '--end-of-options', range))
  }

  contains(ref: string, commit: string): boolean {
    return this.repository.tryGit('merge-base', '--is-ancestor', '--end-of-options', commit, ref) !== undefined
  }

  isTracked(path: string): boolean {
    return !!this.repository.tryGit('ls-files', '--', path)
  }

  isIgnored(path: string): boolean {
    return (
      this.repository.tryGit('--no-literal-pathspecs', 'check-ignore', '--no-index', '--', `./${path}`) !== undefined
    )
  }

  private beforeMerge(): { ref: string; commit: string }[] {
    const branch = this.repository.branch()
    const log =
      branch && this.repository.tryGit('log', '-g', `-${RECENT}`, '--format=%gs', `refs/heads/${branch}`, '--')
    const merges = (log ?? '').split('\n').findIndex((entry) => !/^merge (?!origin|upstream|refs\/remotes)/.test(entry))
    if (merges < 1) return []
    const refs = [...Array.from({ length: merges }, (_, at) => `${branch}@{${at + 1}}`), `origin/${branch}@{1}`]
    return refs.flatMap((ref) => {
      const commit = this.repository.resolveCommit(ref)
      return commit && commit !== this.head && this.contains('HEAD', commit) ? { ref, commit } : []
    })
  }

  /** The work's latest commits, newest first. */
  readonly recent = once((): string[] => {
    const stop = this.bases().map(({ commit }) => `^${commit}`)
    const listed = this.repository.tryGit('rev-list', '--first-parent', `--max-count=${RECENT}`, 'HEAD', ...stop, '--')
    return listed ? listed.split('\n') : []
  })

  /** The first commit's is the empty tree. */
  private parentOf(commit: string): string {
    const parent =
      this.parents.get(commit) ??
      this.repository.resolveCommit(`${commit}^`) ??
      this.repository.git('hash-object', '-t', 'tree', '--stdin').trim()
    this.parents.set(commit, parent)
    return parent
  }

  private diff(...ends: string[]): FileDiff[] {
    const files = this.diffs.get(String(ends)) ?? this.repository.changes(...ends)
    this.diffs.set(String(ends), files)
    return files
  }

  private readonly untracked = once((): FileDiff[] =>
    [...this.status()].flatMap(([path, code]) =>
      code === '??' ? { path, letter: 'A', mode: '', added: this.linesOf(path), removed: 0 } : [],
    ),
  )
}
