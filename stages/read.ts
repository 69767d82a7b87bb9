import { ItemError } from '../models/fault.ts'
import type { Stage } from '../pipeline/stage.ts'
import type { QuestionSet } from '../policy/types.ts'
import { type Fields, findKey, getField, isFields, isMissing, setField } from '../util/fields.ts'
import type { Item } from './item/item.ts'
import type { LabelColumn } from './item/labels.ts'

export interface ItemReadOptions {
  /** The field that names an item, in place of `id`. */
  id?: string
  /** Keeps a file's path and name from the judge, since a folder's name can give the answer away. */
  textOnly?: boolean
  labels?: LabelColumn[]
}

/** The last is the row number that pandas saves in Parquet and Arrow. */
const WITHHELD = ['id', 'label', 'expect', 'meta', '__index_level_0__']

/** The fields that are kept from a backend unless the set's state names them, in lower case. */
function listWithheldFields({ id, labels = [] }: ItemReadOptions): string[] {
  // A dotted name may be a path, and then all of its record stays behind.
  const columns = labels.flatMap(({ column }) => [column, column.split('.')[0] as string])
  return [...WITHHELD, id ?? [], columns].flat().map((name) => name.toLowerCase())
}

/** A source's entry becomes an item: its id, its data, and apart from the data its labels and meta. */
export function read(options: ItemReadOptions & { set?: Pick<QuestionSet, 'state'> } = {}): Stage<Item> {
  const withheld = new Set(listWithheldFields(options))
  // A fixture's note explains its label, so it would give the answer away.
  const withheldFromFixtures = new Set([...withheld, 'note'])
  const namedFields = options.set?.state?.map(({ name }) => name) ?? []
  return {
    name: 'read',
    run(item: Item): Item {
      const { entry } = item
      if (entry.kind === 'broken') throw new ItemError('bad_item', entry.cause)
      if (entry.kind === 'file') {
        const { text, ...names } = entry.fields
        return Object.assign(
          item,
          { id: names.path },
          options.textOnly ? { data: { text }, aside: names } : { data: entry.fields },
        )
      }

      const { content, wrapper } = unwrapFixture(entry.fields)
      const aside = findKey(content, 'expect') === undefined ? withheld : withheldFromFixtures
      item.data = {}
      item.aside = {}
      for (const key of Object.keys(content))
        setField(aside.has(key.toLowerCase()) ? item.aside : item.data, key, content[key])
      for (const name of namedFields) releaseField(item, name)
      if (wrapper) item.aside = { ...item.aside, ...wrapper }
      item.id = readId(item, options.id) ?? item.place
      return item
    },
  }
}

/** Copies a withheld field into the data. Of a dotted path, only that part is copied, and not the record around it. */
function releaseField({ aside, data }: Item, name: string): void {
  const value = getField(aside, name)
  if (value !== undefined) setField(data, name, value)
}

/** A fixture wraps its item in `kind`, `item` and `expect`. */
export function unwrapFixture(fields: Fields): { content: Fields; wrapper?: Fields } {
  if (!('kind' in fields && 'expect' in fields)) return { content: fields }
  const { kind: _, item, ...wrapper } = fields
  return isFields(item) ? { content: item, wrapper } : { content: fields }
}

function readId({ aside, data }: Item, named: string | undefined): string | undefined {
  const key = findKey(aside, named ?? 'id')
  if (key === undefined && named !== undefined) {
    throw new ItemError('bad_item', `has no field "${named}" for --id; it has ${Object.keys(data).join(', ')}`)
  }
  const id = key === undefined ? undefined : aside[key]
  return ['string', 'number', 'bigint'].includes(typeof id) && !isMissing(id) ? String(id) : undefined
}
