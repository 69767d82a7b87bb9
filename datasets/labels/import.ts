// Takes corrections from a table. The whole table is checked before any of them is stored.
import type { Entry } from '../../stages/item/entry.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { countNoun, toOneLine } from '../../util/terminal.ts'
import { readWhole } from '../store/read-whole.ts'
import type { StoredRun } from '../store/recording.ts'
import type { Store } from '../store/store.ts'
import { createCellReader } from './import-cells.ts'
import { type Change, NAME_THE_RUN, readChange, type TableRow } from './import-changes.ts'
import { findForeignAnswers, type ReadTable } from './import-origin.ts'
import { recordLabels } from './labelling.ts'
import { type DeliveredRow, RunItems, readStates } from './run-items.ts'
import { readLabel, readNumber } from './written-label.ts'

export interface Imported {
  rows: number
  /** New and changed corrections. */
  labelled: number
  withdrawn: number
  /** The questions for which the table has no column. */
  absent: string[]
}

const MOST_FAULTS_SHOWN = 10
/** With this many rows, an exported column of nothing but whole numbers is taken to have been rounded, and not typed. */
const FEWEST_ROUNDED = 10

/** `isNamed` says that the user gave the run's id. */
export async function importLabels(
  store: Store,
  run: StoredRun,
  entries: AsyncIterable<Entry> | Entry[],
  { warn, isNamed }: { warn(message: string): void; isNamed: boolean },
): Promise<Imported> {
  const faults: string[] = []
  const rows = await readRows(entries, run, await readWhole(store, (db) => RunItems.read(db, run)), faults)
  const absent = Object.keys(run.set.questions).filter(
    (name) => !rows.some(({ cells }) => cells.some(({ question }) => question === name)),
  )
  const places = new Map(Object.keys(run.set.questions).map((name) => [name, countPlaces(rows, name)]))
  const changes = listChanges({ run, rows, places }, faults, warn).filter(({ label, standing }) => label !== standing)
  refuseFaults(faults)
  if (rows.length === 0) throw new Error('the table has no rows')
  const changed = changes.map(({ item }) => item)
  const states = await readWhole(store, async (db) => {
    refuseFaults(await findForeignAnswers(db, { run, isNamed, rows, changes, places }))
    return readStates(db, run, changed)
  })
  const labels = changes.map(({ item: { seq, item }, cell: { question }, label }) => {
    return {
      run_id: run.run_id,
      seq,
      item,
      question,
      state: states.get(seq) as string,
      label,
      picked: 'import' as const,
    }
  })
  await recordLabels(store, run.set, (record) => Promise.all(labels.map(record)), { isAllOrNothing: true })
  const withdrawn = changes.filter(({ label }) => label === null).length
  return { rows: rows.length, labelled: changes.length - withdrawn, withdrawn, absent }
}

function refuseFaults(faults: string[]): void {
  if (faults.length === 0) return
  const more = faults.length - MOST_FAULTS_SHOWN
  const lines = [...faults.slice(0, MOST_FAULTS_SHOWN), ...(more > 0 ? [`and ${countNoun(more, 'more fault')}`] : [])]
  throw new Error(`no correction was stored:\n  ${lines.join('\n  ')}`)
}

async function readRows(
  entries: AsyncIterable<Entry> | Entry[],
  { set, run_id }: StoredRun,
  runItems: RunItems,
  faults: string[],
): Promise<TableRow[]> {
  const readCells = createCellReader(set)
  const rows: TableRow[] = []
  let columns: string[] | undefined
  let hasIds = false
  let hasAnswers = false
  for await (const entry of entries) {
    const { place } = entry
    if (entry.kind === 'file') throw new Error(`${place} is no table; give a CSV, xlsx, JSONL or Parquet file`)
    if (entry.kind === 'broken') faults.push(`${place}: ${entry.cause}`)
    if (entry.kind === 'broken') continue
    const row = readCells(entry.fields)
    columns ??= Object.keys(entry.fields)
    hasIds ||= row.id !== undefined
    hasAnswers ||= row.cells.length > 0
    const items = row.id ? runItems.find(row.id, entry.fields) : []
    if (items.length > 0) rows.push({ ...row, place, items })
    else if (entry.isTotal) continue
    else if (row.id) {
      // The search reads every id, so only the first fault gets it.
      const advice = faults.length === 0 ? runItems.suggestId(row.id) : ''
      faults.push(`${place}: the run ${run_id} has no item "${toOneLine(row.id, 80)}"${advice}`)
    } else if (row.cells.some(({ text }) => text !== '')) faults.push(`${place}: it has an answer, but no item`)
  }
  if (columns && !(hasIds && hasAnswers)) {
    const needed = hasIds ? `a column for a question (${Object.keys(set.questions).join(', ')})` : 'the column "item"'
    const advice = hasIds ? `; ${NAME_THE_RUN}` : ''
    throw new Error(`the table needs ${needed}; it has ${toOneLine(columns.join(', '), 300)}${advice}`)
  }
  const isTable = !Array.isArray(entries)
  if (isTable && hasIds && rows.length === 0 && faults.length > 0)
    faults.unshift(`no row is an item of this run; ${NAME_THE_RUN}`)
  return rows
}

/** Gives one change for each text and question. */
function listChanges(
  { run: { set }, rows, places }: Pick<ReadTable, 'run' | 'rows' | 'places'>,
  faults: string[],
  warn: (text: string) => void,
): Change[] {
  const changes = new Map<string, Change>()
  /** The rows that have an unedited answer to a text that has been corrected since. */
  const outdated = new Map<string, string>()

  function addChanges(row: TableRow): void {
    const { place, items } = row
    for (const cell of row.cells) {
      const { question } = cell
      const readings = items.map((item) => {
        const delivered: DeliveredRow = JSON.parse(item.delivered)
        return { item, delivered, set, row, places: places.get(question) as number }
      })
      const [first, ...others] = readings as [(typeof readings)[number], ...typeof readings]
      if (others.length > 0) {
        if (readings.some((each) => tryOrIgnore(() => readChange(cell, each) === undefined))) continue
        throw new Error(`items with different texts have the id "${row.id}"; add the column with their text`)
      }
      const label = readChange(cell, first)
      const { item, delivered } = first
      const key = `${item.digest}:${question}`
      const standing = delivered.corrections?.[question] ?? null
      if (standing !== null && cell.holds === 'word' && cell.text !== '') {
        const isStanding = tryOrIgnore(() => readLabel(cell.text, set, question)) === standing
        if (!isStanding) outdated.set(key, place)
      }
      if (label === undefined) continue
      if (!item.digest) throw new Error(`the item "${row.id}" has no text to correct`)
      const earlier = changes.get(key)
      if (earlier && earlier.label !== label) {
        const other = earlier.row === row ? 'another cell of the row' : `${earlier.row.place}, which has the same text`
        throw new Error(`its answer to ${question} disagrees with ${other}`)
      }
      changes.set(key, { row, cell, item, label, standing })
    }
  }

  for (const row of rows) {
    try {
      addChanges(row)
    } catch (error) {
      faults.push(`${row.place}: ${(error as Error).message}`)
    }
  }
  const kept = [...outdated].filter(([key]) => !changes.has(key)).map(([, place]) => place)
  if (kept.length > 0)
    warn(
      `an unedited cell leaves its correction standing, in ${countNoun(kept.length, 'row')} such as ${kept[0]}; write withdraw to remove one`,
    )
  for (const [name, shown] of places)
    if (shown === 0)
      warn(`${name} has only whole numbers, so one that is the run's answer rounded is no correction; a word would be`)
  return [...changes.values()]
}

/** The most decimal places among a question's exported numbers. */
function countPlaces(rows: TableRow[], name: string): number {
  let most = 0
  let count = 0
  for (const { isExported, cells } of rows)
    for (const { question, holds, text } of cells) {
      const number = isExported && question === name && holds === 'number' ? readNumber(text) : undefined
      if (!number) continue
      count++
      most = Math.max(most, number.places)
    }
  return most > 0 || count >= FEWEST_ROUNDED ? most : Infinity
}
