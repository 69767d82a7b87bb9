import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'

/**
 * The absolute paths, at or under these, that differ from the merge base of `ref` and HEAD, with the folders above them.
 * Work that is uncommitted or untracked counts.
 */
export function changedSince(ref: string, paths: string[]): Set<string> {
  if (paths.includes('-')) throw new Error('--changed needs files or folders, and not standard input')
  const changed = new Set<string>()
  for (const folder of new Set(paths.map((path) => resolve(statSync(path).isDirectory() ? path : dirname(path))))) {
    const base = git(folder, 'merge-base', '--end-of-options', ref, 'HEAD').trim()
    const names =
      git(folder, 'diff', '--name-only', '-z', '--relative', '--no-renames', base, '--') +
      git(folder, 'ls-files', '-z', '--others', '--exclude-standard')
    for (const name of names.split('\0').filter(Boolean))
      for (let path = resolve(folder, name); !changed.has(path); path = dirname(path)) changed.add(path)
  }
  return changed
}

function git(cwd: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync('git', args, { cwd, encoding: 'utf8', maxBuffer: Infinity })
  if (status === 0) return stdout
  const cause =
    error?.message ??
    (stderr.split('\n')[0] || 'it shares no commit with HEAD; a shallow clone needs "git fetch --unshallow"')
  throw new Error(`--changed, in ${cwd}: ${cause.replace(/^(?:fatal|error): /, '')}`)
}
