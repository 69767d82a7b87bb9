import type { Entry } from '../../stages/item/entry.ts'
import { isProse, isSentence, layoutOf, usedWidth } from './csv-layout.ts'
import { type Row, RowReader } from './csv-rows.ts'
import { type Input, peek, type Reader, type ReaderOptions, textOf } from './input.ts'
import { type Line, linesOf } from './lines.ts'

const SAMPLE_LINES = 200

/** A table with a header. Cells stay as they were typed. `usual` is the separator that the file's name suggests. */
export async function* csv(input: Input, options: ReaderOptions, usual = ','): AsyncGenerator<Entry> {
  const wanted = SAMPLE_LINES + (options.headerRow ?? 0)
  const isEnough = (seen: Line[][]): boolean => (seen.at(-1)?.at(-1)?.number ?? 0) >= wanted || seen.length >= 16
  const [first, lines] = await peek(linesOf(textOf(input, options)), isEnough)
  const head = first.flat().slice(0, wanted)
  const layout = layoutOf(head, usual, options)
  const hasTitle = head.slice(0, layout.header - 1).some(({ text = '' }) => !/^(?:"?sep=.*|[\s,;|"]*)$/i.test(text))

  let header: string[] | undefined
  let names: string[] = []
  let isSpaced = false
  for await (const rows of rowsOf(lines, layout.delimiter, layout.header)) {
    for (const row of rows) {
      const place = `${input.name}:${row.line}`
      if (row.fault !== undefined) {
        if (!header) throw new Error(`the header on line ${row.line} ${row.fault}`)
        yield { kind: 'broken', place, cause: row.fault }
      } else if (usedWidth(row.cells) === 0) {
        // A blank row is no item.
      } else if (!header) {
        header = row.cells
        names = namesOf(header)
        if ((hasTitle || header.some(isSentence)) && !options.headerRow) {
          options.warn?.(
            `${input.name}: line ${row.line} was taken as the header, and is not judged; --header-row names another`,
          )
        }
        isSpaced = header.length > 1 && isProse(row)
      } else if (!header.every((name, index) => row.cells[index] === name)) {
        yield entry(
          isSpaced ? row.cells.map((cell) => cell.replace(/^ /, '')) : row.cells,
          names,
          usedWidth(header),
          place,
        )
      }
    }
  }
}

async function* rowsOf(
  lines: AsyncIterable<Line[]>,
  delimiter: string | undefined,
  from: number,
): AsyncGenerator<Row[]> {
  const reader = new RowReader(delimiter)
  for await (const chunk of lines) yield chunk.flatMap((line) => (line.number < from ? [] : [...reader.push(line)]))
  yield [...reader.end()]
}

/** `named` counts the columns up to the last one with a name. Those after it appear only where they hold something. */
function entry(cells: string[], names: string[], named: number, place: string): Entry {
  const used = Math.max(usedWidth(cells), named)
  if (cells.length < named || used > names.length) {
    const hint = cells.length > named ? '; a cell that holds the separator needs quotes' : ''
    return {
      kind: 'broken',
      place,
      cause: `has ${cells.length} cell${cells.length === 1 ? '' : 's'}, and the header has ${named}${hint}`,
    }
  }
  return {
    kind: 'record',
    place,
    fields: Object.fromEntries(names.slice(0, used).map((name, at) => [name, cells[at]])),
  }
}

/** An unnamed column is `column_3`, and a second `text` is `text_2`. */
function namesOf(header: string[]): string[] {
  const seen = new Map<string, number>()
  return header.map((cell, index) => {
    let name = cell.trim() || `column_${index + 1}`
    for (let times = seen.get(name); times; times = seen.get(name)) {
      seen.set(name, times + 1)
      name = `${name}_${times + 1}`
    }
    seen.set(name, 1)
    return name
  })
}

export const tsv: Reader = (input, options) => csv(input, options, '\t')
