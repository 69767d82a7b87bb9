import { spawnSync } from 'node:child_process'

/** Gives the command that starts jgrep. Without one, it says how to get it and ends the process. */
export function findJgrep() {
  const jgrep = process.env.JGREP ?? 'jgrep'
  if (!spawnSync(jgrep, ['--help'], { stdio: 'ignore' }).error) return jgrep
  console.error(
    `error: cannot start ${jgrep}. Run "pip install jev-grep", give its path in JGREP, or name other benchmarks.`,
  )
  process.exit(1)
}
