import { DuckDBInstance } from '@duckdb/node-api'

/**
 * An in-memory DuckDB that never downloads an extension. By default it is small and single-threaded, so that it
 * stays out of a run's way; what does not fit in memory spills to `temp_directory`.
 */
export function createEngine(settings: Record<string, string> = {}): Promise<DuckDBInstance> {
  return DuckDBInstance.create(':memory:', {
    memory_limit: '128MB',
    threads: '1',
    autoinstall_known_extensions: 'false',
    ...settings,
  })
}
