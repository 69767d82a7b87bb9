// The records inside one JSON object: an API's page, or a table in one of the forms that pandas saves.
import { type Fields, findKey, isEmpty, isFields } from '../../util/fields.ts'
import { isConversation } from './conversation.ts'
import { hasThreeWords, toPattern } from './csv-cells.ts'
import { COMMON_NAME } from './csv-header.ts'

// Names are compared in lower case, without punctuation.
/** Names that only a page of results has. */
const PAGING =
  /^(?:(?:num)?(?:total|result)(?:count|results|size|items|records|hits|pages|entries)|numrowstotal|(?:next|prev|previous)(?:page)?(?:token|url|link|offset|cursor)|(?:next|prev|previous|per|current)page|hasmore|paging|pagination|pageinfo|pagesize|startat|maxscore|cursor|odata\w+)$/
/** Names that describe a response, although a record may have them too. */
const ENVELOPE =
  /^(?:count|total|size|start|skip|next|prev|previous|after|before|offset|limit|page|pages|meta|metadata|responsemetadata|links|object|kind|etag|ok|success|status|statuscode|code|errors?|warnings|took|timedout|shards|includes|included|extensions|version|apiversion|requestid|query|exportedat|generatedat)$/
/** The list that wins when a page has several. */
const MAIN_LIST = /^(?:data|items|results|records|rows|value|hits)$/
/** Names of a column of text that a wrapper around one record does not have. */
const TEXT_COLUMN = /^(?:0|texts?|sentences?|comments|reviews|messages|answers|responses|notes)$/i
const ROW_NUMBER = /^-?\d+$/
const DEEPEST_PAGE = 6
/** A record seldom has more phrases than this, and a table seldom has fewer. */
const MOST_PHRASES_IN_RECORD = 8

const normalizeName = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '')

/**
 * The records of a file's only object, which was parsed from `json`. Undefined when it is itself a record. Throws when it may
 * be either of two tables.
 */
export function findRecords(fields: Fields, json: string): Fields[] | undefined {
  return (
    readNumberedColumns(fields, json) ??
    readSplit(fields) ??
    readWithSchema(fields) ??
    findPage(fields, false) ??
    readLists(fields) ??
    readGrid(fields, json)
  )
}

/** `{"text": {"0": "a", "1": "b"}}`, as pandas saves unless it is told otherwise. No record looks like that. */
export function readNumberedColumns(fields: Fields, json: string): Fields[] | undefined {
  const columns = Object.values(fields)
  if (columns.length === 0 || !columns.every((column) => isFields(column) && areNumbers(Object.keys(column))))
    return undefined
  return columns.every(isEmpty) ? [] : readGrid(fields, json)
}

/**
 * Finds the list in an API's page, such as `{"tickets": [{…}, {…}], "next_page": null}`, which may be nested. With
 * `needsPaging`, a name that only a page has must be beside it.
 */
export function findPage(fields: Fields, needsPaging: boolean, depth = 0): Fields[] | undefined {
  if (!Object.values(fields).some((value) => typeof value === 'object' && value !== null)) return undefined
  if (depth > DEEPEST_PAGE || findKey(fields, 'id') !== undefined) return undefined
  const entries = Object.entries(fields).map(([key, value]) => ({ name: normalizeName(key), value }))
  const isPaged = entries.some(({ name }) => PAGING.test(name))
  if (needsPaging && !isPaged) return undefined
  const content = entries.filter(({ name, value }) => !describesResponse(name, value))
  const lists = content.filter(({ value }) => isRecordList(value))
  const list = lists.length > 1 ? lists.find(({ name }) => MAIN_LIST.test(name)) : lists[0]
  const isPage = content.length === 1 || (isPaged && !content.some(({ value }) => isSentence(value)))
  if (list) return isPage && !isConversation(list.value) ? (list.value as Fields[]) : undefined
  const only = content.length === 1 ? content[0]?.value : undefined
  if (Array.isArray(only)) return only.length === 0 && entries.length > 1 ? [] : undefined
  return isFields(only) ? findPage(only, false, depth + 1) : undefined
}

function describesResponse(name: string, value: unknown): boolean {
  if (name === 'message' || name === 'msg') return typeof value === 'string' && !isSentence(value)
  if (isRecordList(value)) return name === 'links' || name === 'included'
  return PAGING.test(name) || (ENVELOPE.test(name) && !isSentence(value))
}

function isSentence(value: unknown): boolean {
  return typeof value === 'string' && value.trim().split(/\s+/, 5).length > 4
}

function isRecordList(value: unknown): value is Fields[] {
  return Array.isArray(value) && value.length > 0 && value.every(isFields)
}

/** Makes a record of a row. A row's name becomes its id, and a row's number is dropped. */
function toRecord(names: unknown[], values: unknown[], row?: unknown): Fields {
  const record = Object.fromEntries(names.map((name, at) => [String(name), values[at] ?? null]))
  if (typeof row !== 'string' || ROW_NUMBER.test(row)) return record
  return { [findKey(record, 'id') === undefined ? 'id' : 'index']: row, ...record }
}

/** `{"columns": ["text"], "index": [0, 1], "data": [["a"], ["b"]]}`. A series has a `name` in place of `columns`. */
function readSplit({ columns, name, index, data, ...others }: Fields): Fields[] | undefined {
  if (!Array.isArray(data) || Object.keys(others).length > 0) return undefined
  const rows = Array.isArray(index) ? index : []
  if (Array.isArray(columns) && data.every(Array.isArray))
    return data.map((values, at) => toRecord(columns, values, rows[at]))
  if (name === undefined || rows.length !== data.length) return undefined
  return data.map((value, at) => toRecord([name ?? 'text'], [value], rows[at]))
}

/** `{"schema": {"fields": […]}, "data": [{"index": 0, "text": "a"}]}`. */
function readWithSchema({ schema, data }: Fields): Fields[] | undefined {
  if (!isFields(schema) || !Array.isArray(schema.fields) || !Array.isArray(data) || !data.every(isFields))
    return undefined
  if (String(schema.primaryKey) !== 'index') return data
  return data.map(({ index, ...rest }) => toRecord(Object.keys(rest), Object.values(rest), index))
}

/** `{"text": ["a", "b"], "stars": [1, 2]}`: several lists of one length, or one that is named as texts. */
function readLists(fields: Fields): Fields[] | undefined {
  const columns = Object.values(fields)
  if (!columns.every(Array.isArray) || columns.some(isRecordList)) return undefined
  // A lone list of messages is one conversation.
  const [name = ''] = Object.keys(fields)
  if (columns.length < 2 && (!TEXT_COLUMN.test(name) || name === 'messages')) return undefined
  const [first = []] = columns
  if (first.length < 2 || columns.some(({ length }) => length !== first.length)) return undefined
  return first.map((_, row) =>
    toRecord(
      Object.keys(fields),
      columns.map((column) => column[row]),
    ),
  )
}

/** By columns, `{"text": {"0": "a", "1": "b"}}`; by rows, `{"0": {"text": "a"}}`; or a series, `{"0": "a", "1": "b"}`. */
function readGrid(fields: Fields, json: string): Fields[] | undefined {
  const outer = listKeysAsWritten(fields, json, 1)
  const groups = outer.map((key) => fields[key])
  if (!groups.every(isFields)) {
    const isSeries = outer.length > 1 && areNumbers(outer)
    return isSeries ? groups.map((text) => ({ text })) : undefined
  }
  const inner = listKeysAsWritten(groups[0] ?? {}, json, 2)
  const hasSameKeys = (group: Fields): boolean =>
    Object.keys(group).length === inner.length && inner.every((key) => Object.hasOwn(group, key))
  if (inner.length === 0 || !groups.every(hasSameKeys)) return undefined

  const across = inner.map((key) => groups.map((group) => group[key]))
  const within = groups.map((group) => inner.map((key) => group[key]))
  const byColumns = (): Fields[] => across.map((values, at) => toRecord(outer, values, inner[at]))
  const byRows = (): Fields[] => within.map((values, at) => toRecord(inner, values, outer[at]))
  // pandas saves by columns unless it is told otherwise, so that form wins a tie between numbers.
  if (areNumbers(inner)) return byColumns()
  if (areNumbers(outer)) return byRows()
  if (outer.length === 1 && !areRowNames(inner)) {
    const texts = listTexts(groups[0])
    if (texts.length > 0 && TEXT_COLUMN.test(outer[0] as string)) return byColumns()
    const phrases = texts.filter(hasThreeWords).length
    const isLikeColumn = phrases > MOST_PHRASES_IN_RECORD || COMMON_NAME.test(outer[0] as string)
    if (phrases * 2 <= texts.length || !isLikeColumn) return undefined
    throw createAmbiguityError("it has one object, whose keys could name either rows or one record's fields")
  }
  // A column's values have one type.
  if (within.every(hasOneType) !== across.every(hasOneType)) return within.every(hasOneType) ? byColumns() : byRows()
  if (areRowNames(inner) !== areRowNames(outer)) return areRowNames(inner) ? byColumns() : byRows()
  throw createAmbiguityError('its keys could name either rows or columns')
}

function createAmbiguityError(cause: string): Error {
  return new Error(
    `${cause}; save it as a list of records, as pandas does with orient="records", ` +
      'or add --input-format jsonl to judge it as one item',
  )
}

/** Whether a record may be a series with phrases in it, or a table of one column of texts. */
export function mayBeColumn(fields: Fields): boolean {
  const [only, ...others] = Object.values(fields)
  return others.length > 0 ? listTexts(fields).some(hasThreeWords) : listTexts(only).length > 0
}

/** The cells of a list or object that holds several texts and nothing else, under no usual name of a field. */
function listTexts(value: unknown): string[] {
  if (typeof value !== 'object' || value === null || Object.keys(value).some((key) => COMMON_NAME.test(key))) return []
  const cells = Object.values(value).filter((cell) => cell !== null)
  return cells.length > 1 && cells.every((cell) => typeof cell === 'string') ? cells : []
}

function areNumbers(keys: string[]): boolean {
  return keys.every((key) => ROW_NUMBER.test(key))
}

/** An object sorts keys that are whole numbers, so their order is taken from its text, where they stand at `depth`. */
function listKeysAsWritten(fields: Fields, json: string, depth: number): string[] {
  const keys = Object.keys(fields)
  if (!areNumbers(keys)) return keys
  const written: string[] = []
  let level = 0
  for (const [mark, key] of json.matchAll(/"(-?\d+)"\s*:|"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g)) {
    if (mark === '{') level++
    if (mark === '}') level--
    if (key && level === depth && Object.hasOwn(fields, key)) written.push(key)
  }
  return [...new Set([...written, ...keys])]
}

/** Whether keys are codes or dates, such as `T-1` and `T-2`. */
function areRowNames(keys: string[]): boolean {
  return keys.length > 1 && keys.every((key) => toPattern(key) !== undefined)
}

function hasOneType(values: unknown[]): boolean {
  return new Set(values.flatMap((value) => (value === null ? [] : typeof value))).size <= 1
}
