// Hands the judge's part of a call to a second process, when the agent need not wait for the answer.
import { mkdirSync, openSync, unlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { logFolder } from '../datasets/logs/decisions.ts'
import { type Item, newItem } from '../stages/item/item.ts'
import { tryOrIgnore } from '../util/files.ts'

/** As much of an item as the judge stage needs. It is redacted. */
export type PackedItem = Pick<
  Item,
  'id' | 'state' | 'parts' | 'truncated' | 'lacks' | 'facts' | 'questions' | 'redacted'
>

export function packItem({ id, state, parts, truncated, lacks, facts, questions, redacted }: Item): PackedItem {
  return { id, state, parts, truncated, lacks, facts, questions, redacted }
}

export function unpackItem(packed: PackedItem): Item {
  return { ...newItem({ kind: 'record', place: packed.id, fields: {} }, 1), ...packed }
}

/** Starts this program again, detached, with `work` as its input. Gives whether it started. */
export async function handOver(home: string, work: object, command: 'pretooluse' | 'event'): Promise<boolean> {
  const { spawn } = await import('node:child_process')
  const started = tryOrIgnore(() =>
    spawn(process.execPath, [process.argv[1] as string, command, '--later'], {
      detached: true,
      windowsHide: true,
      // The agent waits for whoever holds the hook's output open.
      stdio: [openUnlinkedFile(logFolder(home), JSON.stringify(work)), 'ignore', 'ignore'],
    }).on('error', () => {}),
  )
  return started?.pid !== undefined
}

/** The file lasts while it is open. Setting up a pipe would take longer than starting the process. */
function openUnlinkedFile(folder: string, text: string): number {
  const path = join(folder, `${process.pid}.${Math.random()}.handover`)
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  writeFileSync(path, text, { mode: 0o600 })
  const file = openSync(path, 'r')
  unlinkSync(path)
  return file
}
