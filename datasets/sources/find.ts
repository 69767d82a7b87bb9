import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { isDynamicPattern } from 'tinyglobby'
import type { Skip } from '../../stages/item/entry.ts'
import { converterOf, type ExtractOptions } from './extract.ts'
import { matchGlob } from './glob.ts'
import { localPath } from './local-path.ts'
import { formatByName } from './readers.ts'
import { type WalkOptions, walk } from './walk.ts'

export interface FindOptions extends WalkOptions, ExtractOptions {
  /** Reads the rows of a folder's data files, and not each file as an item. */
  records?: boolean
  format?: string
}

/** A file to read. With `id` it is one item; without, its format decides. */
export interface Found {
  path: string
  id?: string
}

/** The paths, with globs expanded and each thing once. Throws for one that names nothing. */
export function expand(paths: string[], options: FindOptions, onSkip?: (skip: Skip) => void): string[] {
  const expanded = paths.map(localPath).flatMap((path) => {
    if (path === '-' || existsSync(path)) return [path]
    if (!isDynamicPattern(path)) throw new Error(`cannot read ${path}: there is no such file or folder`)
    const { files, skips } = matchGlob(path, options)
    for (const skip of skips) onSkip?.(skip)
    return files
  })
  return [...new Map(expanded.map((path) => [resolve(path), path])).values()]
}

export function* find(paths: string[], options: FindOptions): Generator<Found | Skip> {
  for (const path of paths) {
    if (path === '-' || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      if (options.only?.has(resolve(path)) ?? true) yield { path }
      continue
    }
    for (const met of walk(path, options)) {
      if ('reason' in met) yield met
      // Under several roots, a path from the root would not be unique.
      else if (!options.records || converterOf(met.path, options))
        yield { path: met.path, id: paths.length > 1 ? met.path : met.inner }
      else if (options.format || formatByName(met.path)) yield { path: met.path }
      else yield { place: met.path, reason: 'not a data file' }
    }
  }
}
