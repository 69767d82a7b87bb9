// What git knows of the work that a report describes.
import { lstatSync } from 'node:fs'
import { resolve } from 'node:path'
import { tryOrIgnore } from '../../util/files.ts'
import { DEFAULT_BASES, type FileDiff, type Repository } from '../../util/git.ts'

export interface FileChange {
  path: string
  change: 'added' | 'changed' | 'removed'
}

export interface Work {
  branch?: string
  head?: string
  /** Where the work began. It is absent when nothing tells, as on a default branch that is level with its remote. */
  base?: string
  /** The number since the base. */
  commits: number
  committed: FileChange[]
  uncommitted: (FileChange & { untracked: boolean })[]
  /** The commits that no remote branch had at the last fetch or push. It is absent with no remote. */
  unpushed?: number
}

/** What may or may not be part of the work. It can prevent a rejection, and confirms nothing. */
export interface Surroundings {
  /** The paths in the last day's commits before an uncertain base, and in those of other branches. */
  nearby: string[]
  /** The repository's first commit is among those. */
  isYoung: boolean
  /** A tracked file was edited after HEAD last moved, or that move was a reset. */
  isEditedSince: boolean
}

const DAY_SECONDS = 24 * 60 * 60
const MOST_NEARBY = '--max-count=200'

export function readWork(repository: Repository, given?: string): Work & Surroundings {
  if (given !== undefined && !repository.resolveCommit(given)) throw new Error(`--base: there is no commit "${given}"`)
  const list = (...args: string[]): string[] =>
    repository
      .tryGit(...args)
      ?.split(/[\0\n]/)
      .filter(Boolean) ?? []
  const head = repository.resolveCommit('HEAD')
  const branch = repository.branch()
  const base = head && findBase(repository, head, given)
  const status = repository.git('status', '--porcelain', '-z', '--no-renames', '--untracked-files=all')
  const uncommitted = status
    .split('\0')
    .filter(Boolean)
    .map((entry) => ({ path: entry.slice(3), change: toChange(entry.slice(0, 2)), untracked: entry[0] === '?' }))

  const since = `--since=@${Number(repository.tryGit('log', '-1', '--format=%ct', 'HEAD', '--')) - DAY_SECONDS} +0000`
  const paths = (...range: string[]): string[] =>
    list('log', '-z', '--format=', '--name-only', '--no-renames', '--min-parents=1', MOST_NEARBY, since, ...range, '--')
  const isBaseSure = given !== undefined || (!!base && !isDefault(repository, branch))
  const modified = (path: string): number => tryOrIgnore(() => lstatSync(resolve(repository.root, path)).mtimeMs) ?? 0
  const moved = modified(repository.tryGit('rev-parse', '--git-path', 'logs/HEAD') ?? '')
  const wasReset = !!repository.tryGit('log', '-g', '-1', '--format=%gs', 'HEAD', '--')?.startsWith('reset')
  return {
    branch,
    head,
    base,
    commits: base ? list('rev-list', `${base}..${head}`, '--').length : 0,
    committed: base ? repository.changes(base, head).flatMap(toChanges) : [],
    uncommitted,
    unpushed:
      list('remote').length > 0 ? Number(list('rev-list', '--count', 'HEAD', '--not', '--remotes', '--')) : undefined,
    // The work's own commits count too, since one may have undone another.
    nearby: [
      ...paths('--branches', '--not', 'HEAD', ...DEFAULT_BASES.filter((ref) => repository.resolveCommit(ref))),
      ...paths(isBaseSure ? `${base}..HEAD` : 'HEAD'),
    ],
    isYoung: !isBaseSure && list('rev-list', '--max-parents=0', since, 'HEAD', '--').length > 0,
    isEditedSince: uncommitted.some(({ path, untracked }) => !untracked && (wasReset || modified(path) >= moved)),
  }
}

/** The nearest point at which HEAD left a default branch. A new branch with no commit of its own starts at HEAD. */
function findBase(repository: Repository, head: string, given?: string): string | undefined {
  const mergeBase = (ref: string): string | undefined => repository.tryGit('merge-base', '--end-of-options', ref, head)
  if (given !== undefined) return mergeBase(given)
  const found = DEFAULT_BASES.map((ref) => ({ ref, commit: mergeBase(ref) }))
  const earlier = found.flatMap(({ commit }) => (commit && commit !== head ? commit : []))
  const branch = repository.branch() ?? ''
  const moves = repository.tryGit('log', '-g', '-2', '--format=%gs', `refs/heads/${branch}`, '--') ?? ''
  const isNew = !isDefault(repository, branch) && /^branch: Created.*$/.test(moves)
  if (isNew && found.some(({ ref, commit }) => commit === head && (ref.includes('/') || earlier.length === 0)))
    return head
  return earlier.length > 0 ? repository.tryGit('merge-base', '--independent', ...earlier)?.split('\n')[0] : undefined
}

/** The remote may have a default branch of any name. */
const isDefault = (repository: Repository, branch = ''): boolean =>
  DEFAULT_BASES.includes(branch) ||
  repository.tryGit('symbolic-ref', 'refs/remotes/origin/HEAD') === `refs/remotes/origin/${branch}`

function toChange(letters: string): FileChange['change'] {
  if (letters.includes('D')) return 'removed'
  return /[A?RC]/.test(letters) ? 'added' : 'changed'
}

const toChanges = ({ path, from, letter }: FileDiff): FileChange[] => [
  { path, change: toChange(letter) },
  ...(from && letter === 'R' ? [{ path: from, change: 'removed' as const }] : []),
]
