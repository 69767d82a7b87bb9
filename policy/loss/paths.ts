import { posix } from 'node:path'
import { compilePattern } from '../gate/patterns.ts'
import { relativeTo } from '../shell/paths.ts'

export const isWithin = (path: string, folder: string): boolean => relativeTo(path, folder) !== undefined

/** Lists a path and each folder above it, nearest first. */
export function listUpwards(path: string): string[] {
  const paths = [path]
  for (let at = path.lastIndexOf('/'); at > 0; at = path.lastIndexOf('/', at - 1)) paths.push(path.slice(0, at))
  return paths
}

export const hasWildcard = (text: string): boolean => /[*?[]/.test(text)

/** Whether a text fits a wildcard pattern in which `*` may cross a slash, as in git's pathspecs and `find`'s tests. */
export function fitsWildcard(text: string, pattern: string): boolean {
  const toSource = (piece: string): string =>
    piece.replace(/\[!?[\w.-]+\]|[^\w/]/g, (token) => {
      if (token === '?') return '.'
      return token.length > 1 ? token.replace('[!', '[^') : `\\${token}`
    })
  // Each piece between stars is taken at its first place, so that many stars cannot make the match slow.
  const [first = '', ...rest] = pattern.split(/\*+/).map(toSource)
  const last = rest.pop()
  const middle = rest.map((piece, index) => `(?=(.*?${piece}))\\${index + 1}`).join('')
  return compilePattern(`^${first}${middle}${last === undefined ? '' : `.*${last}`}$`).test(text)
}

/** Whether a path is at or under one that a pathspec names. */
export function fitsPathspec(path: string, spec: string): boolean {
  return isWithin(path, spec) || (hasWildcard(spec) && listUpwards(path).some((each) => fitsWildcard(each, spec)))
}

/** Whether a path, or a folder above it inside `root`, has a name that an `--exclude` gives. */
export function isExcluded(path: string, root: string, excludes: string[]): boolean {
  return excludes.some((pattern) => {
    const name = posix.normalize(pattern).replace(/^\/|\/$/g, '')
    return listUpwards(relativeTo(path, root) ?? '').some((each) => fitsWildcard(each, `*/${name}`))
  })
}
