// The YAML parser and the schema. It is a bundle of its own, which the hook loads only when a policy has changed.
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { replaceFile, tolerant } from '../datasets/gate/files.ts'
import { digest, policyFingerprints } from '../policy/fingerprint.ts'
import { chooseSet, loadPolicy } from '../policy/load.ts'
import type { GatePolicy, Setting } from './policy.ts'

export { withMode } from '../policy/edit.ts'
export { loadPolicy }

export function compileGatePolicy({ home, env, cwd }: Setting): Omit<GatePolicy, 'version'> {
  const kept = (path: string): string => join(home, 'last-good', `${digest(resolve(path))}.yaml`)
  const lastGood = {
    keep: (path: string, text: string) => tolerant(() => replaceFile(kept(path), text)),
    recall: (path: string) => tolerant(() => readFileSync(kept(path), 'utf8')),
  }
  const policy = loadPolicy({ home, env, cwd, lastGood })
  const set = chooseSet(policy, 'gate') as GatePolicy['set']
  const { sets: _, text: __, ...settings } = policy
  // The edit that broke a file may have been meant to take approvals away.
  const mode = policy.mode === 'full' && policy.broken.length > 0 ? 'guard' : policy.mode
  return { ...settings, mode, set, fingerprints: policyFingerprints(policy, set) }
}
