import type { Entry } from '../../stages/item/entry.ts'
import type { Fields } from '../../util/fields.ts'
import { describeWrappedRecords } from './json-original.ts'
import { findPage, findRecords, readNumberedColumns } from './json-table.ts'

/**
 * Replaces the objects of a JSON file with the records that they wrap. A file's only object may be a table of any form.
 * Among several, only an API's pages are taken apart, since a record may well hold a list.
 */
export class Unwrapper {
  private isFirst = true
  /** The first object, while it looks like a table and no second one has come. */
  private held: { entry: Entry; records: Fields[] | Error } | undefined

  /** Without `mayBeTable`, the only table that is taken apart is one that no record could be mistaken for. */
  constructor(private readonly mayBeTable: boolean) {}

  push(entry: Entry): Entry[] {
    const earlier = this.held ? [this.held.entry] : []
    const { isFirst } = this
    this.held = undefined
    this.isFirst = false
    if (entry.kind !== 'record') return [...earlier, entry]
    const page = findPage(entry.fields, true)
    if (page) return [...earlier, ...toEntries(entry, page)]
    const find = this.mayBeTable ? tryFindRecords : readNumberedColumns
    const records = isFirst && find(entry.fields, entry.original?.().json ?? '')
    if (!records) return [...earlier, entry]
    this.held = { entry, records }
    return []
  }

  end(): Entry[] {
    if (!this.held) return []
    const { entry, records } = this.held
    if (records instanceof Error) throw records
    return toEntries(entry, records)
  }
}

function toEntries(wrapper: Entry, records: Fields[]): Entry[] {
  const describe = describeWrappedRecords(wrapper, records)
  return records.map((fields, at) => ({
    kind: 'record',
    place: `${wrapper.place}[${at}]`,
    fields,
    original: () => describe(at),
  }))
}

function tryFindRecords(fields: Fields, json: string): Fields[] | Error | undefined {
  try {
    return findRecords(fields, json)
  } catch (error) {
    return error as Error
  }
}
