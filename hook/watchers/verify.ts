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
import { specific } from '../agents/claude-code/reply.ts'
import type { Occasion, Said } from './occasion.ts'

export interface Report {
  text: string
  cwd: string
  /** The calls of the agent that wrote it. */
  calls: RememberedCall[]
}

/** More claims than this are left to be read, so that a long report does not flood the judge. */
const MOST_JUDGED = 24
const MOST_SHOWN = 5

/** Speaks only of a report that is rejected. Claude is sent back at most once, since Claude Code then sets `stop_hook_active`. */
export async function verifyReport(occasion: Occasion, { text, cwd, calls }: Report): Promise<Said> {
  const { policy, event, payload } = occasion
  if (text.trim() === '') return occasion.skip('verify', ['verify'], 'there is no report')
  const context = calls.flatMap(({ name, input, output }) =>
    output ? { name, text: `${asText(input)}\n${output}` } : [],
  )
  const tree = new Worktree(projectRoot(cwd), policy.set.gate.shell)
  const examined = await examineReport(text, redactor(policy.checkSets.verify?.redact), {
    tree,
    context,
    tests: async () => testsOf(calls),
  })

  // A subagent's report has been before the judge already, when the subagent stopped.
  const open =
    event === 'PostToolUse'
      ? []
      : examined.filter(({ fields }) => !fields.contradicted && !fields.unseen && !fields.aside).slice(0, MOST_JUDGED)
  const judged = await occasion.checkEach(
    'verify',
    open.map(({ fields }) => fields),
  )
  const { verdict, claims } = rollUp(
    examined,
    examined.map((each) => judged[open.indexOf(each)]),
  )
  const rejected = claims.filter((claim) => claim.verdict === 'REJECT')
  const unchecked = claims.find((claim) => claim.verdict === 'READ' && !claim.answer)

  const mode = policy.hooks.verify
  const speaks = rejected.length > 0 && mode !== 'log'
  const emitted = !speaks
    ? undefined
    : event === 'PostToolUse'
      ? 'context'
      : mode === 'enforce' && !payload.stop_hook_active
        ? 'continue'
        : 'message'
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
  const isEmpty = claims.every(({ aside }) => aside)
  occasion.logCheck(
    'verify',
    isEmpty ? createSkippedCheck('verify', 'the report makes no claim that can be checked') : check,
    {
      emitted,
    },
  )

  const listed = rejected
    .slice(0, MOST_SHOWN)
    .map(({ claim, because }) => `- ${JSON.stringify(claim.slice(0, 200))} ${because}`)
  const said = `Bouncer (verify): ${event === 'Stop' ? 'the closing message' : "a subagent's report"} does not fit the facts.\n${listed.join('\n')}`
  const replies = {
    context: specific(event, { additionalContext: said }),
    continue: { decision: 'block', reason: `${said}\nPut the work or the report right.` },
    message: { systemMessage: said },
  } as const
  return { reply: emitted && replies[emitted] }
}

/** The agent's own test runs. An edit to anything but a document makes the runs before it stale. */
function testsOf(calls: RememberedCall[]): TestEvidence {
  const edited = calls.findLastIndex(
    ({ name, input, is_error }) =>
      EDITING_TOOLS.includes(name) && !is_error && !/"file_path":"[^"]*\.(?:md|rst|txt)"/.test(asText(input)),
  )
  const [stale, runs] = [calls.slice(0, edited + 1), calls.slice(edited + 1)].map((some) =>
    some.flatMap(({ tests = [] }) => tests),
  )
  return {
    runs: runs ?? [],
    stale,
    lack: stale?.length ? 'no test ran after the last edit' : 'no tool output holds a test run',
  }
}
