// A bundle of its own, which is loaded only when a report is to be verified.
import { examineReport } from '../../checks/claims/index.ts'
import type { TestEvidence } from '../../checks/claims/tests.ts'
import { rollUp } from '../../checks/claims/verdict.ts'
import { Worktree } from '../../checks/claims/worktree.ts'
import { createSkippedCheck } from '../../checks/supervision/several-sets.ts'
import type { RememberedCall } from '../../datasets/logs/turns.ts'
import { EDITING_TOOLS } from '../../policy/gate/call.ts'
import { projectRoot } from '../../policy/locate.ts'
import { redactor } from '../../policy/redaction.ts'
import type { Check } from '../../stages/item/check.ts'
import { asText } from '../../util/clip.ts'
import type { WatchContext, WatchResult } from './types.ts'

interface AgentReport {
  text: string
  cwd: string
  /** The calls of the agent that wrote it. */
  calls: RememberedCall[]
}

/** More claims than this are left to be read, so that a long report does not flood the judge. */
const MOST_JUDGED = 24
const MOST_SHOWN = 5

/** Gives advice only on a report that is rejected. */
export async function verifyReport(
  context: WatchContext,
  { text, cwd, calls }: AgentReport,
): Promise<WatchResult | undefined> {
  const { policy, event, checker } = context
  if (text.trim() === '') return checker.logSkipped('verify', ['verify'], 'there is no report')
  const examined = await examineReport(text, redactor(policy.checkSets.verify?.redact), {
    tree: new Worktree(projectRoot(cwd), policy.set.gate.shell),
    context: calls.flatMap(({ name, input, output }) => (output ? { name, text: `${asText(input)}\n${output}` } : [])),
    tests: async () => collectTestRuns(calls),
  })

  // A report that arrives as a tool's output was judged when its subagent stopped.
  const open =
    event.kind === 'after-tool'
      ? []
      : examined.filter(({ fields }) => !fields.contradicted && !fields.unseen && !fields.aside).slice(0, MOST_JUDGED)
  const judged = await checker.checkEach(
    'verify',
    open.map(({ fields }) => fields),
  )
  const { verdict, claims } = rollUp(
    examined,
    examined.map((each) => judged[open.indexOf(each)]),
  )
  const rejected = claims.filter((claim) => claim.verdict === 'REJECT')
  const unchecked = claims.find((claim) => claim.verdict === 'READ' && !claim.answer)

  const emitted = rejected.length > 0 ? chooseAdviceForm(context) : undefined
  const check: Check = {
    set: 'verify',
    status: unchecked ? 'incomplete' : 'ok',
    because: unchecked?.because,
    error: judged.find(({ error }) => error)?.error,
    verdict: ({ CLEAN: 'allow', READ: 'ask', REJECT: 'deny' } as const)[verdict],
    findings: rejected.map(({ line, because }) => ({
      set: 'verify',
      verdict: 'deny',
      question: `line ${line}`,
      because,
    })),
  }
  const hasClaims = claims.some(({ aside }) => !aside)
  const logged = hasClaims ? check : createSkippedCheck('verify', 'the report makes no claim that can be checked')
  checker.logCheck('verify', logged, { emitted })
  if (!emitted) return undefined

  const listed = rejected
    .slice(0, MOST_SHOWN)
    .map(({ claim, because }) => `- ${JSON.stringify(claim.slice(0, 200))} ${because}`)
  const subject = event.kind === 'turn-end' ? 'the closing message' : "a subagent's report"
  const summary = `Bouncer (verify): ${subject} does not fit the facts.\n${listed.join('\n')}`
  if (emitted === 'continue') return { objection: `${summary}\nPut the work or the report right.` }
  return { [emitted]: summary }
}

/** The agent is sent back to work at most once in a turn. */
function chooseAdviceForm({ event, policy }: WatchContext): 'context' | 'continue' | 'message' | undefined {
  const mode = policy.hooks.verify
  if (mode === 'log') return undefined
  if (event.kind === 'after-tool') return 'context'
  return mode === 'enforce' && !event.turnEnd.wasSentBack ? 'continue' : 'message'
}

/** Gives the agent's own test runs. An edit to anything but a document makes the runs before it stale. */
function collectTestRuns(calls: RememberedCall[]): TestEvidence {
  const lastEdit = calls.findLastIndex(
    ({ name, input, is_error }) =>
      EDITING_TOOLS.includes(name) && !is_error && !/"file_path":"[^"]*\.(?:md|rst|txt)"/.test(asText(input)),
  )
  const stale = calls.slice(0, lastEdit + 1).flatMap(({ tests = [] }) => tests)
  const runs = calls.slice(lastEdit + 1).flatMap(({ tests = [] }) => tests)
  return { runs, stale, lack: stale.length > 0 ? 'no test ran after the last edit' : 'no tool output holds a test run' }
}
