import type { Redactor } from '../../policy/redaction.ts'
import { Processes } from '../../util/process.ts'
import type { TestFacts } from './checks.ts'
import { DID_NOT_START, parseTestRuns } from './summaries.ts'

/** Runs the user's own command in the worktree. Whatever keeps it from giving a result is "could not look". */
export async function runTests(command: string, cwd: string, timeoutMs: number, redact: Redactor): Promise<TestFacts> {
  const processes = new Processes(redact)
  // With this variable set, node:test reports to a parent runner and prints no summary.
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined, NO_COLOR: '1', CI: process.env.CI ?? '1' }
  try {
    const request = { program: command, shell: true, cwd, env, input: '', timeoutMs, allOutput: true }
    const { stdout, status, failure } = await processes.run(request)
    const results = status === null ? [] : parseTestRuns(stdout, status === 0)
    // A shell keeps the statuses from 126 for a command that could not start or was killed.
    if (results.length === 0 && status && status < 126 && !DID_NOT_START.test(stdout)) results.push({ ok: false })
    return {
      runs: results.length > 0 ? [{ command: redact(command), results, isStale: false }] : [],
      lack: `the test command gave no summary, and ${failure}`,
    }
  } catch (error) {
    return { runs: [], lack: `the test command did not finish (${(error as Error).message.split(';')[0]})` }
  } finally {
    processes.close()
  }
}
