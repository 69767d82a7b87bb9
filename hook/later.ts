import { mkdirSync, openSync, unlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Decision, logFolder, type Origin } from '../datasets/logs/decisions.ts'
import { type Item, newItem } from '../stages/item/item.ts'
import { tryOrIgnore } from '../util/files.ts'

/** An item as it reaches the judge. */
export type Built = Pick<Item, 'id' | 'state' | 'parts' | 'truncated' | 'lacks' | 'facts' | 'questions' | 'redacted'>

export function builtPart({ id, state, parts, truncated, lacks, facts, questions, redacted }: Item): Built {
  return { id, state, parts, truncated, lacks, facts, questions, redacted }
}

export const resumed = (built: Built): Item => ({
  ...newItem({ kind: 'record', place: built.id, fields: {} }, 1),
  ...built,
})

/** What a second process needs to finish a call at the judge stage. All but `cwd` is redacted, and that is never logged. */
export interface Handover {
  /** Decides the policy. */
  cwd: string
  origin: Origin
  item: Built
  /** What the log says of the call as the agent met it. */
  met: Pick<Decision, 'ts' | 'mode' | 'hard_rule_waived'>
  waitedMs: number
}

/** Starts this program again, detached, and gives whether it has been handed the work. */
export async function handOver(home: string, handover: object, command: 'pretooluse' | 'event'): Promise<boolean> {
  const { spawn } = await import('node:child_process')
  const started = tryOrIgnore(() =>
    spawn(process.execPath, [process.argv[1] as string, command, '--later'], {
      detached: true,
      windowsHide: true,
      // Claude Code waits for whoever holds the hook's output open.
      stdio: [namelessFile(logFolder(home), JSON.stringify(handover)), 'ignore', 'ignore'],
    }).on('error', () => {}),
  )
  return started?.pid !== undefined
}

/** A file that lasts while it is open. Setting up a pipe would take longer than starting the process. */
function namelessFile(folder: string, text: string): number {
  const path = join(folder, `${process.pid}.${Math.random()}.handover`)
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  writeFileSync(path, text, { mode: 0o600 })
  const file = openSync(path, 'r')
  unlinkSync(path)
  return file
}
