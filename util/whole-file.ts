import {
  closeSync,
  createWriteStream,
  existsSync,
  fsync,
  readdirSync,
  realpathSync,
  statSync,
  writeFile,
} from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { promisify } from 'node:util'
import { createLockedFile, removeIfUnlocked } from './file-lock.ts'
import { makeUniqueName } from './owner.ts'

export type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>

/** Writes a file that appears, or is replaced, only when it is complete. A replaced file keeps its own `mode`. */
export async function writeWholeFile(path: string, chunks: Chunks, mode?: number): Promise<void> {
  const exists = existsSync(path)
  // A device or pipe cannot be replaced.
  if (exists && !statSync(path).isFile()) return pipeline(chunks, createWriteStream(path))
  const target = exists ? realpathSync(path) : path
  try {
    await writeAndRename(target, chunks, exists ? statSync(target).mode : mode)
  } catch (error) {
    // Only a system call's failure is about the file. Anything else came from the chunks.
    if (!(error as NodeJS.ErrnoException).syscall) throw error
    throw new Error(`cannot write ${path}: ${(error as Error).message}`)
  }
}

/** The partial file is locked while it is written, so that the next writer can tell it from one that a kill left. */
async function writeAndRename(target: string, chunks: Chunks, mode?: number): Promise<void> {
  const folder = dirname(target)
  const stem = `.${basename(target)}.partial`
  for (const name of readdirSync(folder)) {
    if (name.startsWith(`${stem}.`)) removeIfUnlocked(join(folder, name))
  }
  const partial = createLockedFile(() => join(folder, makeUniqueName(stem)), mode)
  try {
    for await (const chunk of chunks) await promisify(writeFile)(partial.file, chunk)
    // A network share reports a failed write late, and closing the file would give up the lock.
    await promisify(fsync)(partial.file)
    await rename(partial.path, target)
  } finally {
    closeSync(partial.file)
    await rm(partial.path, { force: true })
  }
}
