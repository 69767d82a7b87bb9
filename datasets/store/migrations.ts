import type { DuckDBConnection } from '@duckdb/node-api'
import { builtPath } from '../../policy/locate.ts'
import { updateCorrections } from './corrections.ts'
import { assignMissingJobs } from './jobs.ts'
import { CORE } from './migrations/001-core.ts'
import { HOOKS } from './migrations/002-hooks.ts'
import { WORTH } from './migrations/003-worth.ts'
import { CASCADE } from './migrations/004-cascade.ts'
import { SCALE } from './migrations/005-scale.ts'
import { CHECKS } from './migrations/006-checks.ts'
import { LEDGER } from './migrations/007-ledger.ts'
import { JOBS } from './migrations/008-jobs.ts'
import { LEARNING } from './migrations/009-learning.ts'
import { COSTS } from './migrations/010-costs.ts'
import { LATEST } from './migrations/011-latest.ts'
import { EMPTY } from './migrations/012-empty.ts'
import { CORRECTIONS } from './migrations/013-corrections.ts'
import { AGENTS } from './migrations/014-agents.ts'
import { LABEL_KEYS } from './migrations/015-label-key.ts'
import { FOLD_STATE } from './migrations/016-fold-state.ts'

/** Append only: a released migration is never edited, since stores out there have already run it. */
const MIGRATIONS: Record<string, string> = {
  '001-core': CORE,
  '002-hooks': HOOKS,
  '003-worth': WORTH,
  '004-cascade': CASCADE,
  '005-scale': SCALE,
  '006-checks': CHECKS,
  '007-ledger': LEDGER,
  '008-jobs': JOBS,
  '009-learning': LEARNING,
  '010-costs': COSTS,
  '011-latest': LATEST,
  '012-empty': EMPTY,
  '013-corrections': CORRECTIONS,
  '014-agents': AGENTS,
  '015-label-key': LABEL_KEYS,
  '016-fold-state': FOLD_STATE,
}

/** A database with every migration and no rows, which the build makes. A new store starts as a copy of it. */
export const EMPTY_STORE = builtPath('empty.duckdb')

export class NewerStoreError extends Error {}

/** The migrations that the attached store has yet to run. Throws for a store that a later release has changed. */
export async function listPendingMigrations(db: DuckDBConnection): Promise<string[]> {
  const applied = (await db.runAndReadAll('SELECT name FROM store.migration')).getRows().flat() as string[]
  const unknown = applied.filter((name) => !Object.hasOwn(MIGRATIONS, name))
  if (unknown.length > 0) {
    throw new NewerStoreError(`the store was written by a newer Bouncer (${unknown.join(', ')}); upgrade to open it`)
  }
  return Object.keys(MIGRATIONS).filter((name) => !applied.includes(name))
}

export async function initialise(db: DuckDBConnection, scratch: string): Promise<void> {
  await db.run('CREATE SCHEMA store; CREATE TABLE store.migration (name VARCHAR, applied_at TIMESTAMP)')
  await migrate(db, scratch)
}

export async function migrate(db: DuckDBConnection, scratch: string): Promise<void> {
  const pending = await listPendingMigrations(db)
  for (const name of pending) {
    await db.run(`BEGIN; ${MIGRATIONS[name]}`)
    if (name === '008-jobs') await assignMissingJobs(db)
    if (name === pending.at(-1)) await updateCorrections(db, scratch)
    await db.run('INSERT INTO store.migration VALUES ($1, $2)', [name, new Date().toISOString()])
    await db.run('COMMIT')
  }
}
