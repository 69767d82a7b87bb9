// The cap on a reply's length, which each API keeps in a field of its own. The user's extra body can set or change it.

import { type Fields, getField } from '../../util/fields.ts'
import { readTokenCount } from './client.ts'

/** The fields that can hold the cap, the usual one first. A dot leads into a nested field. */
export type OutputCapFields = [string, ...string[]]

const readCap = (body: Fields, field: string): number | undefined => readTokenCount(getField(body, field)) || undefined

const findUsedField = (body: Fields, fields: OutputCapFields): string =>
  fields.find((field) => readCap(body, field)) ?? fields[0]

export const findOutputCap = (body: Fields, fields: OutputCapFields): number | undefined =>
  readCap(body, findUsedField(body, fields))

/** Gives the fields that set the cap when they are merged into `body`. */
export function writeOutputCap(body: Fields, fields: OutputCapFields, cap: number): Fields {
  const path = findUsedField(body, fields).split('.')
  return path.reduceRight<unknown>((value, name) => ({ [name]: value }), cap) as Fields
}
