export type Fields = Record<string, unknown>

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The record's own spelling of a field's name. An exact match wins over one in another letter case. */
export function findKey(fields: Fields, name: string): string | undefined {
  if (Object.hasOwn(fields, name)) return name
  const wanted = name.toLowerCase()
  return Object.keys(fields).find((key) => key.toLowerCase() === wanted)
}

/** A field by name, or by a dotted path into nested records. */
export function getField(fields: Fields, name: string): unknown {
  const key = findKey(fields, name)
  if (key !== undefined) return fields[key]
  const dot = name.indexOf('.')
  const parent = dot > 0 ? getField(fields, name.slice(0, dot)) : undefined
  return isFields(parent) ? getField(parent, name.slice(dot + 1)) : undefined
}

export function isEmpty(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === ''
  return value === undefined || value === null || (typeof value === 'object' && Object.keys(value).length === 0)
}

/** A table of floats marks a missing value with NaN, which is neither an id nor a label. */
export function isMissing(value: unknown): boolean {
  return value === 'NaN' || isEmpty(value)
}

/** JSON would make null of an infinity or NaN, so a record holds them as text. */
export function spellNonFinite(value: number): number | string {
  return Number.isFinite(value) ? value : String(value)
}

export function isNonFiniteText(value: unknown): boolean {
  return value === 'NaN' || value === 'Infinity' || value === '-Infinity'
}

/** Slices a text without splitting a surrogate pair. */
export function sliceText(text: string, start: number, end: number): string {
  const align = (at: number): number => (at > 0 && (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at)
  return text.slice(align(start), align(end))
}

/** Sets a field of any name. Plain assignment to `__proto__` would change the prototype instead. */
export function setField(fields: Fields, key: string, value: unknown): void {
  if (key === '__proto__')
    Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true })
  else fields[key] = value
}

/** Parses a string that holds a JSON object or list, as a CSV cell may. Any other value is returned as it is. */
export function parseIfJson(value: unknown): unknown {
  try {
    return typeof value === 'string' && /^\s*[[{]/.test(value) ? JSON.parse(value) : value
  } catch {
    return value
  }
}
