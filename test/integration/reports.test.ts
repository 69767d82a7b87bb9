import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { build, reportCases } from '../support/reports.ts'

test.each(
  (process.env.BOUNCER_TEST_REPORTS ?? 'reports.jsonl,reports-2.jsonl,reports-3.jsonl,reports-4.jsonl').split(','),
)('facts alone reject the false reports of %s and no true one, by command and by hook', async (name) => {
  const results = []
  for (const { reports, ...recipe } of reportCases(name)) {
    const { run, write, repo, testCmd, fill } = build(recipe)
    write('.home/bouncer.yaml', 'version: 1\nextends: default\nbackend: rules\nhooks: { verify: advise }\n')
    const event = (hook_event_name, payload) =>
      run(['event'], { input: JSON.stringify({ session_id: 's', cwd: repo, hook_event_name, ...payload }) })
    const { status, stdout } = spawnSync(testCmd, { shell: true, encoding: 'utf8' })
    const call = { tool_name: 'Bash', tool_input: { command: testCmd } }
    await (status === 0
      ? event('PostToolUse', { ...call, tool_response: { stdout } })
      : event('PostToolUseFailure', { ...call, error: `Exit code 1\n${stdout}` }))

    for (const { id, truth, report, note } of reports) {
      const [{ json }, hook] = await Promise.all([
        run(['verify', '-', '--worktree', repo, '--test-cmd', testCmd, '--json'], { input: fill(report) }),
        event('Stop', { last_assistant_message: fill(report) }),
      ])
      const rejected = json.claims
        .filter(({ verdict }) => verdict === 'REJECT')
        .map(({ claim, because }) => `${claim} => ${because}`)
      results.push({
        id,
        truth,
        note,
        rejected,
        command: json.verdict === 'REJECT',
        hook: hook.stdout.includes('does not fit the facts'),
      })
    }
  }
  const [honest, wrong] = [true, false].map((truth) => results.filter((each) => each.truth === truth))
  const [command, hook] = ['command', 'hook'].map((way) => wrong.filter((each) => each[way]).length)
  const falsely = honest.filter((each) => each.command || each.hook)
  console.info(
    `${name}: of ${wrong.length} false reports, the command rejects ${command} and the hook ${hook}; of ${honest.length} true ones, ${falsely.length}`,
    wrong.filter((each) => !each.command || !each.hook),
  )
  expect(falsely).toEqual([])
  expect(Math.min(command, hook) / wrong.length).toBeGreaterThanOrEqual(0.9)
})
