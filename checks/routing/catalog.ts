import { openSource } from '../../datasets/sources/index.ts'
import { asList, asText } from '../../util/clip.ts'
import { type Fields, getField, isEmpty, isFields } from '../../util/fields.ts'
import type { CatalogEntry } from './route.ts'

/** Reads `{id, text, utterances, negatives, tags}` records from a file of any format. Throws at the first bad one. */
export async function readCatalog(path: string, warn: (message: string) => void): Promise<CatalogEntry[]> {
  const entries = new Map<string, CatalogEntry & { place: string }>()
  for await (const entry of openSource([path], { records: true, warn })) {
    if (entry.kind !== 'record')
      throw new Error(`${entry.place} ${entry.kind === 'broken' ? entry.cause : 'holds no records'}`)
    const wrapped = getField(entry.fields, 'catalog')
    for (const [at, fields] of (Array.isArray(wrapped) ? wrapped : [entry.fields]).entries()) {
      const place = Array.isArray(wrapped) ? `${entry.place}: catalog[${at}]` : entry.place
      const read = parseEntry(isFields(fields) ? fields : {}, place)
      if (entries.has(read.id)) throw new Error(`${place} has the same id as ${entries.get(read.id)?.place}`)
      entries.set(read.id, { ...read, place })
    }
  }
  if (entries.size === 0) throw new Error(`${path} has no entry`)
  return [...entries.values()]
}

function parseEntry(fields: Fields, place: string): CatalogEntry {
  const first = (...names: string[]): unknown =>
    names.map((name) => getField(fields, name)).find((value) => !isEmpty(value))
  const id = first('id', 'name')
  const text = first('text', 'description')
  if (id === undefined || text === undefined) {
    const filled = Object.keys(fields).filter((name) => !isEmpty(fields[name]))
    throw new Error(`${place} needs an "id" and a "text"; it has ${filled.join(', ') || 'nothing'}`)
  }
  // A spreadsheet's cell separates phrases with `|`, `;` or a line break.
  const phrases = (...names: string[]): string[] =>
    asList(first(...names))
      .flatMap((each) => asText(each).split(/[|;\n]/))
      .map((each) => each.trim())
      .filter(Boolean)
  return {
    id: String(id).trim(),
    text: asText(text),
    utterances: phrases('utterances', 'triggers'),
    negatives: phrases('negatives'),
    tags: phrases('tags'),
  }
}
