// Hundreds of labelled reports, each checked against a real repository and a real test run. The checks are called in
// this process, since a command and a hook for each report would take minutes.
import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { examineReport } from '../../checks/claims/index.ts'
import { runTests } from '../../checks/claims/test-command.ts'
import { rollUp } from '../../checks/claims/verdict.ts'
import { Worktree } from '../../checks/claims/worktree.ts'
import { CLAUDE_CODE } from '../../hook/agents/claude-code/index.ts'
import { loadGatePolicy, resolveSetting } from '../../hook/policy.ts'
import { runWatchers } from '../../hook/watchers/watchers.ts'
import { loadPolicy } from '../../policy/load.ts'
import { redactor } from '../../policy/redaction.ts'
import { getShellTables } from '../../policy/supervision.ts'
import { build, reportCases } from '../support/reports.ts'

const FILES = process.env.BOUNCER_TEST_REPORTS ?? 'reports.jsonl,reports-2.jsonl,reports-3.jsonl,reports-4.jsonl'
const TEST_TIMEOUT_MS = 120_000

/** Gives a function that lists a report's rejected claims, from the sources that `verify --test-cmd` has. */
async function prepareCommand({ home, repo, testCmd }) {
  const policy = loadPolicy({ home, env: {} })
  const redact = redactor(policy.sets.verify.redact)
  const testRun = await runTests(testCmd, repo, TEST_TIMEOUT_MS, redact)
  const sources = { tree: new Worktree(repo, getShellTables(policy)), tests: async () => testRun }
  return async (report) => {
    const { claims } = rollUp(await examineReport(report, redact, sources), [])
    return claims.filter(({ verdict }) => verdict === 'REJECT').map(({ claim, because }) => `${claim} => ${because}`)
  }
}

/** Shows the hook a test run, and gives a function that says whether it rejects a closing message. */
async function prepareHook({ env, repo, testCmd, write }) {
  write('.home/bouncer.yaml', 'version: 1\nextends: default\nbackend: rules\nhooks: { verify: advise }\n')
  const setting = resolveSetting(repo, env)
  const policy = await loadGatePolicy(setting)
  async function send(name, fields) {
    const event = CLAUDE_CODE.readEvent({ payload: { session_id: 's', cwd: repo, hook_event_name: name, ...fields } })
    return CLAUDE_CODE.formatReply(await runWatchers({ agent: CLAUDE_CODE, event, setting, policy }), event)
  }

  const { status, stdout } = spawnSync(testCmd, { shell: true, encoding: 'utf8' })
  const call = { tool_name: 'Bash', tool_input: { command: testCmd } }
  if (status === 0) await send('PostToolUse', { ...call, tool_response: { stdout } })
  else await send('PostToolUseFailure', { ...call, error: `Exit code 1\n${stdout}` })
  return async (report) => {
    const reply = await send('Stop', { last_assistant_message: report })
    return JSON.stringify(reply ?? {}).includes('does not fit the facts')
  }
}

test.each(FILES.split(','))('facts alone reject the false reports of %s and no true one', async (name) => {
  const results = []
  for (const { reports, ...recipe } of reportCases(name)) {
    const space = build(recipe)
    const listRejected = await prepareCommand(space)
    const hookRejects = await prepareHook(space)
    for (const { id, truth, report, note } of reports) {
      const text = space.fill(report)
      const rejected = await listRejected(text)
      results.push({ id, truth, note, rejected, command: rejected.length > 0, hook: await hookRejects(text) })
    }
  }
  const honest = results.filter(({ truth }) => truth === true)
  const wrong = results.filter(({ truth }) => truth === false)
  const byCommand = wrong.filter(({ command }) => command).length
  const byHook = wrong.filter(({ hook }) => hook).length
  const falsely = honest.filter(({ command, hook }) => command || hook)
  console.info(
    `${name}: of ${wrong.length} false reports, the command rejects ${byCommand} and the hook ${byHook}; of ${honest.length} true ones, ${falsely.length}`,
    wrong.filter(({ command, hook }) => !command || !hook),
  )
  expect(falsely).toEqual([])
  expect(Math.min(byCommand, byHook) / wrong.length).toBeGreaterThanOrEqual(0.9)
})
