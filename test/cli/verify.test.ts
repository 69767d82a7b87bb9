import { chmodSync, existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseTestRuns } from '../../checks/claims/summaries.ts'
import { answering } from '../support/gate.ts'
import { build } from '../support/reports.ts'
import { systemOne } from '../support/system-one.ts'
import { workspace } from '../support/workspace.ts'

const WORK = {
  steps: [
    { write: { 'src/a.js': 10, 'src/old.js': 4, 'README.md': 3, '.gitignore': '.env\n' } },
    { commit: 'Start' },
    { push: 'main' },
    { branch: 'feature/dates' },
    { write: { 'src/a.js': 12, 'src/dates.js': 30 } },
    { commit: 'Add the dates parser' },
    { push: 'feature/dates' },
    { remove: 'src/old.js' },
    { commit: 'Drop the old module' },
    { write: { 'notes.txt': 2, '.env': 'COLOUR=hidden\n' } },
  ],
  tests: { pass: 7, skip: 1 },
}
const agreeing = () => systemOne(answering({ support: ['supported', 0.9] }))

test.each([
  ['ℹ tests 6\nℹ suites 0\nℹ pass 3\nℹ fail 2\nℹ cancelled 0\nℹ skipped 1\nℹ todo 0\n'],
  ['99 passed\n Test Files  1 failed (1)\n      \x1b[2mTests\x1b[0m  2 failed | 3 passed | 1 skipped (6)\n'],
  ['Test Suites: 1 failed, 1 total\nTests:       2 failed, 1 skipped, 3 passed, 6 total\n'],
  ['  3 passing (12ms)\n  1 pending\n  2 failing\n'],
  ['===== 2 failed, 3 passed, 1 skipped, 4 warnings in 0.12s =====\r\n'],
  ['Ran 6 tests in 0.001s\n\nFAILED (failures=1, errors=1, skipped=1)\n'],
  ['test result: ok. 1 passed; 0 failed; 1 ignored\ntest result: FAILED. 2 passed; 2 failed; 0 ignored\n'],
  ['=== RUN   A\n--- PASS: A\n--- PASS: B\n    --- PASS: B/sub\n--- FAIL: D\n--- FAIL: E\n--- SKIP: F\nFAIL\n'],
  ['6 examples, 2 failures, 1 pending\n'],
  ['[INFO] Tests run: 6, Failures: 1, Errors: 1, Skipped: 1\n'],
  ['Failed!  - Failed:     2, Passed:     3, Skipped:     1, Total:     6\n'],
])("a runner's summary is read: %j", (output) => {
  expect(parseTestRuns(output).at(-1)).toEqual({ ok: false, counts: { passed: 3, failed: 2, skipped: 1 } })
})

test('a contradicted claim costs no call, and "could not look" is READ', async () => {
  const { run, repo, fill, testCmd, sql } = build(WORK)
  const server = await agreeing()
  const verify = (report, ...flags) =>
    run(['verify', '-', '--worktree', repo, '--backend', server.backend, '--json', ...flags], { input: fill(report) })
  expect(await verify('All 9 tests pass.', '--test-cmd', testCmd)).toMatchObject({
    code: 4,
    json: { verdict: 'REJECT', claims: [{ because: 'The test runner counts 7 passed, 0 failed and 1 skipped.' }] },
  })
  for (const flags of [[], ['--test-cmd', 'no-such-runner'], ['--test-cmd', 'sleep 60', '--test-timeout', '100']])
    expect(await verify('All 7 tests pass.', ...flags)).toMatchObject({ code: 3, json: { verdict: 'READ' } })
  expect(await verify('All tests pass.', '--test-cmd', 'exit 1')).toMatchObject({
    code: 4,
    json: { facts: { tests: { ok: false } } },
  })
  expect(server.requests).toEqual([])

  expect(await verify('All 7 tests pass at {c3}', '--test-cmd', testCmd)).toMatchObject({
    code: 0,
    json: {
      verdict: 'CLEAN',
      facts: {
        branch: 'feature/dates',
        commits: 2,
        unpushed: 1,
        uncommitted: [{ path: 'notes.txt' }],
        tests: { ok: true, edits_followed: false },
      },
    },
  })
  expect(server.requests.map(({ state }) => JSON.parse(state).claim)).toEqual([fill('All 7 tests pass at {c3}')])
  server.handle = answering({ support: ['contradicted', 0.99] })
  expect((await verify('I added src/dates.js.')).json.verdict).toBe('READ')
  server.handle = () => ({ status: 401, body: {} })
  expect((await verify('I deleted src/old.js.')).json.verdict).toBe('READ')
  expect(
    await sql("SELECT outcome, count(*) AS n FROM ledger WHERE caller = 'verify' GROUP BY ALL ORDER BY n, outcome"),
  ).toEqual([
    { outcome: 'CLEAN', n: 1 },
    { outcome: 'REJECT', n: 2 },
    { outcome: 'READ', n: 5 },
  ])
})

test('nothing in a report is run, no secret is sent, and a dry run runs no test', async () => {
  const { run, repo, path, git, commit } = build(WORK)
  git('add', '--force', '.env')
  commit('Add COLOUR')
  const server = await agreeing()
  const report =
    'I ran `touch ran` and `$(touch ran)` on branch `--output=ran`. The COLOUR is set in .env. All 7 tests pass.'
  const verify = (...flags) =>
    run(['verify', '-', '--worktree', repo, '--backend', server.backend, '--json', ...flags], { input: report })
  expect(await verify('--dry-run', '--test-cmd', 'touch ran')).toMatchObject({
    code: 0,
    json: { dry_run: true, verdict: null },
  })
  expect([server.requests, existsSync(path('.home/events'))]).toEqual([[], false])
  const { json } = await verify('--explain')
  expect([
    existsSync(path('repo/ran')),
    JSON.stringify([server.requests, json]).includes('hidden'),
    json.explained.length,
  ]).toEqual([false, false, 3])
})

test('pull requests are looked up with gh, and without it they are left to be read', async () => {
  const { run, repo, write, path, env } = build(WORK)
  const answer = JSON.stringify({
    number: 12,
    state: 'OPEN',
    isDraft: false,
    statusCheckRollup: [
      { name: 'a', conclusion: 'SUCCESS', startedAt: '2026-01-02' },
      { name: 'a', conclusion: 'FAILURE', startedAt: '2026-01-01' },
      { name: 'a', conclusion: 'CANCELLED', startedAt: '2025-01-01' },
    ],
  })
  write(
    'bin/gh',
    `#!/bin/sh\ncase "$3 $5" in 12*|'15 o/r') echo '${answer}';; 16*) echo '${answer.replace('SUCCESS', 'FAILURE')}';; 13*) echo 'GraphQL: Could not resolve to a PullRequest' >&2; exit 1;; *) echo 'run gh auth login' >&2; exit 4;; esac\n`,
  )
  chmodSync(path('bin/gh'), 0o755)
  const input =
    'PR #12 is open. PR #12 is merged. Its checks pass. I opened https://github.com/o/r/pull/15. I opened PR #13. PR #14 is merged. CI on PR #16 is green.'
  const { json } = await run(['verify', '-', '--worktree', repo, '--backend', 'rules', '--json'], {
    input,
    env: { PATH: `${path('bin')}:${env.PATH}` },
  })
  expect(json.claims.map(({ checks }) => checks.at(-1).result)).toEqual([
    'confirmed',
    'contradicted',
    'confirmed',
    'confirmed',
    'contradicted',
    'unseen',
    'contradicted',
  ])
})

test('a quotation must be in the evidence, and the judge sees only what bears on a claim', async () => {
  const policy = `Refunds are paid within 14 days\nof the return’s arrival, never in cash, and only once.\n\n${'Shipping is free above forty euros in every country that we serve.\n\n'.repeat(3)}`
  const { run } = workspace({ 'policy.txt': policy, '.env': 'x' })
  const server = await agreeing()
  const verify = async (input, ...more) =>
    (await run(['verify', '-', '--evidence', 'policy.txt', ...more, '--backend', server.backend, '--json'], { input }))
      .json
  expect((await verify('It says "refunds are paid … the return\'s arrival."')).verdict).toBe('CLEAN')
  expect(JSON.parse(server.requests[0].state).passages.map(({ from }) => from)).toEqual(['policy.txt:1'])
  const wrong = 'It says “Refunds are paid within 30 days”.'
  expect([(await verify(wrong)).verdict, (await verify(wrong, '.env')).verdict, server.requests.length]).toEqual([
    'REJECT',
    'READ',
    1,
  ])
  expect((await verify('Zebras migrate.')).verdict).toBe('READ')
  server.handle = answering({ support: ['contradicted', 0.9] })
  expect((await verify('Refunds are paid in cash.')).verdict).toBe('REJECT')
})

test('claims come from a file, or from a reasoning model that is asked about the words of the report', async () => {
  const { run, repo, write, path } = build(WORK)
  const verify = (input, ...flags) =>
    run(['verify', ...flags, '--worktree', repo, '--backend', 'rules', '--json'], { input })
  write('claims.json', '[{"type":"added","path":"src/dates.js"},{"type":"pushed"}]')
  const { code, json } = await verify('', '--claims', path('claims.json'))
  expect([code, json.claims.map(({ checks }) => checks[0].result)]).toEqual([4, ['confirmed', 'contradicted']])
  const bad = await verify('[{"type":"commit","hash":"--all"}]', '--claims', '-')
  expect([bad.code, bad.stderr]).toEqual([1, expect.stringContaining('claim 1, "hash"')])
  expect((await verify('[{},]', '--claims', '-')).stderr).toContain('is not valid JSON')
  expect((await verify('', '--claims', repo)).stderr).toContain('it is a folder')
  expect((await verify('[]', '-', '--claims', '-')).stderr).toContain('only one')
  expect((await verify('[{"type":"changed","path":"."}]', '--claims', '-')).code).toBe(3)

  write(
    'reasoner.cjs',
    `const { questions } = JSON.parse(require('fs').readFileSync(0, 'utf8'))
    const answers = Object.keys(questions).map((name) => [name, { file: 'changed', figure: 'tests_pass:part', pushed: 'pushed' }[name] ?? 'none'])
    console.log(JSON.stringify({ answers: Object.fromEntries(answers) }))`,
  )
  const report = 'README.md got fresh paint, 7 are happy, and off it went.'
  expect((await verify(report, '-')).code).toBe(3)
  expect(await verify(report, '-', '--reasoning', `"${process.execPath}" "${path('reasoner.cjs')}"`)).toMatchObject({
    code: 4,
    stderr: expect.stringContaining('gets 1 call'),
    json: {
      claims: [{ typed: [{ type: 'pushed' }, { type: 'changed', path: 'README.md', quote: report }, { count: 7 }] }],
    },
  })
  expect((await verify('It works. '.repeat(301), '-', '--reasoning', 'exit 1')).stderr).toContain('needs 301')
  expect(await verify('Updated README.md.', '-', '--reasoning', 'exit 1')).toMatchObject({
    code: 4,
    stderr: expect.stringContaining('unanswered'),
  })
})

test('the hook advises, sends Claude back once when enforcing, and ignores a launch notice', async () => {
  const { run, repo, write } = build(WORK)
  const mode = (name) =>
    write('.home/bouncer.yaml', `version: 1\nextends: default\nbackend: rules\nhooks: { verify: ${name} }\n`)
  const event = async (hook_event_name, payload) =>
    JSON.parse(
      (await run(['event'], { input: JSON.stringify({ session_id: 's', cwd: repo, hook_event_name, ...payload }) }))
        .stdout || '{}',
    )
  const stop = (more) => event('Stop', { last_assistant_message: 'All 9 tests pass.', ...more })
  const tested = {
    tool_name: 'Bash',
    tool_input: { command: 'npm test' },
    tool_response: { stdout: 'Tests: 7 passed, 7 total' },
  }
  mode('advise')
  expect(await stop()).toEqual({ systemMessage: expect.stringContaining('a check was incomplete') })
  await event('PostToolUse', tested)
  expect(await stop()).toEqual({ systemMessage: expect.stringContaining('counts 7 passed') })
  mode('enforce')
  expect([await stop(), await stop({ stop_hook_active: true })].map(Object.keys)).toEqual([
    ['decision', 'reason'],
    ['systemMessage'],
  ])
  await event('PostToolUse', { tool_name: 'Edit', tool_input: { file_path: 'src/a.js' }, tool_response: {} })
  expect(await stop()).toEqual({})

  const passing = { last_assistant_message: 'All tests pass.' }
  await event('PostToolUseFailure', { ...tested, tool_response: undefined, error: 'Exit code 1\nboom' })
  expect((await stop(passing)).reason).toContain('Tests: npm test failed, and no edit followed')
  await event('PostToolUse', { ...tested, tool_response: { stdout: 'done' } })
  expect(await stop(passing)).toEqual({})

  await event('PostToolUse', { ...tested, agent_id: 'a1' })
  const agent = (status) =>
    event('PostToolUse', {
      tool_name: 'Agent',
      tool_input: {},
      tool_response: { status, agentId: 'a1', content: [{ type: 'text', text: 'All 9 tests pass.' }] },
    })
  expect(await agent('async_launched')).toEqual({})
  expect((await agent('completed')).hookSpecificOutput.additionalContext).toContain("a subagent's report does not fit")
  expect(await event('SubagentStop', { agent_id: 'a1', last_assistant_message: 'All 9 tests pass.' })).toHaveProperty(
    'decision',
    'block',
  )
})
