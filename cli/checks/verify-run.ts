import { createReadStream, existsSync } from 'node:fs'
import { decodeText, isSecret, readEvidence } from '../../checks/claims/evidence.ts'
import { examineReport, LARGEST_REPORT, type Sources } from '../../checks/claims/index.ts'
import { parseTestRuns } from '../../checks/claims/summaries.ts'
import { runTests } from '../../checks/claims/test-command.ts'
import type { TestEvidence } from '../../checks/claims/tests.ts'
import { rollUp } from '../../checks/claims/verdict.ts'
import { Worktree } from '../../checks/claims/worktree.ts'
import { NO_JUDGE } from '../../models/backend.ts'
import type { ShellTables } from '../../policy/gate/types.ts'
import { chooseSet } from '../../policy/load.ts'
import { type Redactor, redactor } from '../../policy/redaction.ts'
import { getShellTables } from '../../policy/supervision.ts'
import { renderVerification } from '../../reports/agent/verify.ts'
import { EXIT } from '../flags/inspection.ts'
import { say, warn } from '../io.ts'
import { withJudging } from './judging.ts'
import type { VerifyFlags } from './verify.ts'

export function runVerify(path: string, flags: VerifyFlags): Promise<void> {
  return withJudging('verify', flags, async (judging) => {
    const [set, tables] = [chooseSet(judging.policy, 'verify'), getShellTables(judging.policy)]
    const redact = redactor(set.redact)
    const examined = await examineReport(await readReport(path, tables), redact, sourcesOf(flags, tables, redact))
    // Facts stand without a judge, so one that is not needed is not opened, and one that cannot be opened is no error.
    const isNeeded = examined.some(({ fields }) => !fields.contradicted && !fields.unseen && !fields.aside)
    const backend = isNeeded
      ? await judging.open().catch((error: Error) => void warn(`there is no judge: ${error.message}`))
      : undefined
    const items = examined.map(({ fields }, at) => ({ id: `claim ${at + 1}`, ...fields }))
    const result = rollUp(examined, await judging.check(set, items, { judge: backend ?? NO_JUDGE, inputs: [path] }))
    const unseen = result.claims.find(({ verdict, answer }) => verdict === 'READ' && !answer)
    const status = { CLEAN: EXIT.allow, READ: EXIT.ask, REJECT: EXIT.deny }[result.verdict]
    judging.finish(result, renderVerification(result, { explain: flags.explain }), {
      status,
      unchecked: unseen?.because,
    })
  })
}

async function readReport(path: string, tables: ShellTables): Promise<string> {
  if (path !== '-' && !existsSync(path)) throw new Error(`cannot read ${path}: there is no such file`)
  if (path !== '-' && isSecret(path, tables)) throw new Error(`${path} is a secret file, which is never opened`)
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    size += chunk.length
    if (size > LARGEST_REPORT) throw new Error('a report may be at most 256 KiB')
    chunks.push(chunk)
  }
  return decodeText(Buffer.concat(chunks))
}

function sourcesOf(flags: VerifyFlags, tables: ShellTables, redact: Redactor): Sources {
  const { evidence: paths, worktree = paths && !flags.testCmd ? undefined : '.', testCmd, dryRun } = flags
  const tree =
    worktree === undefined ? undefined : new Worktree(worktree, tables, { base: flags.base, offline: dryRun })
  const evidence = paths && readEvidence(paths, tables)
  for (const document of evidence?.documents ?? []) document.text = redact(document.text)
  for (const cause of evidence?.unread ?? []) warn(cause)

  async function tests(): Promise<TestEvidence | undefined> {
    if (testCmd && dryRun) return { runs: [], lack: 'a dry run does not run the tests' }
    if (testCmd) {
      say(`Running ${redact(testCmd)}`)
      return runTests(testCmd, tree?.root as string, flags.testTimeout, redact)
    }
    // Several logs may be of different runs, which only the judge can tell apart.
    const logs = (evidence?.documents ?? []).map(({ text }) => parseTestRuns(text)).filter((runs) => runs[0]?.counts)
    if (logs.length === 1) return { runs: logs[0]?.slice(0, 1) ?? [], stale: logs[0], lack: '' }
    return tree && logs.length === 0 ? { runs: [], lack: 'no --test-cmd was given' } : undefined
  }
  return { tree, evidence, tests }
}
