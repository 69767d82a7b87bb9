import { statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { git } from '../../util/git.ts'

/**
 * The absolute paths, at or under these, that differ from the merge base of `ref` and HEAD, with the folders above them.
 * Work that is uncommitted or untracked counts.
 */
export function listChangedPaths(ref: string, paths: string[]): Set<string> {
  if (paths.includes('-')) throw new Error('--changed needs files or folders, and not standard input')
  const changed = new Set<string>()
  for (const folder of new Set(paths.map((path) => resolve(statSync(path).isDirectory() ? path : dirname(path))))) {
    const base = runGit(folder, 'merge-base', '--end-of-options', ref, 'HEAD').trim()
    const names =
      runGit(folder, 'diff', '--name-only', '-z', '--relative', '--no-renames', base, '--') +
      runGit(folder, 'ls-files', '-z', '--others', '--exclude-standard')
    for (const name of names.split('\0').filter(Boolean))
      for (let path = resolve(folder, name); !changed.has(path); path = dirname(path)) changed.add(path)
  }
  return changed
}

function runGit(cwd: string, ...args: string[]): string {
  try {
    return git(args, { cwd })
  } catch (error) {
    const unrelated = 'it shares no commit with HEAD; a shallow clone needs "git fetch --unshallow"'
    throw new Error(
      `--changed, in ${cwd}: ${(error as Error).message.replace('git merge-base found nothing', unrelated)}`,
    )
  }
}
