import { closeSync, existsSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { quickHash } from '../../util/fingerprint.ts'
import { isLogName } from '../logs/day-log.ts'
import { foldFiles, type Range, readFoldedOffsets, removeFolded, type SaveLines } from './segments.ts'
import { filePathSql } from './sql.ts'

/** How long a folded day stays on disk, for `status` and `explain`, which read it without DuckDB. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000

/** A day's name ends in a hash of its file's start, since a file may be deleted and begun again. */
interface Day extends Range {
  expired: boolean
}

/** Lists the hooks' daily log files that have lines to fold, or are old enough to delete. */
export async function listPendingDays(db: DuckDBConnection, folders: string[]): Promise<Day[]> {
  const offsets = await readFoldedOffsets(db)
  const paths = folders.flatMap((folder) =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter(isLogName)
      .sort()
      .map((day) => join(folder, day)),
  )
  return paths.flatMap((path) => {
    const day = basename(path)
    const file = openSync(path, 'r')
    const { size, mtimeMs } = fstatSync(file)
    const head = Buffer.alloc(32)
    readSync(file, head)
    closeSync(file)
    // The gate's log came first, and its days have no prefix.
    const prefix = dirname(path) === folders[0] ? '' : `${basename(dirname(path))}/`
    const name = `${prefix}${day}:${quickHash(head.toString())}`
    const from = offsets.get(name) ?? 0
    const expired = Date.now() - Math.max(mtimeMs, Date.parse(day.slice(0, 10))) > KEPT_MS
    return expired || size > from ? [{ name, path, from, to: size, expired }] : []
  })
}

/** Copies the hooks' new log lines into the store. Deletes expired days, unless `keep` is set. */
export async function foldHooks(
  db: DuckDBConnection,
  folders: string[],
  { scratch, keep }: { scratch: string; keep: boolean },
): Promise<void> {
  const days = await listPendingDays(db, folders)
  await foldFiles(db, days, scratch, buildInsertSql)
  await removeFolded(db, keep ? [] : days.filter(({ expired }) => expired))
}

async function buildInsertSql(segment: Buffer, save: SaveLines): Promise<string> {
  return `
    INSERT INTO store.hook_line SELECT json FROM read_json_objects(
      ${filePathSql(await save(segment))}, format = 'newline_delimited', maximum_object_size = ${segment.length}, ignore_errors = true
    ) WHERE json_exists(json, '$.ts');`
}
