import { isSecretField } from './fields.ts'
import type { CredentialFinder, Span } from './finder.ts'
import { rateName } from './names.ts'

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
      const isRule = /^[\s|+:=-]+$/.test(line) && line.includes('--')
      if (!isRule) {
        const cells = header ? splitCells(line, header.delimiter, lineStart) : []
        if (cells.length === header?.names.length) spans.push(...pickSecrets(cells, header.names))
        else header = readHeader(line)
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
