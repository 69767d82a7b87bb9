import { lstatSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import picomatch from 'picomatch'
import { globSync } from 'tinyglobby'
import type { Skip } from '../../stages/item/entry.ts'
import { GitIgnore } from './git-ignore.ts'
import { compileGlobs, findReasonToSkip, type WalkOptions } from './walk.ts'

/**
 * The files that a glob matches, in name order, without those that a walk of its leading folder would pass over.
 * A wildcard matches a hidden name only where the glob spells out the dot. Throws when no file is left.
 */
export function matchGlob(glob: string, options: WalkOptions): { files: string[]; skips: Skip[] } {
  const isIncluded = compileGlobs(options.include ?? ['**'])
  const isExcluded = compileGlobs(options.exclude ?? [])
  const matches = globSync(glob, { expandDirectories: false, absolute: glob.startsWith('/') }).filter((match) => {
    const inner = match.replace(/^(?:\.{0,2}\/)+/, '')
    return isIncluded(inner) && !isExcluded(inner) && !options.avoid?.includes(resolve(match))
  })
  if (matches.length === 0) throw new Error(`no file matches ${glob}`)

  const findSkip = createSkipFinder(resolve(picomatch.scan(glob, { unescape: true }).base))
  const files: string[] = []
  const skips = new Set<Skip>()
  for (const match of matches.sort()) {
    const skip = findSkip(match)
    if (skip) skips.add(skip)
    else files.push(match)
  }
  const [first] = skips
  if (first && files.length === 0) {
    throw new Error(
      `every file that matches ${glob} is skipped, such as ${first.place} (${first.reason}); ` +
        'to judge them, name them, or leave the glob unquoted for the shell to expand',
    )
  }
  return { files, skips: [...skips] }
}

/** Finds the skip that keeps a file under `base` from being read. All the files of a skipped folder share one. */
function createSkipFinder(base: string): (file: string) => Skip | undefined {
  const folders = new Map<string, GitIgnore | Skip>()

  function openFolder(path: string): GitIgnore | Skip {
    const absolute = resolve(path)
    let opened = folders.get(absolute)
    if (!opened) {
      // The glob names its base, and any folder that it reaches through `..`.
      const isNamed = absolute === base || !absolute.startsWith(base)
      opened = isNamed ? GitIgnore.forNamedFolder(path) : (findSkip(path) ?? enterFolder(path))
      folders.set(absolute, opened)
    }
    return opened
  }

  function enterFolder(path: string): GitIgnore | Skip {
    const parent = openFolder(join(path, '..'))
    return parent instanceof GitIgnore ? parent.enter(basename(resolve(path))) : parent
  }

  function findSkip(path: string): Skip | undefined {
    const parent = openFolder(join(path, '..'))
    if (!(parent instanceof GitIgnore)) return parent
    const reason = findReasonToSkip(basename(resolve(path)), lstatSync(path), parent)
    return reason === undefined ? undefined : { place: path, reason }
  }

  return findSkip
}
