import type { Stage } from '../pipeline/stage.ts'
import type { Fields } from './item/entry.ts'
import { isEmpty, isFields, keyOf, setField } from './item/fields.ts'
import { type Item, ItemError } from './item/item.ts'
import type { LabelColumn } from './item/labels.ts'

export interface ReadOptions {
  /** The field that names an item, in place of `id`. */
  id?: string
  /** Keeps a file's path and name from the judge, since a folder's name can give the answer away. */
  textOnly?: boolean
  labels?: LabelColumn[]
}

const ASIDE = ['id', 'label', 'expect', 'meta', 'note']

/** The fields that never reach a backend, in lower case. */
export function asideFields({ id, labels = [] }: ReadOptions): Set<string> {
  // A dotted name may be a path, and then all of its record stays behind.
  const columns = labels.flatMap(({ column }) => [column, column.split('.')[0] as string])
  return new Set([...ASIDE, id ?? [], columns].flat().map((name) => name.toLowerCase()))
}

/** A source's entry becomes an item: its id, its data, and apart from the data its labels and meta. */
export function read(options: ReadOptions = {}): Stage<Item> {
  const aside = asideFields(options)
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

      const { content, wrapper } = unwrap(entry.fields)
      item.data = {}
      item.aside = {}
      for (const key of Object.keys(content))
        setField(aside.has(key.toLowerCase()) ? item.aside : item.data, key, content[key])
      if (wrapper) item.aside = { ...item.aside, ...wrapper }
      item.id = idOf(item, options.id) ?? item.place
      return item
    },
  }
}

/** A fixture wraps its item in `kind`, `item` and `expect`. */
function unwrap(fields: Fields): { content: Fields; wrapper?: Fields } {
  if (!('kind' in fields && 'expect' in fields)) return { content: fields }
  const { kind: _, item, ...wrapper } = fields
  return isFields(item) ? { content: item, wrapper } : { content: fields }
}

function idOf({ aside, data }: Item, named: string | undefined): string | undefined {
  const key = keyOf(aside, named ?? 'id')
  if (key === undefined && named !== undefined) {
    throw new ItemError('bad_item', `has no field "${named}" for --id; it has ${Object.keys(data).join(', ')}`)
  }
  const id = key === undefined ? undefined : aside[key]
  return ['string', 'number', 'bigint'].includes(typeof id) && !isEmpty(id) ? String(id) : undefined
}
