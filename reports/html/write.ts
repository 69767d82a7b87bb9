import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { readWhole } from '../../datasets/store/read-whole.ts'
import { findStoredRun } from '../../datasets/store/recording.ts'
import type { Store } from '../../datasets/store/store.ts'
import { projectRoot } from '../../policy/locate.ts'
import type { Price } from '../../policy/types.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import { readRunData } from './data.ts'

export interface PageOptions {
  /** Picks the last run of this set. */
  set?: string
  /** A file, or a folder to put one in. */
  out?: string
  loadPrices(): Record<string, Price>
}

/** Writes the page of a stored run, which is named by its id, the start of its id or "last". */
export async function writeRunPage(
  store: Store,
  name: string,
  { set, out, loadPrices }: PageOptions,
): Promise<{ run_id: string; out: string }> {
  // The plotting library loads while DuckDB works.
  const [data, { renderPage }] = await Promise.all([
    readWhole(store, async (db) => readRunData(db, await findStoredRun(db, name, { set }), loadPrices)),
    import('./page.ts'),
  ])
  const { run_id } = data.run
  const path = preparePath(out, `${run_id}.html`)
  if (path === store.path) throw new Error(`cannot write ${path}: it is the store`)
  await writeWholeFile(path, [renderPage(data)], 0o600)
  return { run_id, out: path }
}

/** Gives the page's path, and makes its folder. */
function preparePath(out: string | undefined, name: string): string {
  const isFolder = !out || /[\\/]$/.test(out) || (existsSync(out) && statSync(out).isDirectory())
  const path = resolve(isFolder ? join(out || join(projectRoot('.'), 'reports/out'), name) : out)
  const made = mkdirSync(dirname(path), { recursive: true })
  // A report quotes items, so it should not be committed by accident.
  if (made && !out) writeFileSync(join(dirname(path), '.gitignore'), '*\n')
  return path
}
