import type { Stage } from '../pipeline/stage.ts'
import { fingerprint } from '../policy/fingerprint.ts'
import { isSecretField, type Redactor } from '../policy/redaction.ts'
import type { Fields } from './item/entry.ts'
import { setField } from './item/fields.ts'
import type { Item } from './item/item.ts'

export const DEEPEST = 64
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

  function walk(value: unknown, depth: number, key = ''): unknown {
    if (typeof value === 'bigint') return walk(String(value), depth, key)
    if (typeof value === 'string' || typeof value === 'number') {
      const text = String(value)
      const cleaned = clean(text)
      if (cleaned !== text || text === '' || !isSecretField(key, text)) return cleaned === text ? value : cleaned
      found.add('assigned-secret')
      return '[REDACTED:assigned-secret]'
    }
    if (typeof value !== 'object' || value === null || value instanceof Date) return value
    if (depth > DEEPEST) return TOO_DEEP
    if (Array.isArray(value)) return value.map((each) => walk(each, depth + 1, key))
    const fields: Fields = {}
    for (const name of Object.keys(value))
      setField(fields, cleanName(name), walk((value as Fields)[name], depth + 1, name === 'value' ? key : name))
    return fields
  }

  return walk(whole, 0)
}

/** Names that differ only in a secret must stay different. */
export function redactName(name: string, clean: (text: string) => string): string {
  const cleaned = clean(name)
  return cleaned === name ? name : `${cleaned}#${fingerprint(name).slice(-8)}`
}
