import { createReadStream, existsSync } from 'node:fs'
import type { ShellTables } from '../../policy/gate/types.ts'
import type { Redactor } from '../../policy/redaction.ts'
import { decodeEvidence, isSecret, readEvidence } from './evidence.ts'
import { LARGEST_REPORT, type Sources } from './index.ts'
import { parseTestRuns } from './summaries.ts'
import { runTests } from './test-command.ts'
import type { TestEvidence } from './tests.ts'
import { Worktree } from './worktree.ts'

interface SourceSettings {
  /** Files, folders or globs. */
  evidence?: string[]
  /** The default is the current folder, unless there is evidence and no test command. */
  worktree?: string
  base?: string
  testCmd?: string
  testTimeout: number
  dryRun?: boolean
  say(message: string): void
  warn(message: string): void
}

/** Reads the report at a path, or for "-" from standard input. */
export async function readReport(
  path: string,
  tables: ShellTables,
  openStdin: () => NodeJS.ReadStream,
): Promise<string> {
  if (path !== '-' && !existsSync(path)) throw new Error(`cannot read ${path}: there is no such file`)
  if (path !== '-' && isSecret(path, tables)) throw new Error(`${path} is a secret file, which is never opened`)
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of path === '-' ? openStdin() : createReadStream(path)) {
    size += chunk.length
    if (size > LARGEST_REPORT) throw new Error('a report may be at most 256 KiB')
    chunks.push(chunk)
  }
  return decodeEvidence(Buffer.concat(chunks))
}

/** Opens what a report is held against. The tests run only when a claim asks about them. */
export function openSources(options: SourceSettings, tables: ShellTables, redact: Redactor): Sources {
  const { say, warn } = options
  const { evidence: paths, worktree = paths && !options.testCmd ? undefined : '.', testCmd, dryRun } = options
  const tree =
    worktree === undefined ? undefined : new Worktree(worktree, tables, { base: options.base, offline: dryRun })
  const evidence = paths && readEvidence(paths, tables)
  for (const document of evidence?.documents ?? []) document.text = redact(document.text)
  for (const cause of evidence?.unread ?? []) warn(cause)

  async function gatherTests(): Promise<TestEvidence | undefined> {
    if (testCmd && dryRun) return { runs: [], lack: 'a dry run does not run the tests' }
    if (testCmd) {
      say(`Running ${redact(testCmd)}`)
      return runTests(testCmd, tree?.root as string, options.testTimeout, redact)
    }
    // Several logs may be of different runs, which only the judge can tell apart.
    const logs = (evidence?.documents ?? []).map(({ text }) => parseTestRuns(text)).filter((runs) => runs[0]?.counts)
    if (logs.length === 1) return { runs: logs[0]?.slice(0, 1) ?? [], stale: logs[0], lack: '' }
    return tree && logs.length === 0 ? { runs: [], lack: 'no --test-cmd was given' } : undefined
  }
  return { tree, evidence, tests: gatherTests }
}
