import type { Stage } from '../pipeline/stage.ts'
import type { Redactor } from '../policy/redaction.ts'
import { isSecretField } from '../policy/secrets/fields.ts'
import { nameCell, ROW_KEYS, readColumns, readHeaderRow, readPairName, VALUE_KEYS } from '../policy/secrets/records.ts'
import { type Fields, setField, spellNonFinite } from '../util/fields.ts'
import { fingerprint } from '../util/fingerprint.ts'
import type { Item } from './item/item.ts'

export const MAX_NESTING = 64
/** Stands for what lies deeper. A state that holds it counts as cut. */
export const TOO_DEEP = '[CUT:nested too deep]'

/** Replaces secrets in every part of an item that can be sent or stored. */
export function redact(redactText: Redactor): Stage<Item> {
  return { name: 'redact', run: (item) => redactItem(item, redactText) }
}

export function redactItem(item: Item, redactText: Redactor): Item {
  const found = new Set<string>()
  const clean = (text: string): string => redactText(text, found).toWellFormed()
  item.data = redactValue(item.data, redactText, found) as Fields
  item.aside = redactValue(item.aside, redactText, found) as Fields
  item.id = redactName(item.id, clean)
  item.place = clean(item.place)
  item.redacted = [...found]
  return item
}

/** A copy without secrets, in its values or its names. Each kind that was met is added to `found`. */
export function redactValue(whole: unknown, redactText: Redactor, found = new Set<string>()): unknown {
  const clean = (text: string): string => redactText(text, found).toWellFormed()
  const cleanName = (name: string): string => redactName(name, clean)

  function redactScalar(value: string | number, name: string, parent: string): string | number {
    const text = String(value)
    const cleaned = clean(text)
    // The text beside a recognised secret may be secret too, so the field's name is checked even after a redaction.
    const rest = cleaned === text ? text : cleaned.replace(/(?:\w{1,12} )?\[REDACTED:[^\]]{1,80}\]/g, '')
    if (!isSecretField(name, rest, parent)) return cleaned === text ? value : cleaned
    found.add('assigned-secret')
    return '[REDACTED:assigned-secret]'
  }

  /** `name` is what the value is called, `parent` what its record is called, and `columns` its table's header. */
  function walk(value: unknown, depth: number, name: string, parent: string, columns?: string[]): unknown {
    if (typeof value === 'bigint') return redactScalar(String(value), name, parent)
    if (typeof value === 'number') return redactScalar(spellNonFinite(value), name, parent)
    if (typeof value === 'string') return redactScalar(value, name, parent)
    if (typeof value !== 'object' || value === null || value instanceof Date) return value
    if (depth > MAX_NESTING) return TOO_DEEP
    if (Array.isArray(value)) {
      const header = columns ?? readHeaderRow(value)
      return value.map((each, at) => {
        if (!Array.isArray(each)) return walk(each, depth + 1, nameCell(value, at, columns) ?? name, parent)
        return walk(each, depth + 1, name, parent, each === header ? undefined : header)
      })
    }
    const record = value as Fields
    const fields: Fields = {}
    for (const key of Object.keys(record)) {
      const ownName = VALUE_KEYS.has(key) ? (readPairName(record) ?? name) : key
      const header = ROW_KEYS.has(key) ? readColumns(record) : undefined
      setField(fields, cleanName(key), walk(record[key], depth + 1, ownName, name, header))
    }
    return fields
  }

  return walk(whole, 0, '', '')
}

/** Redacts a field's name or an id. A hash is added, so that names which differ only in a secret stay different. */
export function redactName(name: string, clean: (text: string) => string): string {
  const cleaned = clean(name)
  return cleaned === name ? name : `${cleaned}#${fingerprint(name).slice(-8)}`
}
