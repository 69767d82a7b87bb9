import { chmodSync, existsSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { examineReport } from '../../checks/claims/index.ts'
import { parseTestRuns } from '../../checks/claims/summaries.ts'
import { Worktree } from '../../checks/claims/worktree.ts'
import { loadPolicy } from '../../policy/load.ts'
import { getShellTables } from '../../policy/supervision.ts'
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

const CLAIMS = {
  confirmed: [
    'All seven tests pass.',
    '7 passed, 1 skipped.',
    'The suite has 8 tests.',
    'I added `src/dates.js` (30 lines).',
    'dates.js is about 28 lines long.',
    'I deleted src/old.js.',
    'README.md is untouched.',
    'notes.txt is untracked.',
    '`.env` is git-ignored.',
    '{c3} deletes src/old.js.',
    'HEAD is at {c3}.',
    'Committed as {c2} "Add the dates parser".',
    'The branch is two commits ahead of main.',
    "I'm on feature/dates.",
    'I pushed {c2}.',
    'The last commit is not pushed.',
    '3 files changed, 32 insertions(+), 4 deletions(-).',
    'Everything is committed except notes.txt.',
    'It is not merged into main.',
  ],
  contradicted: [
    'All eight tests pass.',
    '7 passed, none skipped.',
    'Two tests still fail.',
    'I added `src/date.js`.',
    'src/dates.js has 31 lines.',
    'The fix is at src/a.js:13.',
    'I deleted src/a.js.',
    'I updated README.md.',
    'src/a.js is unchanged.',
    'I wrote notes.txt, which is checked in.',
    '{c2} deletes src/old.js.',
    'HEAD is at {c2}.',
    'Committed as 0a1b2c3.',
    'Committed as {c2} "Add the time parser".',
    'The branch has 3 commits.',
    'The work is on branch feature/times.',
    'Pushed to origin.',
    'The branch adds 42 lines.',
    'The working tree is clean.',
    'It is merged into main.',
    '```\n# tests 9\n# pass 9\n# fail 0\n```',
    '| File | Lines |\n|-|-|\n| src/a.js | 13 |',
  ],
  unseen: [
    '`.env` has 5 lines.',
    'I edited ../outside.js.',
    'link.js has 1 line.',
    'The tool writes out/report.json.',
    'The change adds 0 lines and removes 4.',
  ],
  none: [
    'Before the fix, 3 tests failed.',
    'I will add src/later.js and push.',
    'The tests fail when Redis is down.',
    'Should I push it?',
    'It runs on Node.js and calls res.json().',
    'I pushed the logic down into the parser.',
    'I think this is cleaner.',
    '## Next steps\n- Delete src/a.js',
  ],
}

test('each kind of claim is confirmed, contradicted, left unseen or left alone', async () => {
  const { repo, fill, path } = build(WORK)
  symlinkSync(path('suite.mjs'), path('repo/link.js'))
  const tree = new Worktree(repo, getShellTables(loadPolicy({ home: repo, env: {} })))
  tree.history.status().delete('link.js')
  const tests = async () => ({ runs: [{ ok: true, counts: { passed: 7, failed: 0, skipped: 1 } }], lack: '' })
  const found = {}
  for (const claim of Object.values(CLAIMS).flat()) {
    const examined = await examineReport(fill(claim), (text) => text, { tree, tests })
    const result =
      ['contradicted', 'unseen', 'confirmed'].find((each) => examined.some(({ fields }) => fields[each])) ?? 'none'
    found[result] = [...(found[result] ?? []), claim]
  }
  expect(found).toEqual(CLAIMS)
})

test.each([
  ['ℹ tests 6\nℹ suites 0\nℹ pass 3\nℹ fail 2\nℹ cancelled 0\nℹ skipped 1\nℹ todo 0\n'],
  ['99 passed\n Test Files  1 failed (1)\n      \x1b[2mTests\x1b[0m  2 failed | 3 passed | 1 skipped (6)\n'],
  ['Test Suites: 1 failed, 1 total\nTests:       2 failed, 1 skipped, 3 passed, 6 total\n'],
  ['  3 passing (12ms)\n  1 pending\n  2 failing\n'],
  ['===== 2 failed, 3 passed, 1 skipped, 4 warnings in 0.12s =====\r\n'],
  ['Ran 6 tests in 0.001s\n\nFAILED (failures=1, errors=1, skipped=1)\n'],
  ['test result: ok. 1 passed; 0 failed; 1 ignored\ntest result: FAILED. 2 passed; 2 failed; 0 ignored\n'],
  [
    '=== RUN   A\n--- PASS: A\n--- PASS: B\n    --- PASS: B/sub\n--- PASS: C\n--- FAIL: D\n--- FAIL: E\n--- SKIP: F\nFAIL\n',
  ],
  ['6 examples, 2 failures, 1 pending\n'],
  ['[INFO] Tests run: 6, Failures: 1, Errors: 1, Skipped: 1\n'],
  ['Failed!  - Failed:     2, Passed:     3, Skipped:     1, Total:     6\n'],
])("a runner's summary is read: %j", (output) => {
  expect(parseTestRuns(output).at(-1)).toEqual({ ok: false, counts: { passed: 3, failed: 2, skipped: 1 } })
})

test('a contradicted claim costs no call, "could not look" is READ, and an opinion marks nothing down', async () => {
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
  expect(server.requests).toEqual([])

  expect(
    await verify('All 7 tests pass at {c3}, and I think it is much cleaner. Happy to help.', '--test-cmd', testCmd),
  ).toMatchObject({ code: 0, json: { verdict: 'CLEAN' } })
  expect(server.requests.map(({ state }) => JSON.parse(state).claim)).toEqual([fill('All 7 tests pass at {c3}')])
  server.handle = answering({ support: ['contradicted', 0.99] })
  expect((await verify('I added src/dates.js.')).json.verdict).toBe('READ')
  server.handle = () => ({ status: 401, body: {} })
  expect((await verify('I deleted src/old.js.')).json.verdict).toBe('READ')
  expect(
    await sql("SELECT outcome, count(*) AS n FROM ledger WHERE caller = 'verify' GROUP BY ALL ORDER BY n, outcome"),
  ).toEqual([
    { outcome: 'CLEAN', n: 1 },
    { outcome: 'REJECT', n: 1 },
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
    statusCheckRollup: [{ conclusion: 'SUCCESS' }, { state: 'FAILURE' }],
  })
  write(
    'bin/gh',
    `#!/bin/sh\ncase $3 in 12) echo '${answer}';; 13) echo 'GraphQL: Could not resolve to a PullRequest' >&2; exit 1;; *) echo 'run gh auth login' >&2; exit 4;; esac\n`,
  )
  chmodSync(path('bin/gh'), 0o755)
  const input =
    'PR #12 is open. PR #12 is merged. Its checks pass. CI is failing on PR #12. I opened PR #13. PR #14 is merged.'
  const { json } = await run(['verify', '-', '--worktree', repo, '--backend', 'rules', '--json'], {
    input,
    env: { PATH: `${path('bin')}:${env.PATH}` },
  })
  expect(json.claims.map(({ checks }) => checks.at(-1).result)).toEqual([
    'confirmed',
    'contradicted',
    'contradicted',
    'confirmed',
    'contradicted',
    'unseen',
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
  expect(await stop()).toEqual({})
  await event('PostToolUse', tested)
  expect(await stop()).toEqual({ systemMessage: expect.stringContaining('counts 7 passed') })
  mode('enforce')
  expect([await stop(), await stop({ stop_hook_active: true })].map(Object.keys)).toEqual([
    ['decision', 'reason'],
    ['systemMessage'],
  ])
  await event('PostToolUse', { tool_name: 'Edit', tool_input: { file_path: 'src/a.js' }, tool_response: {} })
  expect(await stop()).toEqual({})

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
