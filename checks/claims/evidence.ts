import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { decodeBuffer } from 'encoding-sniffer'
import { expandPaths, findFiles } from '../../datasets/sources/find.ts'
import { toDecodeOptions } from '../../datasets/sources/input.ts'
import type { ShellTables } from '../../policy/gate/types.ts'
import { createPlaceFinder } from '../../stages/item/place.ts'
import { isSecretFile } from '../../stages/state/builders/secret-files.ts'
import type { Document } from './quotations.ts'

const LARGEST_EVIDENCE = 16 * 1024 * 1024

export const decodeEvidence = (bytes: Buffer): string => decodeBuffer(bytes, toDecodeOptions(undefined))

export const isSecret = (path: string, tables: ShellTables): boolean =>
  isSecretFile(path, createPlaceFinder()(process.cwd()), tables)

/** The text of files, folders and globs. `unread` says of each file that was passed over why. */
export function readEvidence(paths: string[], tables: ShellTables): { documents: Document[]; unread: string[] } {
  const documents: Document[] = []
  const unread: string[] = []
  let size = 0
  for (const found of findFiles(expandPaths(paths, {}), {})) {
    if ('reason' in found) {
      // Git ignores many a log that a report quotes.
      const isLitter = found.reason === 'hidden' || basename(found.place) === 'node_modules'
      if (!isLitter) unread.push(`${found.place} was passed over (${found.reason})`)
      continue
    }
    const { path } = found
    if (isSecret(path, tables)) {
      unread.push(`${path} is a secret file, which is never opened`)
      continue
    }
    size += statSync(path).size
    if (size > LARGEST_EVIDENCE) throw new Error(`the evidence may be at most 16 MiB, and passes that at ${path}`)
    const text = decodeEvidence(readFileSync(path))
    if (text.slice(0, 4096).includes('\0') || text.startsWith('%PDF-')) unread.push(`${path} is not text`)
    else documents.push({ name: path, text })
  }
  if (unread.length === 0 && documents.every(({ text }) => text.trim() === '')) unread.push('the evidence is empty')
  return { documents, unread }
}
