import type { Store } from '../../datasets/store/store.ts'
import type { Context } from '../command.ts'

/** Lends the store to a command that judges nothing. The engine and DuckDB are loaded only now. */
export async function withStore<T>(context: Context, use: (store: Store) => Promise<T>): Promise<T> {
  const { withSession } = await import('../../engine/session.ts')
  return withSession(context, (session) => use(session.store))
}
