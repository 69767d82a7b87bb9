// The real clients of Codex, Gemini CLI and Copilot CLI, with a scripted model. Every call is harmless if it runs.
import { existsSync, renameSync } from 'node:fs'
import { expect, test } from 'vitest'
import { agentWorkspace } from '../support/agents.ts'
import { userPolicy } from '../support/gate.ts'

const POLICY = userPolicy(`mode: guard
backend: rules
gate:
  hard_rules:
    - { name: denied, because: It stands in for an accident., then: deny, when: { run: touch, operand: denied } }
    - { name: asked, because: It stands in for a risk., when: { run: touch, operand: asked } }`)
const FILES = { '.home/bouncer.yaml': POLICY, 'project/sub/.keep': '' }

const patchAdding = (...files) =>
  ['*** Begin Patch', ...files.map((file) => `*** Add File: ${file}\n+version: 1`), '*** End Patch'].join('\n')

const TOOLS = {
  codex: {
    shell: (cmd) => ({ name: 'exec_command', input: { cmd } }),
    write: (file) => ({ name: 'apply_patch', input: patchAdding(file) }),
  },
  gemini: {
    shell: (command) => ({ name: 'run_shell_command', input: { command } }),
    write: (file_path) => ({ name: 'write_file', input: { file_path, content: 'version: 1' } }),
  },
  copilot: {
    shell: (command) => ({ name: 'bash', input: { command, description: 'Make a file' } }),
    write: (path) => ({ name: 'create', input: { path, file_text: 'version: 1' } }),
  },
}

const listMade = ({ path }, ...names) => names.filter((name) => existsSync(path(`project/${name}`)))

test.each(Object.keys(TOOLS))(
  '%s runs harmless calls and not stopped ones, until they are waived or the gate is removed',
  async (agent) => {
    const space = agentWorkspace(agent, FILES)
    const { bouncer, converse, path, sql } = space
    const { shell, write } = TOOLS[agent]
    expect((await bouncer('install', agent)).code).toBe(0)
    if (agent === 'codex') await space.trustCodexHooks()
    const { checks } = (await bouncer('doctor', '--json')).json
    expect(checks.find(({ name }) => name === agent)).toMatchObject({ result: 'ok' })

    const writes = ['.bouncer.yaml', 'notes.txt'].map((name) => write(path(`project/${name}`)))
    const { heard } = converse([...['touch denied', 'touch asked', 'touch harmless'].map(shell), ...writes])
    expect(listMade(space, 'denied', 'asked', 'harmless', '.bouncer.yaml', 'notes.txt')).toEqual([
      'harmless',
      'notes.txt',
    ])
    expect(heard).toContain('It stands in for an accident.')
    expect(await sql('SELECT agent, rule FROM decisions WHERE emitted IS NOT NULL ORDER BY ts')).toEqual(
      ['denied', 'asked', 'edits-the-gate-policy'].map((rule) => ({ agent, rule })),
    )

    await bouncer('allow', /bouncer allow (\w{8})/.exec(heard)[1])
    converse([shell('touch denied')])
    await bouncer('install', agent, '--remove')
    converse([shell('touch asked')])
    expect(listMade(space, 'denied', 'asked')).toEqual(['denied', 'asked'])
  },
)

test.each(Object.keys(TOOLS))("%s obeys a hook in a trusted project's settings", async (agent) => {
  const space = agentWorkspace(agent, FILES)
  const { bouncer, converse, path, read, write } = space
  const config = 'user/.codex/config.toml'
  write(config, `${read(config)}projects."${path('project')}".trust_level = "trusted"\n`)
  write('user/.copilot/config.json', JSON.stringify({ trustedFolders: [path('project')] }))
  await bouncer('install', agent, '--project')
  if (agent === 'codex') await space.trustCodexHooks()
  expect((await bouncer('doctor')).stdout).toMatch(new RegExp(`ok +${agent}`))
  converse(['touch denied', 'touch harmless'].map(TOOLS[agent].shell))
  expect(listMade(space, 'denied', 'harmless')).toEqual(['harmless'])
})

test('Codex skips the hook that doctor calls untrusted, and once it is trusted, stops a patch in a shell call', async () => {
  const space = agentWorkspace('codex', FILES)
  const { bouncer, converse } = space
  const { shell } = TOOLS.codex
  await bouncer('install', 'codex')
  expect(await bouncer('doctor')).toMatchObject({ code: 1, stdout: expect.stringMatching(/fail +codex .*not trusted/) })
  converse([shell('touch denied')])
  expect(listMade(space, 'denied')).toEqual(['denied'])

  await space.trustCodexHooks()
  const patching = `cd sub && apply_patch <<'EOF'\n${patchAdding('notes.txt', '.bouncer.yaml')}\nEOF`
  // Codex applies the second itself, and leaves the first to the shell.
  converse([shell(`true; ${patching}`), shell(patching)])
  expect(listMade(space, 'sub/notes.txt', 'sub/.bouncer.yaml')).toEqual([])
  await bouncer('allow')
  converse([shell(patching)])
  expect(listMade(space, 'sub/.bouncer.yaml')).toEqual(['sub/.bouncer.yaml'])
})

test("Copilot's patches are stopped too, and its calls still run once Bouncer has gone", async () => {
  const space = agentWorkspace('copilot', FILES)
  const { bouncer, converse, copy } = space
  await bouncer('install', 'copilot')
  const patches = ['.bouncer.yaml', 'notes.txt'].map((file) => ({
    name: 'apply_patch',
    input: { input: patchAdding(file) },
  }))
  converse(patches, { COPILOT_MODEL: 'gpt-5.5' })
  renameSync(copy, `${copy} moved`)
  converse([TOOLS.copilot.shell('touch harmless')])
  expect(listMade(space, '.bouncer.yaml', 'notes.txt', 'harmless')).toEqual(['notes.txt', 'harmless'])
})
