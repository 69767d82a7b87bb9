import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { isDynamicPattern } from 'tinyglobby'
import type { Skip } from '../../stages/item/entry.ts'
import { localPath } from '../../util/local-path.ts'
import { isBookkeeping, isDatasetFolder, readPartition, refuseVersionedTable } from './dataset-folder.ts'
import { type ExtractOptions, findConverter } from './extract.ts'
import { matchGlob } from './glob.ts'
import { findFormatByName } from './readers.ts'
import { type WalkOptions, walkFolder } from './walk.ts'

export interface FindOptions extends WalkOptions, ExtractOptions {
  /** Reads the rows of a folder's data files, and not each file as an item. */
  records?: boolean
  format?: string
}

/** A file to read. With `id` it is one item; without, its format decides. */
export interface FoundFile {
  path: string
  id?: string
  /** The fields that a partitioned data set keeps in its folders' names, and not in its files. */
  partition?: Record<string, string | null>
}

/** Expands globs and drops repeated paths. Throws for a path that names nothing. */
export function expandPaths(paths: string[], options: FindOptions, onSkip?: (skip: Skip) => void): string[] {
  const expanded = paths.map(localPath).flatMap((path) => {
    if (path === '-' || existsSync(path)) return [path]
    if (!isDynamicPattern(path)) throw new Error(`cannot read ${path}: there is no such file or folder`)
    const { files, skips } = matchGlob(path, options)
    for (const skip of skips) onSkip?.(skip)
    return files
  })
  return [...new Map(expanded.map((path) => [resolve(path), path])).values()]
}

export function* findFiles(paths: string[], options: FindOptions): Generator<FoundFile | Skip> {
  for (const path of paths) {
    if (path === '-' || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      if (options.only?.has(resolve(path)) ?? true) yield { path }
      continue
    }
    const hasRecords = options.records || isDatasetFolder(resolve(path))
    if (hasRecords) refuseVersionedTable(path)
    for (const file of walkFolder(path, options)) {
      if ('reason' in file) yield file
      // With several folders, a path relative to its own folder would not be a unique id.
      else if (!(hasRecords || isMailbox(file.path, options)) || findConverter(file.path, options))
        yield { path: file.path, id: paths.length > 1 ? file.path : file.inner }
      else if (
        (options.format || findFormatByName(file.path) || /\.zip$/i.test(file.path)) &&
        !isBookkeeping(file.path, file.inner)
      )
        yield { path: file.path, partition: readPartition(file.inner) }
      else yield { place: file.path, reason: 'not a data file' }
    }
  }
}

/** A mailbox is like a folder of messages, so it is never one item. */
function isMailbox(path: string, { format }: FindOptions): boolean {
  return (format ?? findFormatByName(path)) === 'mbox'
}
