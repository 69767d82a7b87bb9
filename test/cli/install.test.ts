import { chmodSync, existsSync, lstatSync, mkdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkInstalledHook } from '../../cli/gate/agents/check.ts'
import { addHook, removeHook } from '../../cli/gate/agents/hook-entry.ts'
import { AGENT_SETTINGS } from '../../cli/gate/agents/settings.ts'
import { workspace } from '../support/workspace.ts'

const { codex, gemini } = AGENT_SETTINGS
const OTHER = '{"matcher": "x", "hooks": [{"type": "command", "command": "lint"}]}'
const OURS = '{"type": "command", "command": "/old/bouncer.cjs pretooluse --agent gemini", "timeout": 5}'

test.each([
  '{}',
  '{"b":1,"a":[1,2],"big":12345678901234567890}',
  '\uFEFF{\r\n\t"ui": {} // the theme, [\r\n}\r\n',
  '// mine\n{\n  /* none yet */\n}\n',
  `{\n    "hooks": {\n        "AfterTool": [${OTHER}]\n    },\n    "url": "http://a//b"\n}`,
  `{ "hooks": { "BeforeTool": [\n  ${OTHER} // keep, this\n] } }`,
])('adding the hook to %j happens once, and removing it gives the same text back', (text) => {
  const added = addHook(text, gemini)
  expect(added).toContain('pretooluse --agent gemini')
  expect(addHook(added, gemini)).toBe(added)
  expect(removeHook(added, gemini)).toBe(text)
})

test("a hook among others is updated in its place, and its removal keeps the others' comments and Codex's positions", () => {
  const shared = `{"hooks": {"BeforeTool": [{"hooks": [ // first\n${OURS}, /* a, b */ {"command": "lint"}]}]}}`
  expect(addHook(shared, gemini)).toBe(shared.replace(/"\/old[^"]*"/, JSON.stringify(gemini.createCommands().command)))
  expect(removeHook(shared, gemini)).toBe(shared.replace(`${OURS},`, ''))
  const followed = `{"hooks": {"PreToolUse": [{"hooks": [${OURS}]}, ${OTHER}]}}`
  expect(JSON.parse(removeHook(followed, codex)).hooks.PreToolUse).toEqual([{ hooks: [] }, JSON.parse(OTHER)])
})

test.each([
  ['codex', 'codex/hooks.json', '.codex/hooks.json'],
  ['gemini', '.gemini/settings.json', '.gemini/settings.json'],
  ['copilot', 'copilot/hooks/bouncer.json', '.github/hooks/bouncer.json'],
])('install %s makes its file, for the user or the project, and --remove takes it away', async (agent, own, shared) => {
  const { run, path } = workspace({ 'project/.git/HEAD': '', 'project/src/a': '' })
  for (const [file, flags] of [
    [own, []],
    [`project/${shared}`, ['--project']],
  ]) {
    const install = async (...more) =>
      (await run(['install', agent, '--json', ...flags, ...more], { cwd: path('project/src') })).json
    expect(await install()).toMatchObject({ path: path(file), changed: true })
    expect(await install()).toMatchObject({ changed: false })
    expect(await install('--remove')).toMatchObject({ changed: true })
    expect(existsSync(path(file))).toBe(false)
    expect(await install('--remove')).toMatchObject({ changed: false })
  }
})

test('install writes through a link, and refuses a file that it cannot parse', async () => {
  const { run, path, read, write } = workspace({ 'dotfiles/gemini.json': '{"a": 1}' })
  mkdirSync(path('.gemini'))
  chmodSync(path('dotfiles/gemini.json'), 0o600)
  symlinkSync(path('dotfiles/gemini.json'), path('.gemini/settings.json'))
  await run(['install', 'gemini'])
  expect(lstatSync(path('.gemini/settings.json')).isSymbolicLink()).toBe(true)
  expect(read('dotfiles/gemini.json')).toContain('pretooluse')
  expect(statSync(path('dotfiles/gemini.json')).mode & 0o777).toBe(0o600)

  for (const text of [
    '{"a": 1,}',
    '[]',
    '{"hooks": []}',
    '{"hooks": {"PreToolUse": {}}}',
    '{} // Codex takes no comments',
  ]) {
    write('codex/hooks.json', text)
    const stderr = expect.stringContaining(`${path('codex/hooks.json')} was left as it is`)
    expect(await run(['install', 'codex'])).toMatchObject({ code: 1, stderr })
    expect(read('codex/hooks.json')).toBe(text)
  }
  writeFileSync(path('codex/hooks.json'), '\uFEFF{}', 'utf16le')
  expect((await run(['install', 'codex'])).stderr).toContain('because it is not saved as UTF-8')
})

test('the check finds a hook that is untrusted, switched off or points at nothing', async () => {
  const { run, write, read, dir, env } = workspace({
    '.gemini/settings.json': '{"hooksConfig": {"disabled": ["bouncer"]}}',
  })
  const check = (name) => checkInstalledHook(AGENT_SETTINGS[name], { cwd: dir, env })?.join(' ')
  expect(check('codex')).toBeUndefined()
  expect((await run(['install', 'codex'])).stdout).toMatch(
    /not trusted; start codex, type \/hooks.*\nCodex cannot ask you/,
  )
  write('codex/config.toml', `[hooks.state."${env.CODEX_HOME}/hooks.json:pre_tool_use:0:0"]\ntrusted_hash = "sha256:0"`)
  expect(check('codex')).toMatch(/^fail .*changed since it was trusted/)
  await run(['install', 'gemini'])
  expect(check('gemini')).toMatch(/^fail .*hooksConfig.disabled/)
  const narrowed = { matcher: 'read_file', hooks: [{ command: 'bouncer pretooluse --agent gemini' }] }
  write('.gemini/settings.json', JSON.stringify({ hooks: { BeforeTool: [narrowed] } }))
  expect(check('gemini')).toMatch(/^warn .*only the tools that match "read_file"/)
  await run(['install', 'copilot'])
  expect(check('copilot')).toMatch(/^ok/)
  write('copilot/hooks/bouncer.json', read('copilot/hooks/bouncer.json').replace(process.execPath, "'/no such/node'"))
  expect(check('copilot')).toMatch(/^fail .*\/no such\/node is gone/)
})
