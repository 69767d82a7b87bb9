import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** Replaces a file atomically, so that a hook running at the same time never reads a part of it. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  // The name is random because containers that share the folder can have the same process id.
  const partial = `${path}.${Math.random().toString(36).slice(2)}.partial`
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  writeFileSync(partial, content, { mode: 0o600 })
  renameSync(partial, path)
}

/** Runs optional work, such as reading a cache, and returns undefined if it throws. */
export function tryOrIgnore<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
