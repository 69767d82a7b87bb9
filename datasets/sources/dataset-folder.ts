// Folders in which Spark, pandas, DuckDB and Hugging Face save one table as several files.
import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { unescape as decodePercents } from 'node:querystring'
import { tryOrIgnore } from '../../util/files.ts'
import { findFormatByName } from './readers.ts'

const MARKERS = ['_SUCCESS', '_delta_log', 'dataset_dict.json']
/** What a writer keeps beside the rows, such as `_temporary/`. A partition's name may start with `_` too. */
const BOOKKEEPING =
  /(?:^|\/)(?:_(?:SUCCESS|temporary|committed|started|(?:spark_|common_)?metadata)[^/=]*(?:\/|$)|dataset_(?:infos?|dict)\.json$)/
/** These hold rows again, or their order, beside a Hugging Face `state.json`. */
const HUGGING_FACE_STATE = /^(?:state\.json|cache-.*\.arrow)$/
const CARD = /^(?:README|LICENSE)/i
const NUMBERED_PART = /^(?:part|data)[-_.]\d/
const NULL_PARTITION = '__HIVE_DEFAULT_PARTITION__'

/** Whether a folder has a writer's marker, or holds only a table's parts and its description. */
export function isDatasetFolder(path: string): boolean {
  const isMarked = MARKERS.some((name) => existsSync(join(path, name))) || isSavedByHuggingFace(path)
  return isMarked || findFormatByName(path) === 'parquet' || (tryOrIgnore(() => countParts(path, false)) ?? 0) > 0
}

/** NaN as soon as a file is no part of a table. */
function countParts(folder: string, isPartition: boolean): number {
  let count = 0
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const { name } = entry
    if (name.startsWith('.') || CARD.test(name) || BOOKKEEPING.test(name)) continue
    if (entry.isDirectory()) count += countParts(join(folder, name), name.includes('='))
    else count += isPart(name, isPartition) ? 1 : Number.NaN
    if (Number.isNaN(count)) break
  }
  return count
}

function isPart(name: string, isPartition: boolean): boolean {
  const format = findFormatByName(name)
  if (format === 'parquet' || format === 'arrow') return true
  return format !== undefined && (isPartition ? NUMBERED_PART.test(name) : /^part-\d{5}-/.test(name))
}

function isSavedByHuggingFace(folder: string): boolean {
  return ['state.json', 'dataset_info.json'].every((name) => existsSync(join(folder, name)))
}

/** Whether a file describes a table and holds none of its rows. `inner` is its path from the table's folder. */
export function isBookkeeping(path: string, inner: string): boolean {
  return BOOKKEEPING.test(inner) || (HUGGING_FACE_STATE.test(basename(path)) && isSavedByHuggingFace(dirname(path)))
}

/** Throws at a Delta Lake or Iceberg table, whose folder also holds the rows that were changed or deleted. */
export function refuseVersionedTable(folder: string): void {
  const isIceberg = tryOrIgnore(() => readdirSync(join(folder, 'metadata')))?.some((name) =>
    name.endsWith('.metadata.json'),
  )
  if (!isIceberg && !existsSync(join(folder, '_delta_log'))) return
  throw new Error(
    `cannot read ${folder}: a Delta Lake or Iceberg table keeps its deleted rows too; export the table to Parquet`,
  )
}

/** `region=north/part-0.parquet` has the field `region`. */
export function readPartition(inner: string): Record<string, string | null> | undefined {
  const pairs = [...inner.matchAll(/(?:^|(?<=\/))([^/=]+)=([^/]*)\//g)]
  if (pairs.length === 0) return undefined
  return Object.fromEntries(
    pairs.map(([, name = '', value = '']) => [
      decodePercents(name),
      value === NULL_PARTITION ? null : decodePercents(value),
    ]),
  )
}
