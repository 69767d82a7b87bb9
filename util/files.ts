import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** Hooks run side by side, so a reader must find the old file or the new, never a part. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  // Containers that share the folder can have the same process id.
  const partial = `${path}.${Math.random().toString(36).slice(2)}.partial`
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  writeFileSync(partial, content, { mode: 0o600 })
  renameSync(partial, path)
}

/** For work that the gate can do without, such as a cache: any failure gives nothing. */
export function tryOrIgnore<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
