import type { WatchedRun } from '../engine/session.ts'
import { dataHome } from '../policy/locate.ts'
import { escapeForTerminal } from '../util/terminal-escape.ts'
import type { Context, Surroundings } from './command.ts'

/** Attends to a run while it lasts. Gives the function to call when it ends. */
export type WatchRun = (run: WatchedRun, stderr: NodeJS.WriteStream) => () => void

const CLEAR_LINE = '\r\x1b[K'

/** Gives a command's context, and the list to which the id of each of its runs is added. */
export function createContext(surroundings: Surroundings, watchRun?: WatchRun): { context: Context; runIds: string[] } {
  const { stderr, env } = surroundings
  const runIds: string[] = []

  // On a terminal the line replaces the progress bar, which then redraws itself.
  function say(message: string): void {
    stderr.write(`${stderr.isTTY ? CLEAR_LINE : ''}${escapeForTerminal(message)}\n`)
  }

  function watch(run: WatchedRun): () => void {
    if (!runIds.includes(run.id)) runIds.push(run.id)
    return watchRun?.(run, stderr) ?? (() => {})
  }

  const warn = (message: string): void => say(`warning: ${message}`)
  return { context: { ...surroundings, home: dataHome(env), say, warn, watch }, runIds }
}
