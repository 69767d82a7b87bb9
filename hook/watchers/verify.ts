// A bundle of its own, which is loaded only when a report is to be verified.
import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import type { TestFacts } from '../../checks/claims/checks.ts'
import { describeFacts, listFacts } from '../../checks/claims/facts.ts'
import { examine, readStatements } from '../../checks/claims/index.ts'
import { DID_NOT_START } from '../../checks/claims/summaries.ts'
import { rollUp } from '../../checks/claims/verdict.ts'
import { TEST_COMMAND } from '../../checks/claims/wording.ts'
import { createSkippedCheck } from '../../checks/supervision/several-sets.ts'
import { Worktree } from '../../checks/work/worktree.ts'
import type { TestRun } from '../../datasets/logs/test-run.ts'
import type { RememberedCall } from '../../datasets/logs/turns.ts'
import { EDITING_TOOLS, getCommandLine } from '../../policy/gate/call.ts'
import { projectRoot } from '../../policy/locate.ts'
import { redactor } from '../../policy/redaction.ts'
import type { Check } from '../../stages/item/check.ts'
import { asText } from '../../util/clip.ts'
import { isFields } from '../../util/fields.ts'
import { tryOrIgnore } from '../../util/files.ts'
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
const REWRITES = /\bgit (?:stash (?:pop|apply)|restore|revert|apply|checkout (?:\S+ )?--)\s?|\bsed -i/

/** Gives advice only on a report that is rejected. */
export async function verifyReport(
  context: WatchContext,
  { text, cwd, calls }: AgentReport,
): Promise<WatchResult | undefined> {
  const { policy, event, checker } = context
  if (text.trim() === '') return checker.logSkipped('verify', ['verify'], 'there is no report')
  const redact = redactor(policy.checkSets.verify?.redact)
  const edited = calls.flatMap((call) => findEditedPath(call) || [])
  const sources = {
    tree: new Worktree(projectRoot(cwd), policy.set.gate.shell),
    context: calls.flatMap(({ name, input, output }) => (output ? { name, text: `${asText(input)}\n${output}` } : [])),
    tests: collectTestRuns(calls),
    // The agent may know its folder by a link.
    edited: edited.map((path) => tryOrIgnore(() => realpathSync(resolve(cwd, path))) ?? path),
  }
  const examined = examine(readStatements(redact(text)), redact, sources)

  // A report that arrives as a tool's output was judged when its subagent stopped.
  const open =
    event.kind === 'after-tool'
      ? []
      : examined.filter(({ fields }) => !fields.contradicted && !fields.unseen).slice(0, MOST_JUDGED)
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
  const facts = redact(describeFacts(listFacts(sources)).join('\n'))
  const summary = `Bouncer (verify): ${subject} does not fit the facts.\n${listed.join('\n')}\n${facts}`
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

function findEditedPath({ name, input, is_error }: RememberedCall): string | undefined {
  if (!EDITING_TOOLS.includes(name) || is_error) return undefined
  // An input that was too long to keep whole is text.
  return isFields(input)
    ? asText(input.file_path ?? input.notebook_path)
    : (/_path":"([^"]*)"/.exec(asText(input))?.[1] ?? '')
}

/** An edit to anything but a document, a command that rewrites files, or a subagent's work. */
function mayChangeCode(call: RememberedCall): boolean {
  const command = getCommandLine({ tool: call.name, input: isFields(call.input) ? call.input : {} }) ?? ''
  return (
    /^(?:Agent|Task)$/.test(call.name) ||
    REWRITES.test(command) ||
    !/\.(?:md|rst|txt)$/.test(findEditedPath(call) ?? '.md')
  )
}

/** Gives the agent's own test runs. Those before a change to the code are stale. */
function collectTestRuns(calls: RememberedCall[]): TestFacts {
  const lastEdit = calls.findLastIndex(mayChangeCode)
  const runs = calls.flatMap((call, at) => {
    const input = isFields(call.input) ? call.input : {}
    const command = getCommandLine({ tool: call.name, input }) ?? ''
    const results = input.run_in_background ? [] : readTestResults(command, call)
    return results.length > 0 ? { command, results, isStale: at < lastEdit } : []
  })
  return { runs, lack: 'no tool output holds a test run' }
}

function readTestResults(command: string, { tests = [], is_error, output = '' }: RememberedCall): TestRun[] {
  // With the work stashed, the tests are of the code as it was.
  if (/\bgit stash\b(?! pop)/.test(command)) return []
  const steps = command
    .replace(/"[^"]*"|'[^']*'|\d?>&\d/g, '')
    .trim()
    .split('&&')
  const at = steps.findIndex(
    (step) => TEST_COMMAND.test(step) && !/^\s*(?:cat|grep|rg|ls|echo|git|which|\S+ (?:install|add|i))\b/.test(step),
  )
  // A later step of the command may be what failed.
  if (is_error && at >= 0 && at < steps.length - 1 && tests.every(({ counts }) => counts?.failed === 0)) return []
  // Any program may print FAIL, so a result with no counts needs a command that may run tests.
  if (tests.length > 0) return tests[0]?.counts || /test|spec|check|\bci\b/i.test(command) ? tests : []
  const isOwnStatus =
    at >= 0 && !/[|;&\n]| --?(?:help|version|list|c|collect-only|no-run)\b/.test(steps.slice(at).join(' '))
  if (!isOwnStatus || is_error === undefined) return []
  if (!is_error) return /\bbackground\b/i.test(output) ? [] : [{ ok: true }]
  const isAlone = steps.slice(0, at).every((step) => /^\s*cd /.test(step))
  return isAlone && /^Exit code [1-9]\b/.test(output) && !DID_NOT_START.test(output) ? [{ ok: false }] : []
}
