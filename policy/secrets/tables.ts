import { isSecretField } from './fields.ts'
import type { CredentialFinder, Span } from './finder.ts'
import { rateName } from './names.ts'
import { isRemark, looksMadeUp, looksRandom } from './values.ts'

interface Cell extends Span {
  text: string
}

interface Header {
  delimiter: string
  names: string[]
}

const DELIMITERS = ['\t', '|', ',', ';']
const COLUMN_NAME = /^(?:[A-Za-z][\w.()-]{0,40}(?: [\w()]{1,20}){0,2})?$/
const TELLING_NAME = /pass|pwd|secret|token|api.?key|access.?key/i
const INSERT = /\binsert into [\w."`]{1,80} ?\((?<columns>[\w\s,"`]{1,1000})\)\s{0,40}values/gi
const INSERTED_ROW = /[\s,]{0,80}\((?<cells>(?:'[^'\n]{0,1000}'|[^'()]|\(\)){1,1000})\)/y

/** Cells in a credential's column, where a text holds CSV, TSV, or a table from Markdown or a database client. */
export const TABLE_CELLS: CredentialFinder = {
  kind: 'assigned-secret',
  hints: ['pass', 'pwd', 'secret', 'token', 'key'],
  find(text) {
    if (!text.includes('\n')) return []
    const spans: Span[] = []
    let header: Header | undefined
    let lineStart = 0
    for (const line of text.split('\n')) {
      if (!isRule(line)) {
        const cells = header ? splitCells(line, header.delimiter, lineStart) : []
        if (cells.length === header?.names.length) spans.push(...pickSecrets(cells, header.names))
        else header = readHeader(line)
      }
      lineStart += line.length + 1
    }
    return spans
  },
}

/** Cells to the right of a credential's name, in a table with a row for each setting: `| password | value |`. */
export const ROW_VALUES: CredentialFinder = {
  kind: 'assigned-secret',
  hints: TABLE_CELLS.hints,
  find(text) {
    if (!DELIMITERS.some((delimiter) => text.includes(delimiter))) return []
    const spans: Span[] = []
    const lines = text.split('\n')
    let lineStart = 0
    let isInBody = false
    for (const [index, line] of lines.entries()) {
      if (isRule(line)) {
        isInBody ||= isFramedRow(lines[index - 1])
      } else if (isFramedRow(line)) {
        const cells = splitCells(line, '|', lineStart).slice(1, -1)
        const mayBeHeader = !isInBody && (cells.length > 2 || isRule(lines[index + 1]))
        for (const cell of pickRowValues(cells, { mayBeHeader })) spans.push(cell)
      } else {
        isInBody = false
        const pair = splitPair(line, lineStart)
        if (pair) spans.push(...pickRowValues(pair, { mayBeHeader: true }))
      }
      lineStart += line.length + 1
    }
    return spans
  },
}

/** Values that an SQL `INSERT` puts in a credential's column. */
export const INSERTED_VALUES: CredentialFinder = {
  kind: 'assigned-secret',
  hints: ['insert into'],
  find(text) {
    const spans: Span[] = []
    let position = 0
    for (const insert of text.matchAll(INSERT)) {
      if (insert.index < position) continue
      const names = (insert.groups?.columns ?? '').split(',')
      INSERTED_ROW.lastIndex = insert.index + insert[0].length
      for (let row = INSERTED_ROW.exec(text); row; row = INSERTED_ROW.exec(text)) {
        position = INSERTED_ROW.lastIndex
        const written = row.groups?.cells ?? ''
        const cells = splitCells(written, ',', position - 1 - written.length)
        spans.push(...pickSecrets(cells, names).filter(({ start }) => text[start - 1] === "'"))
      }
    }
    return spans
  },
}

const LONGEST_HEADER = 4000

/** Whether a line is drawn between rows, as `|---|---|` is. */
const isRule = (line = ''): boolean => line.includes('--') && /^[\s|+:=-]+$/.test(line)

/** Whether a line starts and ends with `|`, which no shell pipeline does. It may be quoted, or part of a diff. */
const isFramedRow = (line = ''): boolean => line.trimEnd().endsWith('|') && /^[\s>+-]{0,40}\|/.test(line)

/** The two cells of a line such as `password,value`. Any other line gives none. */
function splitPair(line: string, offset: number): Cell[] | undefined {
  if (!line.includes(',') && !line.includes('\t') && !line.includes(';')) return undefined
  const delimiter = /^"?[\w .-]{2,60}"?([\t,;])[^\s,;()]+\r?$/.exec(line)?.[1]
  return delimiter ? splitCells(line, delimiter, offset) : undefined
}

/** In a row that may be a header, an ordinary word after `password` is the next column's name, and stays. */
function pickRowValues(cells: Cell[], { mayBeHeader }: { mayBeHeader: boolean }): Cell[] {
  const values: Cell[] = []
  let name = ''
  let nameColumn = 0
  for (const [column, cell] of cells.entries()) {
    const value = name.endsWith('phrase') ? cell : dropNote(cell)
    const isNext = column === nameColumn + 1
    const isWord = !mayBeHeader && !isRemark(value.text) && !rateName(value.text)
    const isValue = looksRandom(value.text) || (isNext && (looksMadeUp(value.text) || isWord))
    if (name && isValue && !isDescription(value.text, name) && isSecretField(name, value.text)) {
      values.push(value)
      continue
    }
    const label = cell.text.replace(/[*`:]/g, '')
    if (COLUMN_NAME.test(label) && rateName(label)) {
      name = label
      nameColumn = column
    }
  }
  return values
}

/** `hunter2 (old)` gives `hunter2`. A cell that starts with an ordinary word is kept whole. */
function dropNote(cell: Cell): Cell {
  const [text = ''] = cell.text.split(' ', 1)
  return looksMadeUp(text) ? { text, start: cell.start, end: cell.start + text.length } : cell
}

/** Whether a cell describes a setting, with several words or a type such as `varchar(64)`. */
function isDescription(text: string, name: string): boolean {
  return /^\w+\(\d+\)$/.test(text) || (text.includes(' ') && !name.endsWith('phrase'))
}

function readHeader(line: string): Header | undefined {
  if (line.length > LONGEST_HEADER || !TELLING_NAME.test(line)) return undefined
  const delimiter = DELIMITERS.find((each) => line.includes(each))
  // A list in prose or code has a space after each comma, or ends with one.
  if (!delimiter || /[,;](?:\s|$)/.test(line)) return undefined
  const names = splitCells(line, delimiter, 0).map(({ text }) => text)
  const isHeader = names.filter(Boolean).length > 1 && names.every((name) => COLUMN_NAME.test(name))
  return isHeader && names.some(rateName) ? { delimiter, names } : undefined
}

function pickSecrets(cells: Cell[], names: string[]): Cell[] {
  return cells.filter(({ text }, column) => !/^-+$/.test(text) && isSecretField(names[column] ?? '', text))
}

/** Each cell without the spaces and quotes around it. `offset` is where the line starts in its text. */
function splitCells(line: string, delimiter: string, offset: number): Cell[] {
  const cells: Cell[] = []
  let start = 0
  let quote: string | undefined
  let isBlank = true
  for (let at = 0; at <= line.length; at++) {
    const character = line[at]
    if (character === undefined || (character === delimiter && !quote)) {
      const written = line.slice(start, at)
      const text = written.trim().replace(/^(["'`])(.*)\1$/, '$2')
      const textStart = offset + start + written.indexOf(text)
      cells.push({ text, start: textStart, end: textStart + text.length })
      start = at + 1
      isBlank = true
    } else if (character === quote) {
      quote = undefined
    } else if (character !== ' ') {
      if (isBlank && (character === '"' || character === "'")) quote = character
      isBlank = false
    }
  }
  return cells
}
