// The YAML parser and the schema. It is a bundle of its own, which the hook loads only when a policy has changed.
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { policyFingerprints } from '../policy/fingerprint.ts'
import type { Hooks } from '../policy/hooks.ts'
import { chooseSet, loadPolicy, readPolicyFile } from '../policy/load.ts'
import { isFile, stopPolicyPaths } from '../policy/locate.ts'
import { MOMENTS, type Moment, prepareCheckSet, prepareMomentSets } from '../policy/supervision.ts'
import { isTrusted } from '../policy/trust.ts'
import type { Policy } from '../policy/types.ts'
import { replaceFile, tryOrIgnore } from '../util/files.ts'
import { quickHash } from '../util/fingerprint.ts'
import type { GatePolicy, Setting, StopPolicy } from './policy.ts'

export { setHookMode, setPolicyMode } from '../policy/edit.ts'
export { loadPolicy }

export function compileGatePolicy(setting: Setting): Omit<GatePolicy, 'version'> {
  const { home, env, cwd } = setting
  const lastGoodPath = (path: string): string => join(home, 'last-good', `${quickHash(resolve(path))}.yaml`)
  const lastGood = {
    keep: (path: string, text: string) => tryOrIgnore(() => replaceFile(lastGoodPath(path), text)),
    recall: (path: string) => tryOrIgnore(() => readFileSync(lastGoodPath(path), 'utf8')),
  }
  const policy = loadPolicy({ home, env, cwd, lastGood, guarded: true })
  const set = chooseSet(policy, 'gate') as GatePolicy['set']
  const { sets: _, text: __, ...settings } = policy
  // The edit that broke a file may have been meant to take approvals away.
  const mode = policy.mode === 'full' && policy.broken.length > 0 ? 'guard' : policy.mode
  const stop = loadStopPolicy(policy, setting)
  const intent = policy.hooks.intent === 'full' && policy.broken.length > 0 ? 'guard' : policy.hooks.intent
  const hooks: Hooks = { ...policy.hooks, intent, stops: stop ? 'log' : 'off' }
  const sets = [
    ...(hooks.supervision === 'off' ? [] : (Object.keys(MOMENTS) as Moment[])).flatMap((moment) =>
      prepareMomentSets(policy, moment),
    ),
    ...(intent === 'off' ? [] : prepareMomentSets(policy, 'intent')),
    ...(hooks.verify === 'off' ? [] : [prepareCheckSet(policy, 'verify')]),
    ...(hooks.skills === 'off' ? [] : [prepareCheckSet(policy, 'route')]),
  ]
  const checkSets = Object.fromEntries(sets.map((each) => [each.name, each]))
  return { ...settings, mode, hooks, set, checkSets, stop, fingerprints: policyFingerprints(policy, set) }
}

/** A file of its own turns the Stop hook on, as in the original Bouncer. What is wrong with one goes into `warnings`. */
function loadStopPolicy(main: Policy, { home, cwd, env }: Setting): StopPolicy | undefined {
  const [named, repos, own] = stopPolicyPaths(home, cwd, env)
  const toStopPolicy = (policy: Policy, timeoutMs = main.checks.timeoutMs): StopPolicy => {
    const { backend, model, path } = policy
    const chosen = chooseSet(policy, 'stop')
    const set = { ...chosen, redact: [...(main.sets.stop?.redact ?? []), ...chosen.redact] }
    return { backend, model, path, timeoutMs, set, fingerprints: policyFingerprints(policy, set) }
  }
  for (const path of [named || [], [repos, own].filter(isFile)].flat()) {
    try {
      const { text, settings } = readPolicyFile(path)
      if (path === named || path === own || isTrusted(home, path, text))
        return toStopPolicy(loadPolicy({ path, text }), settings.timeout_ms)
      main.warnings.push(`${path} is not trusted, so it is ignored. "bouncer trust" accepts it`)
    } catch (error) {
      main.warnings.push(`ignoring a broken policy for stops: ${(error as Error).message}`)
    }
  }
  return main.hooks.stops === 'off' ? undefined : toStopPolicy(main)
}
