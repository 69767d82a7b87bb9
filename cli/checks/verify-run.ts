import { extractClaims, planExtraction } from '../../checks/claims/extraction.ts'
import { listFacts } from '../../checks/claims/facts.ts'
import { addClaims, examine, readStatements } from '../../checks/claims/index.ts'
import { openSources, parseClaims, readReport } from '../../checks/claims/inputs.ts'
import { rollUp } from '../../checks/claims/verdict.ts'
import { checkRecords } from '../../checks/records.ts'
import { NO_JUDGE } from '../../models/backend.ts'
import { chooseSet } from '../../policy/load.ts'
import { redactor } from '../../policy/redaction.ts'
import { getShellTables } from '../../policy/supervision.ts'
import { renderVerification } from '../../reports/agent/verify.ts'
import { mapStrings } from '../../util/clip.ts'
import { countNoun } from '../../util/terminal.ts'
import { type Context, EXIT, type Result } from '../command.ts'
import { runInspection } from './inspection.ts'
import type { VerifyFlags } from './verify.ts'

const STATUSES = { CLEAN: EXIT.passed, READ: EXIT.needsLook, REJECT: EXIT.refused }

export function runVerify(context: Context, path: string | undefined, flags: VerifyFlags): Promise<Result> {
  const { say, warn, openStdin } = context
  if (path === undefined && flags.claims === undefined)
    throw new Error("name a file that holds the agent's report of its work, or list its claims with --claims")
  if (path === '-' && flags.claims === '-') throw new Error('only one of the report and --claims can be standard input')
  if (flags.reasoningModel && !flags.reasoning) throw new Error('--reasoning-model needs --reasoning')
  return runInspection(context, 'verify', flags, async (judging) => {
    const set = chooseSet(judging.policy, 'verify')
    const tables = getShellTables(judging.policy)
    const redact = redactor(set.redact)
    const read = (file: string): Promise<string> => readReport(file, tables, openStdin)
    let statements = path === undefined ? [] : readStatements(redact(await read(path)))
    const given = flags.claims === undefined ? [] : parseClaims(await read(flags.claims), flags.claims)
    const planned = flags.reasoning ? planExtraction(statements) : []
    const calls = countNoun(planned.flat().length, 'call')
    const sources = await openSources({ ...flags, say, warn }, tables, redact)
    if (flags.reasoning && flags.dryRun) say(`The reasoning model would get ${calls}, which the plan leaves out`)
    else if (flags.reasoning) {
      say(`The reasoning model gets ${calls}`)
      const asked = chooseSet(judging.policy, 'claims')
      const items = planned.flat().map((item, at) => ({ id: `item ${at + 1}`, ...item }))
      const checks = await checkRecords(asked, items, (entries) => judging.askReasoner(flags, asked, entries))
      statements = extractClaims(statements, planned, checks, asked.needs)
    }
    const examined = examine(
      addClaims(statements, mapStrings(given, (text) => redact(text)) as typeof given),
      redact,
      sources,
    )
    // Facts stand without a judge, so one that is not needed is not opened, and one that cannot be opened is no error.
    const isNeeded = examined.some(({ fields }) => !fields.contradicted && !fields.unseen)
    const judge = isNeeded
      ? await judging.openJudge().catch((error: Error) => void warn(`there is no judge: ${error.message}`))
      : undefined
    const items = examined.map(({ fields }, at) => ({ id: `claim ${at + 1}`, ...fields }))
    const checks = await checkRecords(set, items, (entries) =>
      judging.judge(set, entries, { judge: judge ?? NO_JUDGE, inputs: [path ?? [], flags.claims ?? []].flat() }),
    )
    const result = { ...rollUp(examined, checks), facts: listFacts(sources) }
    return {
      json: result,
      text: renderVerification(result, { explain: flags.explain }),
      status: STATUSES[result.verdict],
      unchecked: result.claims.find(({ verdict, answer }) => verdict === 'READ' && !answer)?.because,
    }
  })
}
