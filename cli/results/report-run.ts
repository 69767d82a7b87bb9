import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { readWhole } from '../../datasets/store/read-whole.ts'
import { findStoredRun } from '../../datasets/store/recording.ts'
import { Store } from '../../datasets/store/store.ts'
import { dataHome, projectRoot } from '../../policy/locate.ts'
import { readRunData } from '../../reports/html/data.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import { print, warn } from '../io.ts'
import { pricesOf } from '../running/settings.ts'
import type { ReportFlags } from './report.ts'

export async function runReport(name: string, flags: ReportFlags): Promise<void> {
  const store = new Store(dataHome(), warn)
  try {
    // The plotting library loads while DuckDB works.
    const [data, { renderPage: page }] = await Promise.all([
      readWhole(store, async (db) =>
        readRunData(db, await findStoredRun(db, name, { set: flags.set }), () => pricesOf(flags)),
      ),
      import('../../reports/html/page.ts'),
    ])
    const { run_id } = data.run
    const path = pathOf(flags.out, `${run_id}.html`)
    if (path === store.path) throw new Error(`cannot write ${path}: it is the store`)
    await writeWholeFile(path, [page(data)], 0o600)
    print(flags.json ? JSON.stringify({ run_id, out: path }) : escapeForTerminal(path))
  } finally {
    store.close()
  }
}

/** `out` is a file, or a folder to put one in. */
function pathOf(out: string | undefined, name: string): string {
  const isFolder = !out || /[\\/]$/.test(out) || (existsSync(out) && statSync(out).isDirectory())
  const path = resolve(isFolder ? join(out || join(projectRoot('.'), 'reports/out'), name) : out)
  const made = mkdirSync(dirname(path), { recursive: true })
  // A report quotes items, so it should not be committed by accident.
  if (made && !out) writeFileSync(join(dirname(path), '.gitignore'), '*\n')
  return path
}
