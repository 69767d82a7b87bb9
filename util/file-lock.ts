// Locks that the kernel releases when their process ends, however it ends. Unlike a process id, a lock means the same
// in every container that shares the file.
import { closeSync, fstatSync, openSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

interface Addon {
  /** Throws `EAGAIN` if the lock is taken. A length of 0 is the whole file. */
  tryLock(file: number, offset: number, length: number, exclusive: boolean): void
}

let addon: Addon | undefined

/** The binary is loaded by its path: the package's own loader takes longer than the rest of opening a store. */
function loadAddon(): Addon {
  const require = createRequire(import.meta.url)
  const folder = dirname(require.resolve('fs-native-extensions'))
  return require(join(folder, 'prebuilds', `${process.platform}-${process.arch}`, 'fs-native-extensions.node'))
}

/** `unsupported` is a file system that has no locks, as some network shares are. */
function tryLock(file: number, kind: 'exclusive' | 'shared'): 'locked' | 'taken' | 'unsupported' {
  addon ??= loadAddon()
  try {
    addon.tryLock(file, 0, 0, kind === 'exclusive')
    return 'locked'
  } catch (error) {
    return ['EAGAIN', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '') ? 'taken' : 'unsupported'
  }
}

/** Makes a file that stays locked until its descriptor is closed. `newPath` gives an unused path each time. */
export function createLockedFile(newPath: () => string, mode?: number): { path: string; file: number } {
  for (;;) {
    const path = newPath()
    const file = openSync(path, 'wx', mode)
    // Between the opening and the lock, another process's `removeIfUnlocked` may take the file for abandoned.
    if (tryLock(file, 'exclusive') !== 'taken' && fstatSync(file).nlink > 0) return { path, file }
    closeSync(file)
  }
}

/** Removes a file from `createLockedFile` whose maker has certainly let go of it. Says whether the file is gone. */
export function removeIfUnlocked(path: string): boolean {
  let file: number | undefined
  try {
    file = openSync(path, 'r')
    if (tryLock(file, 'shared') !== 'locked') return false
    rmSync(path, { force: true })
    return true
  } catch (error) {
    // Another user's file cannot be opened, and may well be in use.
    return (error as NodeJS.ErrnoException).code === 'ENOENT'
  } finally {
    if (file !== undefined) closeSync(file)
  }
}
