import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { tryOrIgnore } from '../../../util/files.ts'
import { findHook } from './hook-entry.ts'
import { readText } from './json-file.ts'
import { type AgentSettings, type Folders, findFolders, type Whereabouts } from './settings.ts'

export type Finding = [result: 'ok' | 'warn' | 'fail', detail: string]

/** Whether the agent would run the gate here. One working hook is enough. Gives nothing if none is installed. */
export function checkInstalledHook(agent: AgentSettings, whereabouts: Whereabouts): Finding | undefined {
  const folders = findFolders(agent, whereabouts)
  const findings = (['user', 'project'] as const).map((level) =>
    checkFile(agent, join(folders[level], agent.files[level]), folders),
  )
  return findings.find((finding) => finding?.[0] === 'ok') ?? findings.find(Boolean)
}

function checkFile(agent: AgentSettings, path: string, folders: Folders): Finding | undefined {
  const text = tryOrIgnore(() => readText(path))
  if (!text?.includes('pretooluse')) return undefined
  try {
    const hook = findHook(text, agent)
    if (!hook) return undefined
    const fault = findCommandFault(agent, hook.handler) ?? agent.findObstacle({ ...hook, path }, folders)
    if (fault) return ['fail', `${path}: ${fault}`]
    const matcher = hook.matcher ?? hook.handler.matcher ?? ''
    if (['', '*', '.*'].includes(matcher as string)) return ['ok', `a hook in ${path}`]
    return ['warn', `${path}: the hook sees only the tools that match ${JSON.stringify(matcher)}; remove its "matcher"`]
  } catch (error) {
    return ['fail', `${path}: ${(error as Error).message}`]
  }
}

/** The command is read and not run, since a cloned repository may have written it. */
function findCommandFault({ name }: AgentSettings, handler: Record<string, unknown>): string | undefined {
  const command = String(handler.command ?? handler.bash ?? handler.powershell)
  const words = (command.match(/(?:'[^']*'|\\'|[^\s'])+/g) ?? []).map((word) => word.replace(/\\(')|'/g, '$1'))
  const missing = words.find(
    (word) => /^(?:\/|\w:\\).*(?:node|node\.exe|bouncer|bouncer\.cjs)$/.test(word) && !existsSync(word),
  )
  const remedy = `run "bouncer install ${name}" again`
  if (missing) return `${missing} is gone; ${remedy}`
  return new RegExp(`--agent[ =]${name}\\b`).test(command) ? undefined : `the hook lacks --agent ${name}; ${remedy}`
}
