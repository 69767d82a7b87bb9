// Finds, adds and removes Bouncer's hook in the text of an agent's settings. Each throws for a text that it cannot parse.
import {
  appendChild,
  findMember,
  getNodeValue,
  hasComments,
  type Node,
  parseObject,
  removeChild,
  replaceValue,
} from './json-file.ts'
import type { AgentSettings, InstalledHook } from './settings.ts'

const RUNS_GATE = /\bbouncer(?:\.cjs)?['"]?\s+pretooluse\b/

interface Handler extends Omit<InstalledHook, 'path'> {
  node: Node
}

export function formatNewFile({ newFile = {} }: AgentSettings): string {
  return `${JSON.stringify(newFile, null, 2)}\n`
}

/** Gives the first handler that runs the gate, whichever copy of Bouncer it names. */
export function findHook(text: string, agent: AgentSettings): Handler | undefined {
  const entries = findLists(text, agent).list?.children ?? []
  const handlers = entries.flatMap((entry, group) =>
    (agent.hasGroups ? (findMember(entry, 'hooks')?.children ?? []) : [entry]).map((node, index) => ({
      node,
      handler: getNodeValue(node),
      matcher: findMember(entry, 'matcher')?.value,
      position: [group, index],
    })),
  )
  const keys = Object.keys(agent.createCommands())
  return handlers.find(({ handler }) => keys.some((key) => RUNS_GATE.test(String(handler?.[key]))))
}

/** A hook that is there already keeps its place and its other keys, and gets this copy's command. */
export function addHook(text: string, agent: AgentSettings): string {
  const commands = agent.createCommands()
  const found = findHook(text, agent)
  if (found) {
    const [key, command] = Object.entries(commands).find(([name, value]) => found.handler[name] !== value) ?? []
    if (!key) return text
    const stale = findMember(found.node, key)
    return addHook(stale ? replaceValue(text, stale, command) : appendChild(text, found.node, command, key), agent)
  }
  const handler = { type: 'command', ...commands, ...agent.defaults }
  const entry = agent.hasGroups ? { hooks: [handler] } : handler
  const { root, hooks, list } = findLists(text, agent)
  if (list) return appendChild(text, list, entry)
  if (hooks) return appendChild(text, hooks, [entry], agent.event)
  return appendChild(text, root, { [agent.event]: [entry] }, 'hooks')
}

/** Removes every handler that runs the gate, with the lists and objects that held nothing else. */
export function removeHook(text: string, agent: AgentSettings): string {
  const found = findHook(text, agent)
  if (!found) return text
  let removed = found.node
  for (let parent = removed.parent; parent?.parent; parent = parent.parent) {
    const isGroup = agent.hasGroups && parent === found.node.parent?.parent?.parent
    const holdsOthers = parent.type !== 'property' && !isGroup && parent.children?.length !== 1
    const isFollowed = isGroup && parent.parent.children?.at(-1) !== parent
    if (holdsOthers || hasComments(text, parent) || (isFollowed && agent.trustsByPosition)) break
    // A group must keep its `hooks` for as long as it stays.
    const isGroupsList = agent.hasGroups && parent === found.node.parent?.parent
    if (!isGroupsList && parent.parent.type !== 'property') removed = parent
  }
  return removeHook(removeChild(text, removed), agent)
}

function findLists(text: string, agent: AgentSettings): { root: Node; hooks?: Node; list?: Node } {
  const root = parseObject(text, { allowsComments: agent.allowsComments ?? false })
  const hooks = findMember(root, 'hooks')
  if (hooks && hooks.type !== 'object') throw new Error('its "hooks" is not an object')
  const list = findMember(hooks, agent.event)
  if (list && list.type !== 'array') throw new Error(`its "hooks.${agent.event}" is not a list`)
  return { root, hooks, list }
}
