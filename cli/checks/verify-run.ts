import { examineReport } from '../../checks/claims/index.ts'
import { openSources, readReport } from '../../checks/claims/inputs.ts'
import { rollUp } from '../../checks/claims/verdict.ts'
import { checkRecords } from '../../checks/records.ts'
import { NO_JUDGE } from '../../models/backend.ts'
import { chooseSet } from '../../policy/load.ts'
import { redactor } from '../../policy/redaction.ts'
import { getShellTables } from '../../policy/supervision.ts'
import { renderVerification } from '../../reports/agent/verify.ts'
import { type Context, EXIT, type Result } from '../command.ts'
import { runInspection } from './inspection.ts'
import type { VerifyFlags } from './verify.ts'

const STATUSES = { CLEAN: EXIT.passed, READ: EXIT.needsLook, REJECT: EXIT.refused }

export function runVerify(context: Context, path: string, flags: VerifyFlags): Promise<Result> {
  const { say, warn, openStdin } = context
  return runInspection(context, 'verify', flags, async (judging) => {
    const set = chooseSet(judging.policy, 'verify')
    const tables = getShellTables(judging.policy)
    const redact = redactor(set.redact)
    const report = await readReport(path, tables, openStdin)
    const examined = await examineReport(report, redact, openSources({ ...flags, say, warn }, tables, redact))
    // Facts stand without a judge, so one that is not needed is not opened, and one that cannot be opened is no error.
    const isNeeded = examined.some(({ fields }) => !fields.contradicted && !fields.unseen && !fields.aside)
    const judge = isNeeded
      ? await judging.openJudge().catch((error: Error) => void warn(`there is no judge: ${error.message}`))
      : undefined
    const items = examined.map(({ fields }, at) => ({ id: `claim ${at + 1}`, ...fields }))
    const checks = await checkRecords(set, items, (entries) =>
      judging.judge(set, entries, { judge: judge ?? NO_JUDGE, inputs: [path] }),
    )
    const result = rollUp(examined, checks)
    return {
      json: result,
      text: renderVerification(result, { explain: flags.explain }),
      status: STATUSES[result.verdict],
      unchecked: result.claims.find(({ verdict, answer }) => verdict === 'READ' && !answer)?.because,
    }
  })
}
