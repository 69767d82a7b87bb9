import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Entry } from '../../stages/item/entry.ts'
import { indexDocuments, listReachableIds, readRootId } from '../../stages/state/builders/case.ts'
import { asList, asText } from '../../util/clip.ts'
import { getField, isFields } from '../../util/fields.ts'
import { localPath } from '../../util/local-path.ts'
import { openSource } from './index.ts'
import { parseJsonEntry } from './jsonl.ts'

/** Reads an argument as a JSON object, as a file or standard input with one record, or else as the item's own text. */
export async function readOneItem(given: string, warn: (message: string) => void): Promise<Entry> {
  const place = 'the item'
  if (given.trimStart().startsWith('{')) return parseJsonEntry(given, place)
  const path = localPath(given)
  if (given !== '-' && !existsSync(path)) {
    if (isFileName(path)) throw new Error(`cannot read ${given}: there is no such file`)
    if (ENDS_LIKE_A_FILE.test(path)) warn(`no file is named "${given}", so those words are the item`)
    return given.trim() === ''
      ? { kind: 'broken', place, cause: 'is empty' }
      : { kind: 'record', place, fields: { text: given } }
  }
  const entries: Entry[] = []
  const onSkip = ({ place, reason }: { place: string; reason: string }): void => warn(`${place} is ${reason}`)
  for await (const entry of openSource([path], { warn, onSkip, asOneItem: true }))
    if (entries.push(entry) > 1) throw new Error(`${given} holds several items; "bouncer judge" takes a batch`)
  if (!entries[0]) throw new Error(`${given === '-' ? 'standard input' : given} holds no item`)
  return entries[0]
}

const ENDS_LIKE_A_FILE = /^.+\.\w{2,7}$/

/** A sentence may end in a file's name too, so one with spaces counts only when it starts with a real folder. */
function isFileName(path: string): boolean {
  return ENDS_LIKE_A_FILE.test(path) && (!/\s/.test(path) || (dirname(path) !== '.' && existsSync(dirname(path))))
}

/** Splits `{roles, docs, cases}` into an item for each case, with only the documents that it can reach. */
export function splitCases(item: Entry): Entry[] {
  if (item.kind !== 'record' || getField(item.fields, 'cases') === undefined) return [item]
  const index = indexDocuments(getField(item.fields, 'docs'))
  const roles = getField(item.fields, 'roles')
  const question = getField(item.fields, 'question')
  const cases = asList(getField(item.fields, 'cases'))
  if (cases.length === 0) throw new Error(`${item.place} has no case`)
  return cases.map((given, at) => {
    const own = isFields(given) ? given : { id: given }
    const root = readRootId(own) || asText(own.id)
    const docs = listReachableIds(index, root).flatMap((id) => index.get(id) ?? [])
    const shared = getField(own, 'question') === undefined && getField(own, 'text') === undefined && { question }
    const fields = { id: root, ...shared, ...own, root, roles, docs }
    return { kind: 'record', place: `${item.place}: cases[${at}]`, fields }
  })
}
