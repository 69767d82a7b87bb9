// Keeps the answers in another run's table from passing for a person's edits.
import type { DuckDBConnection } from '@duckdb/node-api'
import { FINAL_ANSWERS } from '../store/final-answers.ts'
import { literal, select } from '../store/sql.ts'
import type { AnswerCell, Marks } from './import-cells.ts'
import { type Change, NAME_THE_RUN, readChange, type TableRow } from './import-changes.ts'
import { type DeliveredRow, type RunItem, RunItems, type RunWithSet } from './run-items.ts'

/** A table and its edits, as they were read against a run. */
export interface ReadTable {
  run: RunWithSet
  /** The user gave the run's id, which settles what the table itself leaves open. */
  isNamed: boolean
  rows: TableRow[]
  changes: Change[]
  /** By question, the decimal places that its column shows. */
  places: Map<string, number>
}

/** Runs are told apart by the edited rows and this many others. */
const MOST_OTHER_ROWS = 1000
const PLAIN_TABLE = 'if they are your own answers, import only the columns of the item and the questions'

/** Gives a fault for each edit that may be a model's answer in another run. */
export async function findForeignAnswers(db: DuckDBConnection, table: ReadTable): Promise<string[]> {
  const { run, isNamed } = table
  const edits = table.changes.filter(({ row, label }) => row.isExported && label !== null)
  if (edits.length === 0) return []
  const edited = new Set(edits.map(({ row }) => row))
  const unexplained = [...edited].flatMap((row) => describeOtherReason(row, run) ?? [])
  if (unexplained.length > 0) return unexplained

  const rows = [...edited, ...table.rows.filter((row) => !edited.has(row)).slice(0, MOST_OTHER_ROWS)]
  const ids = rows.flatMap(({ items }) => items.map(({ item }) => item))
  const ownMisfits = countMisfits(table, rows, run, ({ items }) => items[0])

  for (const rival of await listRivals(db, run, edits, ids)) {
    const items = await RunItems.read(db, rival, ids)
    const findItem = ({ id = '' }: TableRow): RunItem | undefined => items.find(id)[0]
    const given = edits.filter(({ row, cell }) => compareCell(table, rival, row, cell, findItem(row)) === 'same')
    if (given.length === 0) continue
    const misfits = countMisfits(table, rows, rival, findItem)
    if (misfits > ownMisfits || (misfits === ownMisfits && isNamed)) continue
    const cause =
      misfits < ownMisfits
        ? `what the run ${rival.run_id} gave, and the table fits that run better; name that run, or ${PLAIN_TABLE}`
        : `either an edit or what the run ${rival.run_id} gave; name the run that wrote the table, as in: bouncer label ${run.run_id} --import FILE`
    return given.map(({ row, cell }) => `${row.place}: its answer to ${cell.question} is ${cause}`)
  }
  return []
}

/** A reason shows another run even if no store has that run. A person may edit a verdict, but hardly its `because` too. */
function describeOtherReason(row: TableRow, run: RunWithSet): string | undefined {
  const marks = listOtherMarks(row, run, row.items[0] as RunItem)
  const isOtherVerdict = marks.includes('verdict') && marks.includes('because')
  if (!isOtherVerdict && !marks.includes('reasoning_reason')) return undefined
  return `${row.place}: its ${isOtherVerdict ? 'verdict' : 'reasoning_reason'} is not this run's; ${NAME_THE_RUN}; ${PLAIN_TABLE}`
}

/** The other runs that may have given one of the edits, newest first. Of those that gave these items the same rows, one is enough. */
async function listRivals(
  db: DuckDBConnection,
  run: RunWithSet,
  edits: Change[],
  ids: string[],
): Promise<RunWithSet[]> {
  const own = literal(run.run_id)
  const logged = [...new Set(edits.map(({ row }) => row.marks.run_id ?? ''))]
  const rivals = await select<{ run_id: string; job: string; definition: string }>(
    db,
    `WITH edit AS (SELECT unnest(from_json($1, '[{"item": "VARCHAR", "question": "VARCHAR", "label": "VARCHAR"}]'), recursive := true)),
     suspect AS (
       SELECT DISTINCT run_id FROM (
         SELECT run_id, label, (${FINAL_ANSWERS})[question] AS answer FROM store.judgment JOIN edit USING (item) WHERE run_id <> ${own}
       ) JOIN store.run_start USING (run_id)
       WHERE coalesce(answer.choice, (answer.p >= 0.5)::VARCHAR) = label
         -- Other rules can put the same probability into other words.
         OR (answer.p IS NOT NULL AND definition <> (SELECT definition FROM store.run_start WHERE run_id = ${own}))
     )
     SELECT unnest(max({run_id: run_id, job: job, definition: definition::VARCHAR})) FROM (
       SELECT run_id, sum(hash(
         item, verdict, doubt, learned.final, reasoning.final, reasoning.reason, corrected_with,
         [(each.p, each.choice, each.score) FOR each IN map_values(${FINAL_ANSWERS})]
       )) AS digest
       FROM store.judgment SEMI JOIN suspect USING (run_id) WHERE item IN (SELECT unnest(from_json($2, '["VARCHAR"]'))) GROUP BY run_id
     ) JOIN store.run_start USING (run_id)
     GROUP BY definition, digest, run_id IN (${logged.map(literal)}) ORDER BY 1 DESC`,
    [
      JSON.stringify(edits.map(({ item: { item }, cell: { question }, label }) => ({ item, question, label }))),
      JSON.stringify(ids),
    ],
  )
  return rivals.map(({ definition, ...rival }) => ({ ...rival, set: JSON.parse(definition) }))
}

/** Counts the rows that a run cannot have written, going by the cells that are not answers in words. */
function countMisfits(
  table: ReadTable,
  rows: TableRow[],
  run: RunWithSet,
  findItem: (row: TableRow) => RunItem | undefined,
): number {
  return rows.filter((row) => {
    const item = findItem(row)
    if (!item || listOtherMarks(row, run, item).length > 0) return true
    return row.cells.some((cell) => compareCell(table, run, row, cell, item) === 'foreign')
  }).length
}

function compareCell(
  { places }: ReadTable,
  { set }: RunWithSet,
  row: TableRow,
  cell: AnswerCell,
  item: RunItem | undefined,
): 'same' | 'edited' | 'foreign' {
  if (!item || !Object.hasOwn(set.questions, cell.question)) return 'foreign'
  const comparison = { set, row, delivered: JSON.parse(item.delivered), places: places.get(cell.question) as number }
  try {
    return readChange(cell, comparison) === undefined ? 'same' : 'edited'
  } catch {
    return 'foreign'
  }
}

/** Names the marks of a row that are not the run's. The store has the models' verdict, so a corrected row's is not compared. */
function listOtherMarks({ marks, answeredBy }: TableRow, { run_id }: RunWithSet, item: RunItem): (keyof Marks)[] {
  const { verdict, because, reasoning_reason }: DeliveredRow = JSON.parse(item.delivered)
  const stored: Marks = { run_id, reasoning_reason, ...(answeredBy !== 'person' && { verdict, because }) }
  return (Object.keys(stored) as (keyof Marks)[]).filter(
    (name) => marks[name] && toPlainLetters(marks[name]) !== toPlainLetters(stored[name]),
  )
}

/** What is left of a text whichever encoding and quoting a spreadsheet saves it in. */
const toPlainLetters = (text = ''): string => text.replace(/[^a-z\d]/gi, '').toLowerCase()
