import { existsSync } from 'node:fs'

/**
 * A path as this system spells it. A name that exists is kept. Otherwise backslashes separate folders, as on Windows,
 * and an accent may be one character or two, as on macOS.
 */
export function localPath(written: string): string {
  const slashed = forwardSlashes(written)
  return [written, slashed, slashed.normalize('NFC'), slashed.normalize('NFD')].find(existsSync) ?? slashed
}

/** Turns backslashes into slashes. In a glob that already has slashes, a backslash before a bracket stays an escape. */
export function forwardSlashes(written: string): string {
  return written.replace(written.includes('/') ? /\\(?![()[\]{}])/g : /\\/g, '/')
}
