import { decodeBuffer } from 'encoding-sniffer'
import { type InputFile, type ReaderOptions, toDecodeOptions } from './input.ts'
import { BLANK_OR_COMMENT } from './jsonl.ts'
import { findFormatByName, type InputFormat } from './readers.ts'

/** Detects the format from the file's name, else from its content. Throws for a text file that may be a table. */
export function detectInputFormat(
  { name, head }: InputFile,
  otherwise: InputFormat,
  options: ReaderOptions,
): InputFormat {
  const named = findFormatByName(name)
  const start = decodeBuffer(head, toDecodeOptions(options.encoding))
  if (named) return named === 'jsonl' && isJsonDocument(start) ? 'json' : named
  const magic = head.toString('latin1', 0, 6)
  if (magic.startsWith('PAR1')) return 'parquet'
  if (magic === 'ARROW1' || magic.startsWith('\xff\xff\xff\xff')) return 'arrow'
  if (/^\s*(?:\[\s*\{\s*"|\{\s*\n\s+")/.test(start)) return 'json'
  // A text file may well start with a bracket or a comment. Piped input is data.
  const isData = otherwise !== 'text'
  if (isData && /^\s*\[\s*(?:[{"\]]|$)/.test(start)) return 'json'
  const lines = start.split('\n').filter((line) => !BLANK_OR_COMMENT.test(line))
  if (!isData && !options.asOneItem && /\.txt$/i.test(name) && isTabSeparated(lines)) {
    throw new Error('it looks like a table; add --input-format tsv to judge its rows, or --input-format text')
  }
  const objects = lines.map((line) => /^\s*\{\s*"/.test(line))
  if (lines.length === 0) return isData ? 'jsonl' : otherwise
  return objects[0] || objects.filter(Boolean).length * 2 >= lines.length ? 'jsonl' : otherwise
}

/** Whether this is one array of records, or objects laid out over several lines. An array on each line is JSONL. */
function isJsonDocument(start: string): boolean {
  const hasArrayLines = /^\s*\[\s*\{\s*"role"|\][ \r]*\n\[/.test(start)
  return /^\s*\{[ \r]*\n/.test(start) || (/^\s*\[\s*\{/.test(start) && !hasArrayLines)
}

/** The last line may be cut short, so it does not count. */
function isTabSeparated(lines: string[]): boolean {
  const widths = lines.slice(0, -1).map((line) => line.trimStart().split('\t').length)
  return widths.length > 1 && widths.every((width) => width > 1 && width === widths[0])
}
