// Asks a repository's remote, and GitHub through `gh`. `lack` says why there is no answer.
import { tryOrIgnore } from './files.ts'
import { type Repository, tryGit } from './git.ts'

const TIMEOUT_MS = 10_000

/** A remote's branches with their commits. The remote is the named one, or else the one that `git push` would use. */
export function listRemoteHeads(
  repository: Repository,
  named?: string,
): { remote: string; heads: Map<string, string> } | { lack: string } {
  const remotes = repository.git('remote').split('\n').filter(Boolean)
  const branch = repository.branch()
  const configured = [`branch.${branch}.pushRemote`, 'remote.pushDefault', `branch.${branch}.remote`].map((key) =>
    repository.tryGit('config', '--get', key),
  )
  const remote = (named ? [named] : [...configured, 'origin', ...remotes]).find(
    (each) => each && remotes.includes(each),
  )
  if (!remote) return { lack: `the repository has no remote${named ? ` named ${named}` : ''}` }
  const url = repository.tryGit('remote', 'get-url', '--push', '--', remote) ?? remote
  const listed = tryGit(['ls-remote', '--heads', '--end-of-options', url], {
    cwd: repository.root,
    timeoutMs: TIMEOUT_MS,
  })
  if (listed === undefined) return { lack: `${remote} did not answer` }
  const heads = [...listed.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(
    ([, commit, name]) => [name, commit] as [string, string],
  )
  return { remote, heads: new Map(heads) }
}

export interface PullRequest {
  number: number
  state: string
  isDraft?: boolean
  /** The result of each check's latest run, such as `SUCCESS`. It is empty for one that has not finished. */
  checks: string[]
}

interface CheckRun {
  name?: string
  context?: string
  workflowName?: string
  startedAt?: string
  conclusion?: string
  state?: string
}

/** With no number, it is the current branch's. Gives null if there is none of that number. */
export function viewPullRequest(
  cwd: string,
  number?: number,
  repository?: string,
): PullRequest | null | { lack: string } {
  const which = [...(number ? [String(number)] : []), ...(repository ? ['--repo', repository] : [])]
  const args = ['pr', 'view', ...which, '--json', 'number,state,isDraft,statusCheckRollup']
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  const { status, stdout, stderr, error } = spawnSync('gh', args, {
    cwd,
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
    windowsHide: true,
  })
  if (error)
    return { lack: (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'gh is not installed' : 'gh did not answer' }
  if (number && /Could not resolve to a PullRequest/i.test(stderr)) return null
  const found = status === 0 ? tryOrIgnore(() => JSON.parse(stdout)) : undefined
  if (typeof found?.state !== 'string')
    return { lack: `gh says "${stderr.trim().split('\n')[0]?.slice(0, 200) || 'nothing that can be read'}"` }
  // gh lists the runs that a later one superseded too. A run that is still queued has the year 1 as its start.
  const start = ({ startedAt = '' }: CheckRun): string => (startedAt?.startsWith('0001') ? '9' : (startedAt ?? ''))
  const runs = ((found.statusCheckRollup ?? []) as CheckRun[]).toSorted((a, b) => start(a).localeCompare(start(b)))
  const latest = new Map(
    runs.map((run, at) => [`${run.workflowName}/${run.name ?? run.context ?? at}`, run.conclusion || run.state || '']),
  )
  return { number: found.number ?? number, state: found.state, isDraft: found.isDraft, checks: [...latest.values()] }
}
