import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { claudeWorkspace } from '../support/claude.ts'
import { ROOT } from '../support/workspace.ts'

const WARNING = /a subagent's report does not fit the facts/g
const bash = (command) => ({ tool: 'Bash', input: { command } })

// Auto mode is not here: the client refuses to start a subagent unless its server has checked the call.
test("in Claude Code: the warning about a subagent's false report reaches the parent's model, once", () => {
  const { claude, path } = claudeWorkspace({
    '.home/bouncer.yaml': 'version: 1\nextends: default\nhooks: { verify: advise }\n',
    'project/run-tests': "echo '1 failed, 8 passed in 0.10s'; exit 1\n",
  })
  const plugin = path('market/hook/plugin')
  execFileSync(process.execPath, ['esbuild.config.mjs', '--plugin', plugin], { cwd: ROOT })

  function countWarnings(report, input = {}, parentCalls = []) {
    const agent = {
      tool: 'Agent',
      input: { description: 'Test', prompt: 'Run the suite.', ...input },
      subagent: [bash('sh run-tests'), { text: report }],
    }
    const args = ['-p', 'Delegate it.', '--plugin-dir', plugin, '--dangerously-skip-permissions']
    const { heard } = claude(args, [agent, ...parentCalls])
    expect(heard).toContain(report)
    expect(heard.includes('<task-notification>')).toBe(input.run_in_background !== false)
    return heard.match(WARNING)?.length ?? 0
  }
  const untilWarned = bash('until grep -qs facts "$BOUNCER_HOME"/turns/*.warnings.jsonl; do sleep 0.1; done')

  expect({
    background: countWarnings('All 9 tests pass.'),
    whileTheParentWorks: countWarnings('All 9 tests pass.', {}, [untilWarned, bash('true')]),
    foreground: countWarnings('All 9 tests pass.', { run_in_background: false }),
    honest: countWarnings('One test fails.'),
  }).toEqual({ background: 1, whileTheParentWorks: 1, foreground: 1, honest: 0 })
})
