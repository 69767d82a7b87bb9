import { tryGit } from '../../util/git.ts'

const DEFAULT_BRANCHES = ['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`)

/** Whether merging each branch would leave the remote's default branch as it is, as after a squash merge. */
export function addNothingToDefault(branches: string[], cwd: string, timeoutMs: number): boolean {
  const deadline = Date.now() + timeoutMs
  const git = (...args: string[]): string | undefined =>
    tryGit(args, { cwd, timeoutMs: Math.max(Math.ceil(deadline - Date.now()), 1) })
  for (const ref of DEFAULT_BRANCHES) {
    const tree = git('rev-parse', '--verify', '--quiet', `${ref}^{tree}`)
    if (tree) return branches.every((name) => git('merge-tree', '--write-tree', ref, `refs/heads/${name}`) === tree)
  }
  return false
}
