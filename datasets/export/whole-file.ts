import { createWriteStream, existsSync, realpathSync, statSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { ownedName, removeOrphans } from '../store/owner.ts'

export type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>

/** The file appears, or is replaced, only when all of it has been written. `mode` is for a new one. */
export async function writeWholeFile(path: string, chunks: Chunks, mode?: number): Promise<void> {
  const exists = existsSync(path)
  // A device or pipe cannot be replaced.
  if (exists && !statSync(path).isFile()) return pipeline(chunks, createWriteStream(path))
  const target = exists ? realpathSync(path) : path
  const stem = `.${basename(target)}.partial`
  const partial = join(dirname(target), ownedName(stem))
  try {
    removeOrphans(dirname(target), stem)
    await pipeline(chunks, createWriteStream(partial, { mode: exists ? statSync(target).mode : mode }))
    await rename(partial, target)
  } catch (error) {
    await rm(partial, { force: true })
    // Only a system call's failure is about the file. Anything else came from the chunks.
    if (!(error as NodeJS.ErrnoException).syscall) throw error
    throw new Error(`cannot write ${path}: ${(error as Error).message}`)
  }
}
