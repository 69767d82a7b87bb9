import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import type { Setting } from '../../hook/policy.ts'
import { userPolicyPath } from '../../policy/locate.ts'

const NEW_POLICY = 'version: 1\nextends: default\nmode: observe\n'

type Editors = typeof import('../../hook/compile.ts')

/** Changes `$BOUNCER_POLICY`, else the user's policy, and gives its path. A broken file is refused, and left as it is. */
export async function editOwnPolicy(
  { home, env }: Setting,
  edit: (text: string, editors: Editors) => string,
): Promise<string> {
  const editors = await import('../../hook/compile.ts')
  const path = env.BOUNCER_POLICY || userPolicyPath(home)
  if (env.BOUNCER_POLICY || existsSync(path)) editors.loadPolicy({ path })
  else mkdirSync(home, { recursive: true, mode: 0o700 })
  const text = edit(existsSync(path) ? readFileSync(path, 'utf8') : NEW_POLICY, editors)
  editors.loadPolicy({ path, text })
  writeFileSync(path, text, { mode: 0o600 })
  return path
}
