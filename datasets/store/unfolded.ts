// A fold takes longer than a short run does. So a run reads a few small journals as they are, beside the database.

import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Judgment } from '../../stages/item/judgment.ts'
import { tryOrIgnore } from '../../util/files.ts'
import type { RecordKind } from './journal.ts'

/** A run that finds more journals than this, or more bytes in them, folds them first. */
export const MOST_UNFOLDED = { journals: 12, bytes: 4 * 1024 * 1024 }

/** The records that a run needs from the journals, oldest run first. Some may be in the database too. */
export interface Unfolded {
  answer: { state: string; question: string; answer: object; paid_at: number }[]
  run_start: { run_id: string; job?: string; backend: string; model: string }[]
  judgment: (Judgment & { run_id: string })[]
}

export const NOTHING_UNFOLDED: Unfolded = { answer: [], run_start: [], judgment: [] }

/**
 * Gives undefined when the journals must be folded: they are too many, or they hold a label, whose effect only a fold
 * works out. Call it before opening the database, since a journal is removed only after its rows are there.
 */
export function readUnfolded(folder: string): Unfolded | undefined {
  const names = readdirSync(folder).filter((name) => name.endsWith('.jsonl'))
  if (names.length > MOST_UNFOLDED.journals) return undefined
  const unfolded: Unfolded = { answer: [], run_start: [], judgment: [] }
  let bytes = 0
  for (const name of names.sort()) {
    const path = join(folder, name)
    bytes += statSync(path, { throwIfNoEntry: false })?.size ?? 0
    const text = bytes > MOST_UNFOLDED.bytes ? undefined : tryOrIgnore(() => readFileSync(path, 'utf8'))
    if (text === undefined) return undefined
    // What follows the last line break is unfinished. A fold passes over that too, and over a damaged line.
    for (const line of text.split('\n').slice(0, -1)) {
      const record: Partial<Record<RecordKind, never>> = tryOrIgnore(() => JSON.parse(line)) ?? {}
      if (record.label) return undefined
      for (const kind of ['answer', 'run_start', 'judgment'] as const)
        if (record[kind]) unfolded[kind].push(record[kind])
    }
  }
  return unfolded
}
