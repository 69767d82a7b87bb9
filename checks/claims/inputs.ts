import { createReadStream, statSync } from 'node:fs'
import type { ShellTables } from '../../policy/gate/types.ts'
import type { Redactor } from '../../policy/redaction.ts'
import { Worktree } from '../work/worktree.ts'
import type { TestFacts } from './checks.ts'
import { decodeEvidence, isSecret, readEvidence } from './evidence.ts'
import type { Sources } from './facts.ts'
import { LARGEST_REPORT } from './index.ts'
import { type Claim, claimsFile } from './schema.ts'
import { parseTestRuns } from './summaries.ts'
import { runTests } from './test-command.ts'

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

/** Reads a report or a claims file at a path, or for "-" from standard input. */
export async function readReport(
  path: string,
  tables: ShellTables,
  openStdin: () => NodeJS.ReadStream,
): Promise<string> {
  const stats = path === '-' ? null : statSync(path, { throwIfNoEntry: false })
  if (stats === undefined || stats?.isDirectory())
    throw new Error(`cannot read ${path}: ${stats ? 'it is a folder' : 'there is no such file'}`)
  if (path !== '-' && isSecret(path, tables)) throw new Error(`${path} is a secret file, which is never opened`)
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of path === '-' ? openStdin() : createReadStream(path)) {
    size += chunk.length
    if (size > LARGEST_REPORT) throw new Error(`${path === '-' ? 'the input' : path} may be at most 256 KiB`)
    chunks.push(chunk)
  }
  return decodeEvidence(Buffer.concat(chunks))
}

/** Opens what a report is held against. The tests run last, since they can leave files behind. */
export async function openSources(options: SourceSettings, tables: ShellTables, redact: Redactor): Promise<Sources> {
  const { say, warn } = options
  const { evidence: paths, worktree = paths && !options.testCmd ? undefined : '.', testCmd, dryRun } = options
  const tree = worktree === undefined ? undefined : new Worktree(worktree, tables, options.base)
  const evidence = paths && readEvidence(paths, tables)
  for (const document of evidence?.documents ?? []) document.text = redact(document.text)
  for (const cause of evidence?.unread ?? []) warn(cause)

  async function gatherTests(): Promise<TestFacts | undefined> {
    if (testCmd && dryRun) return { runs: [], lack: 'a dry run does not run the tests' }
    if (testCmd) {
      say(`Running ${redact(testCmd)}`)
      return runTests(testCmd, tree?.root as string, options.testTimeout, redact)
    }
    // Several logs may be of different runs, which only the judge can tell apart.
    const logs = (evidence?.documents ?? [])
      .map(({ name, text }) => ({ command: name, results: parseTestRuns(text), isStale: false }))
      .filter(({ results }) => results[0]?.counts)
    if (logs.length === 1) return { runs: logs, lack: '' }
    return tree && logs.length === 0 ? { runs: [], lack: 'no --test-cmd was given' } : undefined
  }
  return { tree, evidence, tests: await gatherTests(), offline: dryRun }
}

/** Reads the text of a `--claims` file. */
export function parseClaims(text: string, path: string): Claim[] {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    throw new Error(`${path} is not valid JSON: ${(error as Error).message}`)
  }
  if (!Array.isArray(json)) throw new Error(`${path} must hold a JSON array of claims`)
  const { data, error } = claimsFile.safeParse(json)
  if (data) return data
  const { path: [at, key] = [], message } = error.issues[0] ?? {}
  throw new Error(`${path}, claim ${Number(at) + 1}${key ? `, "${String(key)}"` : ''}: ${message}`)
}
