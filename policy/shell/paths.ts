import { posix } from 'node:path'
import type { Arg } from './types.ts'

/** Stands for a folder that is unknown, so that only patterns for the rest of the path can match. */
const UNKNOWN_FOLDER = '?'
const NEEDS_NORMALIZING = /\/\.{0,2}(?:\/|$)/

/** Windows paths lose their drive, so that one set of patterns serves every system. */
export function toPosixPath(path: string): string {
  return /^[a-z]:(?:[\\/]|$)/i.test(path) ? path.slice(2).replaceAll('\\', '/') || '/' : path
}

/** Many rules ask for each word's path. */
const resolved = new WeakMap<Arg, { cwd?: string; path: string }>()

export function resolvePath(arg: Arg, cwd: string | undefined): string {
  const known = resolved.get(arg)
  if (known && known.cwd === cwd) return known.path
  const path = joinPath(arg, cwd)
  resolved.set(arg, { cwd, path })
  return path
}

function joinPath({ text, known }: Arg, cwd: string | undefined): string {
  const path = toPosixPath(text).replace(/^\/[a-z](?=\/(?:Users|Windows)\b)/, '')
  const isFolderUnknown = cwd === undefined || (!known && path.startsWith('$'))
  const folder = isFolderUnknown ? UNKNOWN_FOLDER : cwd
  const whole = path.startsWith('/') ? path : `${folder}/${path}`
  return NEEDS_NORMALIZING.test(whole) ? posix.normalize(whole).replace(/(?<=.)\/$/, '') : whole
}

/** The folder that `cd` reaches, if that can be known. */
export function changeFolder(to: Arg, cwd: string | undefined): string | undefined {
  const path = resolvePath(to, cwd)
  return path.startsWith('/') ? path : undefined
}

/** What follows `folder` in `path`: empty for the folder itself, else from its slash. Nothing if it is outside. */
export function relativeTo(path: string, folder: string): string | undefined {
  if (path === folder) return ''
  if (folder === '/') return path.startsWith('/') ? path : undefined
  return path[folder.length] === '/' && path.startsWith(folder) ? path.slice(folder.length) : undefined
}
