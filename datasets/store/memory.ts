import { totalmem } from 'node:os'

const GROWTH = 3

/** As DuckDB's own default does, this leaves a fifth of the machine's or the container's memory to everything else. */
export function findLargestLimitMb(): number {
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY)
  return Math.floor((0.8 * bytes) / 1e6)
}

/**
 * Tries with a small `memory_limit`, and again with a larger one each time that DuckDB runs out. A small limit keeps the
 * usual job small. But DuckDB works on 2,048 rows at a time and cannot spill those, so no one limit suits every run.
 */
export async function withEnoughMemory<T>(firstMb: number, attempt: (memoryLimit: string) => Promise<T>): Promise<T> {
  const largestMb = findLargestLimitMb()
  for (let limitMb = firstMb; ; limitMb = Math.min(limitMb * GROWTH, largestMb)) {
    try {
      return await attempt(`${limitMb}MB`)
    } catch (error) {
      if (limitMb >= largestMb || !isOutOfMemory(error)) throw error
    }
  }
}

/** A failed commit or checkpoint quotes the cause without its kind. */
function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && /Out of Memory Error|(?:pin|allocate) (?:block|data) of size/.test(error.message)
}
