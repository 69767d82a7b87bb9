/** Runs git in a folder, and gives what it printed, or nothing if it failed or the time was up. */
export function git(args: string[], cwd: string, deadline: number): string | undefined {
  const timeout = deadline - Date.now()
  if (timeout <= 0) return undefined
  // Loaded late, since most hook calls start no process.
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  const { status, stdout } = spawnSync('git', args, { cwd, timeout, encoding: 'utf8', windowsHide: true })
  return status === 0 ? stdout.trim() : undefined
}

const DEFAULT_BRANCHES = ['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`)

/** Whether merging each branch would leave the remote's default branch as it is, as after a squash merge. */
export function addNothingToDefault(branches: string[], cwd: string, timeoutMs: number): boolean {
  const deadline = Date.now() + timeoutMs
  for (const ref of DEFAULT_BRANCHES) {
    const tree = git(['rev-parse', '--verify', '--quiet', `${ref}^{tree}`], cwd, deadline)
    if (!tree) continue
    return branches.every(
      (name) => git(['merge-tree', '--write-tree', ref, `refs/heads/${name}`], cwd, deadline) === tree,
    )
  }
  return false
}
