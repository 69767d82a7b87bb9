// Where each agent keeps its hooks, and what Bouncer's looks like there.
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { CODEX } from '../../../hook/agents/codex/index.ts'
import { COPILOT } from '../../../hook/agents/copilot/index.ts'
import { GEMINI } from '../../../hook/agents/gemini/index.ts'
import type { Agent } from '../../../hook/types.ts'
import { builtPath, projectRoot } from '../../../policy/locate.ts'
import type { Fields } from '../../../util/fields.ts'
import { tryOrIgnore } from '../../../util/files.ts'
import { quoteForPowerShell, quoteForShell } from '../../../util/shell-quote.ts'
import { findCodexObstacle } from './codex-trust.ts'
import { getNodeValue, parseObject, readText } from './json-file.ts'

export interface Folders {
  /** The agent's own folder for this user. */
  user: string
  project: string
}

/** Bouncer's hook as it stands in a settings file. */
export interface InstalledHook {
  path: string
  handler: Fields
  matcher?: unknown
  /** The index of its group, and its index in that group. */
  position: number[]
}

export interface AgentSettings {
  name: string
  title: string
  adapter: Agent
  findUserFolder(env: NodeJS.ProcessEnv): string
  /** The hooks' file, from the user's folder and from the project's root. */
  files: Folders
  /** What a new file starts with. */
  newFile?: Fields
  allowsComments?: boolean
  /** The key under `hooks`. */
  event: string
  /** Whether the event lists groups, each with `hooks` of its own, and not the handlers themselves. */
  hasGroups?: boolean
  /** The agent trusts a hook by its position, so removing one must not move another. */
  trustsByPosition?: boolean
  /** The keys of a handler that say what it runs. */
  createCommands(): Record<string, string>
  /** A handler's other keys. */
  defaults: Fields
  /** Says why the agent would not run the hook, and what to do about it. */
  findObstacle(hook: InstalledHook, folders: Folders): string | undefined
}

/** An agent runs the call when its hook times out, so this is more than the longest `timeout_ms`. */
const TIMEOUT_SECONDS = 60

/** Both paths are absolute, since an agent's PATH may have another Node.js, or none. */
function formatCommand(agent: string, shell = process.platform === 'win32' ? 'powershell' : 'sh'): string {
  const paths = [process.execPath, builtPath('../bin/bouncer.cjs')]
  const words = shell === 'sh' ? paths.map(quoteForShell) : ['&', ...paths.map(quoteForPowerShell)]
  return `${words.join(' ')} pretooluse --agent ${agent}`
}

const CODEX_SETTINGS: AgentSettings = {
  name: 'codex',
  title: 'Codex',
  adapter: CODEX,
  findUserFolder: (env) => env.CODEX_HOME || join(homedir(), '.codex'),
  files: { user: 'hooks.json', project: '.codex/hooks.json' },
  event: 'PreToolUse',
  hasGroups: true,
  trustsByPosition: true,
  createCommands: () => ({ command: formatCommand('codex') }),
  defaults: { timeout: TIMEOUT_SECONDS },
  findObstacle: findCodexObstacle,
}

const GEMINI_SETTINGS: AgentSettings = {
  name: 'gemini',
  title: 'Gemini CLI',
  adapter: GEMINI,
  findUserFolder: (env) => join(env.GEMINI_CLI_HOME || homedir(), '.gemini'),
  files: { user: 'settings.json', project: '.gemini/settings.json' },
  allowsComments: true,
  event: 'BeforeTool',
  hasGroups: true,
  createCommands: () => ({ command: formatCommand('gemini') }),
  defaults: { name: 'bouncer', timeout: TIMEOUT_SECONDS * 1000 },
  findObstacle({ handler }, { user, project }) {
    const paths = [join(project, this.files.project), join(user, this.files.user)]
    const configs = paths.map((path) => ({ path, ...(readSettings(path).hooksConfig as Fields) }) as Fields)
    const deciding = configs.find(({ enabled }) => enabled !== undefined)
    if (deciding?.enabled === false) return `${deciding.path} sets hooksConfig.enabled to false`
    const listing = configs.find(({ disabled }) => [disabled].flat().includes(handler.name ?? handler.command))
    return listing && `${listing.path} lists the hook in hooksConfig.disabled`
  },
}

const COPILOT_SETTINGS: AgentSettings = {
  name: 'copilot',
  title: 'Copilot CLI',
  adapter: COPILOT,
  findUserFolder: (env) => env.COPILOT_HOME || join(homedir(), '.copilot'),
  files: { user: 'hooks/bouncer.json', project: '.github/hooks/bouncer.json' },
  newFile: { version: 1 },
  event: 'preToolUse',
  // Copilot denies a call when its hook fails, as it would for every call once Bouncer or Node.js had moved.
  createCommands: () => ({
    bash: `${formatCommand('copilot', 'sh')} || true`,
    powershell: `try { ${formatCommand('copilot', 'powershell')} } catch {}; exit 0`,
  }),
  defaults: { timeoutSec: TIMEOUT_SECONDS },
  findObstacle(hook, { user, project }) {
    const own = ['settings.local.json', 'settings.json'].map((name) => join(project, '.github/copilot', name))
    const paths = [hook.path, ...own, join(user, 'settings.json'), join(user, 'config.json')]
    const path = paths.find((each) => readSettings(each).disableAllHooks === true)
    return path && `${path} sets disableAllHooks`
  },
}

export const AGENT_SETTINGS = { codex: CODEX_SETTINGS, gemini: GEMINI_SETTINGS, copilot: COPILOT_SETTINGS }

/** Where a command runs. */
export interface Whereabouts {
  cwd: string
  env: NodeJS.ProcessEnv
}

export function findFolders(agent: AgentSettings, { cwd, env }: Whereabouts): Folders {
  return { user: resolve(cwd, agent.findUserFolder(env)), project: projectRoot(cwd) }
}

function readSettings(path: string): Fields {
  return tryOrIgnore(() => getNodeValue(parseObject(readText(path) ?? '{}'))) ?? {}
}
