import { DuckDBInstance } from '@duckdb/node-api'

/**
 * An in-memory DuckDB that never downloads an extension. By default it is small and single-threaded, so that it
 * stays out of a run's way; what does not fit in memory spills to `temp_directory`.
 */
export function createEngine(settings: Record<string, string> = {}): Promise<DuckDBInstance> {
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
