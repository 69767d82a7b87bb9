import { closeSync, existsSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { digest } from '../../policy/fingerprint.ts'
import { isLogName } from '../gate/decisions.ts'
import { foldedOffsets, foldFile, forget } from './segments.ts'
import { literal } from './sql.ts'

/** How long a folded day stays on disk, for `status` and `explain`, which read it without DuckDB. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000

interface Day {
  /** With the time of its first line, since a file may be deleted and begun again. */
  name: string
  path: string
  from: number
  to: number
  expired: boolean
}

/** The days of the hooks' log that have lines to fold, or are due to go. */
export async function pendingDays(db: DuckDBConnection, folder: string): Promise<Day[]> {
  const offsets = await foldedOffsets(db)
  const days = (existsSync(folder) ? readdirSync(folder) : []).filter(isLogName).sort()
  return days.flatMap((day) => {
    const path = join(folder, day)
    const file = openSync(path, 'r')
    const { size, mtimeMs } = fstatSync(file)
    const head = Buffer.alloc(32)
    readSync(file, head)
    closeSync(file)
    const name = `${day}:${digest(head.toString())}`
    const from = offsets.get(name) ?? 0
    const expired = Date.now() - Math.max(mtimeMs, Date.parse(day.slice(0, 10))) > KEPT_MS
    return expired || size > from ? [{ name, path, from, to: size, expired }] : []
  })
}

export async function foldHooks(db: DuckDBConnection, folder: string, scratch: string, keep: boolean): Promise<void> {
  for (const day of await pendingDays(db, folder)) {
    await foldFile(db, day, scratch, insertion)
    if (!day.expired || keep) continue
    await rm(day.path)
    await forget(db, day.name)
  }
}

function insertion(file: string, bytes: number): string {
  return `
    INSERT INTO store.hook_line SELECT json FROM read_json_objects(
      ${literal(file)}, format = 'newline_delimited', maximum_object_size = ${bytes}, ignore_errors = true
    ) WHERE json_exists(json, '$.ts');`
}
