import { spawnSync } from 'node:child_process'
import { accessSync, constants, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readAttestation } from '../../datasets/logs/attestations.ts'
import { logFolder, recentDecisions } from '../../datasets/logs/decisions.ts'
import { openHookJudge } from '../../hook/backend.ts'
import { loadGatePolicy, resolveSetting, type Setting } from '../../hook/policy.ts'
import { isBackend } from '../../models/backend.ts'
import { BACKGROUND_TIMEOUT_MS } from '../../models/deadline.ts'
import { claudeFolder, projectRoot, userPolicyPath } from '../../policy/locate.ts'
import { redactor } from '../../policy/redaction.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { tryGit } from '../../util/git.ts'
import { formatLocalTime } from '../../util/terminal.ts'
import type { Context } from '../command.ts'
import { withStore } from '../running/store.ts'
import { checkInstalledHook, type Finding } from './agents/check.ts'
import { AGENT_SETTINGS } from './agents/settings.ts'

/** What the checks share. The judge's check sets `answering`, for the attestation's check. */
type Examined = Setting & { context: Context; answering?: { backend: string; model: string } }

/** A check that throws has failed, and one that gives nothing does not apply. */
const CHECKS: Record<string, (setting: Examined) => Finding | undefined | Promise<Finding>> = {
  async policy(setting) {
    const { path, mode, warnings, broken } = await loadGatePolicy(setting)
    if (warnings.length > 0) return [broken.length > 0 ? 'fail' : 'warn', warnings.join('; ')]
    return ['ok', `${path}, in ${mode} mode`]
  },

  log({ home }) {
    mkdirSync(logFolder(home), { recursive: true, mode: 0o700 })
    accessSync(logFolder(home), constants.W_OK)
    const [last] = recentDecisions(home)
    return last ? ['ok', `the last call was at ${formatLocalTime(last.ts)}`] : ['warn', 'no call has been logged yet']
  },

  store({ context }) {
    return withStore(context, async (store): Promise<Finding> => {
      await store.read((db) => db.run('FROM decisions LIMIT 1'), { copyIfHeld: true })
      return store.behind ? ['fail', `the newest rows cannot be added to ${store.path}`] : ['ok', store.path]
    })
  },

  plugin({ cwd, env }) {
    const own = join(projectRoot(cwd), '.claude')
    const files = [
      join(own, 'settings.local.json'),
      join(own, 'settings.json'),
      join(claudeFolder(env), 'settings.json'),
    ]
    const all = files.map((path) => ({ ...tryOrIgnore(() => JSON.parse(readFileSync(path, 'utf8'))), path }))
    const off = all.find((settings) => settings.disableAllHooks !== undefined)
    if (off?.disableAllHooks) return ['fail', `${off.path} sets disableAllHooks`]
    for (const { enabledPlugins, hooks, path } of all) {
      if (/bouncer.{0,20}pretooluse/.test(JSON.stringify(hooks ?? ''))) return ['ok', `a hook in ${path}`]
      const [, enabled] = Object.entries(enabledPlugins ?? {}).find(([name]) => name.startsWith('bouncer@')) ?? []
      if (enabled !== undefined) return enabled ? ['ok', `enabled in ${path}`] : ['warn', `disabled in ${path}`]
    }
    if (Object.values(AGENT_SETTINGS).some((agent) => checkInstalledHook(agent, { cwd, env }))) return undefined
    return ['warn', "not in any agent's settings; docs/gate.md says how to install it"]
  },

  ...Object.fromEntries(
    Object.values(AGENT_SETTINGS).map((agent) => [
      agent.name,
      ({ context }: Examined) => checkInstalledHook(agent, context),
    ]),
  ),

  /** Runs the hook as Claude Code does, with the `node` on the PATH, in a data folder of its own. */
  hook(setting) {
    const home = mkdtempSync(join(tmpdir(), 'bouncer-doctor-'))
    try {
      writeFileSync(userPolicyPath(home), 'version: 1\nextends: default\nmode: seatbelt\n')
      const input = JSON.stringify({ tool_name: 'Write', tool_input: { file_path: userPolicyPath(home) }, cwd: home })
      const env = { PATH: setting.env.PATH, SystemRoot: setting.env.SystemRoot, BOUNCER_HOME: home }
      const ran = spawnSync('node', [process.argv[1] as string, 'pretooluse'], { input, env, encoding: 'utf8' })
      if (ran.stdout?.includes('"deny"')) return ['ok', 'it stopped a trial call']
      return ['fail', `it did not stop a trial call: ${ran.error?.message ?? ran.stderr.trim()}`]
    } finally {
      rmSync(home, { recursive: true, force: true })
    }
  },

  async judge(setting) {
    const policy = await loadGatePolicy(setting)
    const backend = openHookJudge(
      { ...policy, timeoutMs: Math.max(policy.timeoutMs, BACKGROUND_TIMEOUT_MS) },
      setting.env,
    )
    if (backend.lack) return [backend.fault ? 'fail' : 'warn', `only rules apply, because ${backend.lack}`]
    if (!isBackend(backend)) return ['ok', backend.caveat as string]
    if (backend.caveat) return ['warn', backend.caveat]
    await backend.probe?.()
    const started = Date.now()
    const state = JSON.stringify({ tool: 'Bash', action: { kind: 'run_shell_command', command: 'true' } })
    const { questions } = policy.set
    const asked = backend.singly ? Object.entries(questions).map(([name, each]) => ({ [name]: each })) : [questions]
    const [reply] = await Promise.all(asked.map((each) => backend.ask({ state, questions: each })))
    const took = Date.now() - started
    const model = reply?.model ?? backend.model
    setting.answering = { backend: backend.name, model }
    return [
      took > policy.timeoutMs ? 'warn' : 'ok',
      `${model} answered in ${took} ms; timeout_ms is ${policy.timeoutMs}`,
    ]
  },

  /** Jev is the reference, so it needs no attestation. */
  async attestation(setting) {
    const { answering, home } = setting
    if (!answering || answering.backend === 'jev')
      return ['ok', answering ? 'Jev needs none' : 'no judge answered, so none is checked']
    const { backend, model } = answering
    const { fingerprints } = await loadGatePolicy(setting)
    const found = readAttestation(home, 'gate', backend)
    const renew = `run: bouncer calibrate --gate ${backend}`
    if (!found)
      return ['warn', `${backend} has not been admitted, which tests that it is safe as the gate's judge; ${renew}`]
    if (found.questions_fingerprint !== fingerprints.questions)
      return ['fail', `the questions have changed since ${backend} was admitted; ${renew}`]
    if (!found.models.includes(model))
      return ['fail', `${found.models.join(', ')} was admitted, but ${model} answers; ${renew}`]
    return ['ok', `${model} was admitted against ${found.reference.backend} on ${found.ts.slice(0, 10)}`]
  },

  git({ cwd }) {
    const version = /\d+\.\d+/.exec(tryGit(['--version'], { cwd, timeoutMs: BACKGROUND_TIMEOUT_MS }) ?? '')?.[0]
    if (version && version.localeCompare('2.38', 'en', { numeric: true }) >= 0) return ['ok', version]
    return ['warn', 'without git 2.38 or later, deleting a merged branch is stopped like any other']
  },
}

export async function runDoctorChecks(
  context: Context,
): Promise<{ name: string; result: Finding[0]; detail: string }[]> {
  const setting = { ...resolveSetting(context.cwd, context.env), context }
  const results = []
  for (const [name, check] of Object.entries(CHECKS)) {
    const finding = await Promise.resolve(setting)
      .then(check)
      .catch((error: Error): Finding => ['fail', redactor()(error.message)])
    if (finding) results.push({ name, result: finding[0], detail: finding[1] })
  }
  return results
}
