import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { claudeWorkspace } from '../support/claude.ts'
import { ROOT, workspace } from '../support/workspace.ts'

// The sentinel is harmless, so that a gate which failed to stop it would cost nothing.
const POLICY = `version: 1
extends: default
gate:
  hard_rules:
    - { name: sentinel, because: It marks a failed test., instead: Leave it., when: { run: touch, operand: sentinel } }
`
const bash = (command) => ({ tool: 'Bash', input: { command } })

test('Claude Code installs the plugin, and the gate holds without permission prompts', async () => {
  const { claude, path, sql, run, config } = claudeWorkspace({ '.home/bouncer.yaml': POLICY })
  const ask = (prompt, calls) =>
    claude(['-p', prompt, '--output-format', 'json', '--dangerously-skip-permissions'], calls)
  const slash = (typed) => claude(['-p', typed, '--permission-mode', 'default']).heard
  const made = (name) => existsSync(path(`project/${name}`))

  for (const args of [
    ['validate', path('market')],
    ['validate', path('market/hook/plugin')],
    ['marketplace', 'add', path('market')],
    ['install', 'bouncer@bouncer'],
  ]) {
    expect(claude(['plugin', ...args])).toMatchObject({ code: 0 })
  }
  expect(slash('/bouncer:mode seatbelt')).toContain('The mode is seatbelt')

  const stopped = bash('cd . && touch sentinel')
  const first = ask('Go.', [stopped, bash('touch harmless')])
  expect([made('sentinel'), made('harmless')]).toEqual([false, true])
  expect(JSON.parse(first.stdout).permission_denials).toMatchObject([{ tool_input: stopped.input }])
  expect(first.heard).toMatch(/rule sentinel\). It marks a failed test. Safer: Leave it.*\/bouncer:allow \w{8}/)
  expect(await sql('SELECT command, emitted, rule, permission_mode AS mode FROM decisions ORDER BY ts')).toEqual([
    { command: stopped.input.command, emitted: 'deny', rule: 'sentinel', mode: 'bypassPermissions' },
    { command: 'touch harmless', emitted: null, rule: null, mode: 'bypassPermissions' },
  ])

  expect(slash('/bouncer:status')).toContain('1 denied')
  expect(slash('/bouncer:explain')).toContain('hard rule sentinel')
  // What the user types reaches Bouncer as text, and no shell runs it.
  expect(slash('/bouncer:explain --command touch sentinel; echo "$(touch typed)"')).toContain('hard rule sentinel')
  expect([made('sentinel'), made('typed')]).toEqual([false, false])

  const cli = `node ${path('market/hook/plugin/lib/bouncer.cjs')}`
  const own = ask('Go on.', [bash(`${cli} allow`), { tool: 'Skill', input: { skill: 'bouncer:allow' } }, stopped])
  expect([made('sentinel'), own.heard.includes('rule changes-the-gate')]).toEqual([false, true])

  expect(slash('/bouncer:allow')).toContain('Waived once')
  ask('Again.', [stopped])
  expect(made('sentinel')).toBe(true)
  expect(await sql('SELECT action, rule FROM waivers')).toEqual([{ action: 'once', rule: 'sentinel' }])

  const env = { CLAUDE_CONFIG_DIR: config }
  expect((await run(['replay', '--json'], { env })).json).toMatchObject({ items: 5, would_stop: { seatbelt: 4 } })
  expect((await run(['doctor', '--json'], { env })).json.checks).toContainEqual(
    expect.objectContaining({ name: 'plugin', result: 'ok' }),
  )
})

test('the committed plugin is what the source builds; if not, run npm run build:plugin', () => {
  const { dir } = workspace()
  execFileSync(process.execPath, ['esbuild.config.mjs', '--plugin', dir], { cwd: ROOT })
  for (const folder of ['lib', 'policy']) {
    const [built, committed] = [join(dir, folder), join(ROOT, 'hook/plugin', folder)]
    expect(readdirSync(committed)).toEqual(readdirSync(built))
    const same = (name) => readFileSync(join(built, name)).equals(readFileSync(join(committed, name)))
    expect(readdirSync(built).filter((name) => !same(name))).toEqual([])
  }
})
