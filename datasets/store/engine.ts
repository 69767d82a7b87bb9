import { DuckDBInstance, quotedString } from '@duckdb/node-api'

let spare: Promise<DuckDBInstance> | undefined

/** Starting an engine takes 40 ms on another thread. This starts one that a later `createEngine` can take. */
export function startSpareEngine(): void {
  spare ??= startEngine({})
  // A failure is reported to whoever takes it.
  spare.catch(() => {})
}

/**
 * An in-memory DuckDB that never downloads an extension. By default it is small and single-threaded, so that it
 * stays out of a run's way; what does not fit in memory spills to `temp_directory`.
 */
export async function createEngine(settings: Record<string, string> = {}): Promise<DuckDBInstance> {
  const { temp_directory, ...others } = settings
  if (!spare || !temp_directory || Object.keys(others).length > 0) return startEngine(settings)
  const taken = spare
  spare = undefined
  const engine = await taken
  const db = await engine.connect()
  await db.run(`SET GLOBAL temp_directory = ${quotedString(temp_directory)}`)
  db.closeSync()
  return engine
}

function startEngine(settings: Record<string, string>): Promise<DuckDBInstance> {
  return DuckDBInstance.create(':memory:', {
    memory_limit: '128MB',
    threads: '1',
    // Freed memory goes back to the system at once, and not after hundreds of megabytes.
    allocator_flush_threshold: '1MB',
    allocator_bulk_deallocation_flush_threshold: '1MB',
    autoinstall_known_extensions: 'false',
    ...settings,
  })
}
