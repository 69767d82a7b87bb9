import { DEFAULT_BASES, type Repository } from '../../util/git.ts'

export interface Tip {
  /** A ref or a commit. */
  head: string
  branch?: string
  /** In a pre-push hook: where the remote has this branch. */
  remote?: string
}

export interface Range {
  branch: string
  /** Commits. `base` is the merge base. */
  base: string
  head: string
  base_ref: string
}

/** Finds the commits to check: from the merge base with `base`, or with the default branch, up to the tip. */
export function resolveRange(repository: Repository, tip: Tip, base?: string): Range {
  const head = repository.resolveCommit(tip.head)
  if (!head)
    throw new Error(tip.head === 'HEAD' ? 'the repository has no commit yet' : `there is no commit "${tip.head}"`)
  const branch =
    tip.branch ?? (tip.head === 'HEAD' ? (repository.branch() ?? `detached at ${head.slice(0, 8)}`) : tip.head)
  const shallowHint = repository.isShallow() ? '; this clone is shallow, so try "git fetch --unshallow"' : ''
  // A branch is not compared with itself, which would find nothing to check.
  const usual = DEFAULT_BASES.filter((ref) => ref !== branch)
  if (tip.remote) usual.push(tip.remote)
  const known = (base === undefined ? usual : [base]).filter((ref) => repository.resolveCommit(ref))
  if (known.length === 0) {
    const cause =
      base === undefined
        ? 'found no default branch to compare with; name one with --base'
        : `there is no commit "${base}"`
    throw new Error(cause + shallowHint)
  }
  const ranges = known.flatMap((base_ref) => {
    const merged = repository.tryGit('merge-base', '--end-of-options', base_ref, head)
    return merged ? { branch, base: merged, head, base_ref } : []
  })
  // Commits that the default branch already has can still be new to the remote that they are pushed to.
  const pushed = ranges.find(({ base_ref }) => base_ref === tip.remote)
  if (ranges[0]) return ranges[0].base === head && pushed ? pushed : ranges[0]
  throw new Error(`${branch} shares no commit with ${known[0]}${shallowHint}`)
}

/** The branches in what git gives a pre-push hook. Deletions and tags have nothing to check. */
export function parsePushedTips(input: string): Tip[] {
  return input.split('\n').flatMap((line) => {
    const [head = '', ref = '', remote] = line.trim().split(' ').slice(-3)
    return /^[\da-f]+$/.test(head) && /[^0]/.test(head) && ref.startsWith('refs/heads/')
      ? { head, branch: ref.slice('refs/heads/'.length), remote }
      : []
  })
}
