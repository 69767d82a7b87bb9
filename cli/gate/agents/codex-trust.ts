// Codex skips, without a word, a hook that the user has not trusted. It records trust in the user's config.toml, as
// hooks.state."<file>:pre_tool_use:<group>:<handler>".trusted_hash. Bouncer only reads it: trust is the user's to give.
import { createHash } from 'node:crypto'
import { realpathSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { parse } from 'smol-toml'
import { readText } from './json-file.ts'
import type { Folders, InstalledHook } from './settings.ts'

interface CodexConfig {
  features?: { hooks?: boolean }
  hooks?: { state?: Record<string, { enabled?: boolean; trusted_hash?: string }> }
}

const DEFAULT_TIMEOUT_SECONDS = 600
const HOW_TO_TRUST = 'start codex, type /hooks, and trust the PreToolUse hook that runs Bouncer'

export function findCodexObstacle(hook: InstalledHook, { user }: Folders): string | undefined {
  const configPath = join(user, 'config.toml')
  let config: CodexConfig
  try {
    config = parse(readText(configPath) ?? '')
  } catch (error) {
    // The rest of the message quotes the file, which may hold keys.
    return `cannot read ${configPath}: ${(error as Error).message.split('\n')[0]}`
  }
  if (config.features?.hooks === false) return `${configPath} sets features.hooks to false`
  // Codex resolves the links in $CODEX_HOME, but not those in its default folder.
  const state = [hook.path, join(realpathSync(dirname(hook.path)), basename(hook.path))]
    .map((path) => config.hooks?.state?.[[path, 'pre_tool_use', ...hook.position].join(':')])
    .find(Boolean)
  if (state?.enabled === false) return 'the hook is switched off; start codex, type /hooks, and switch it on'
  if (!state?.trusted_hash) return `the hook is not trusted; ${HOW_TO_TRUST}`
  return state.trusted_hash === hashHook(hook)
    ? undefined
    : `the hook has changed since it was trusted; ${HOW_TO_TRUST}`
}

/** Codex hashes this JSON, with its keys in alphabetical order. */
function hashHook({ handler, matcher }: InstalledHook): string {
  const { command, statusMessage, timeout = DEFAULT_TIMEOUT_SECONDS, type } = handler
  const hooks = [{ async: handler.async ?? false, command, statusMessage, timeout, type }]
  const identity = JSON.stringify({ event_name: 'pre_tool_use', hooks, matcher })
  return `sha256:${createHash('sha256').update(identity).digest('hex')}`
}
