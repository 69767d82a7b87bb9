import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Store } from '../../datasets/store/store.ts'
import type { Context } from '../command.ts'

/** Lends the store to a command that judges nothing. The engine and DuckDB are loaded only now. */
export async function withStore<T>(context: Context, use: (store: Store) => Promise<T>): Promise<T> {
  const { withSession } = await import('../../engine/session.ts')
  return withSession(context, (session) => use(session.store))
}

/** Starts DuckDB for a run that will read the store, so that it gets ready while the rest of the command loads. */
export async function startStoreEarly({ home }: Context): Promise<void> {
  if (existsSync(join(home, 'bouncer.duckdb'))) (await import('../../datasets/store/engine.ts')).startSpareEngine()
}
