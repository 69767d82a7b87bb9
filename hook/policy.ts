import { readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Gate } from '../policy/gate/types.ts'
import {
  dataHome,
  repoPolicyPath,
  shippedPath,
  stopPolicyPaths,
  trustFolder,
  userPolicyPath,
} from '../policy/locate.ts'
import type { Policy, QuestionSet } from '../policy/types.ts'
import { replaceFile, tryOrIgnore } from '../util/files.ts'
import { quickHash } from '../util/fingerprint.ts'

/** Where the gate runs. `cwd` decides which repository's policy applies. */
export interface Setting {
  home: string
  env: NodeJS.ProcessEnv
  cwd: string
}

/** As much of a policy as the hooks need. */
export interface GatePolicy extends Omit<Policy, 'sets' | 'text'> {
  set: QuestionSet & { gate: Gate }
  fingerprints: { file: string; questions: string }
  /** The sets of the other hooks, while any is on. */
  checkSets: Record<string, QuestionSet>
  /** While stops are watched. A policy file of their own may name another judge. */
  stop?: StopPolicy
  /** Changes whenever a file that it could have come from does. */
  version: string
}

export interface StopPolicy extends Pick<GatePolicy, 'backend' | 'model' | 'timeoutMs' | 'fingerprints' | 'path'> {
  set: QuestionSet
}

/** An agent that has left the project's folder is still under the project's policy. */
export function resolveSetting(given?: unknown, env = process.env, project = env.CLAUDE_PROJECT_DIR): Setting {
  const cwd = typeof given === 'string' && given !== '' ? given : process.cwd()
  return { home: dataHome(env), env, cwd: project && project !== cwd && !repoPolicyPath(cwd) ? project : cwd }
}

/** The policy in force, compiled only if one of its files has changed. A broken file never makes it throw. */
export async function loadGatePolicy(setting: Setting): Promise<GatePolicy> {
  const { home, env, cwd } = setting
  const sources = [
    ...[env.BOUNCER_POLICY, repoPolicyPath(cwd)].map((path) => path && resolve(path)),
    ...[userPolicyPath(home), trustFolder(home), ...['default', 'shell', 'effects'].map(shippedPath)],
    ...stopPolicyPaths(home, cwd, env),
    join(import.meta.dirname, 'compile.cjs'),
  ]
  // Taken before the files are read, so that an edit in between is seen next time.
  const version = sources.map(readFileStamp).join()
  const file = join(home, 'cache', `policy-${quickHash(sources.join('\0'))}.json`)
  const caching = ['', '0'].includes(env.BOUNCER_NO_CACHE ?? '')
  // Node 20 reads a file as UTF-8 in small pieces, and as bytes in one call.
  const cached = caching ? tryOrIgnore(() => JSON.parse(readFileSync(file).toString())) : undefined
  if (cached?.version === version) return cached

  const policy = { ...(await import('./compile.ts')).compileGatePolicy(setting), version }
  if (caching) tryOrIgnore(() => replaceFile(file, JSON.stringify(policy)))
  return policy
}

function readFileStamp(path: string | undefined): string {
  const stats = path && tryOrIgnore(() => statSync(path, { throwIfNoEntry: false }))
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : ''
}
