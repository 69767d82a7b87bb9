import type { Entry } from '../../stages/item/entry.ts'
import type { Original } from '../../stages/item/original.ts'
import { type Fields, isFields } from '../../util/fields.ts'
import { splitJsonList, splitJsonObject } from '../../util/json-text.ts'

/** Returns a function that gives one of the `records` in `wrapper` as it was written. Records that were put together from columns have no text. */
export function describeWrappedRecords(wrapper: Entry, records: Fields[]): (index: number) => Original {
  let texts: string[] | undefined
  return (index) => {
    const json = wrapper.original?.().json
    texts ??= (json && wrapper.kind === 'record' && findElements(wrapper.fields, json, records)) || []
    return { json: texts[index] }
  }
}

function findElements(fields: Fields, json: string, list: Fields[]): string[] | undefined {
  for (const [name, text] of splitJsonObject(json)) {
    const value = fields[name]
    if (value === list) return splitJsonList(text)
    const found = isFields(value) && holds(value, list) && findElements(value, text, list)
    if (found) return found
  }
  return undefined
}

function holds(fields: Fields, list: Fields[]): boolean {
  const waiting = [fields]
  for (const each of waiting) {
    for (const value of Object.values(each)) {
      if (value === list) return true
      if (isFields(value)) waiting.push(value)
    }
  }
  return false
}
