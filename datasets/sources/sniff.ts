import { extname } from 'node:path'
import { decodeBuffer } from 'encoding-sniffer'
import { startsWithConversation } from './conversation.ts'
import { findDocumentFormat } from './documents/formats.ts'
import { type InputFile, type ReaderOptions, toDecodeOptions } from './input.ts'
import { BLANK_OR_COMMENT } from './jsonl.ts'
import { refuseOtherText } from './misnamed.ts'
import { findFormatByName, type InputFormat } from './readers.ts'

/** Detects the format from the file's name, else from its content. Throws for a text that the format would misread. */
export function detectInputFormat(input: InputFile, otherwise: InputFormat, options: ReaderOptions): InputFormat {
  const { head, innerName: name = input.name } = input
  const start = decodeBuffer(head, toDecodeOptions(options.encoding))
  const isMailbox = extname(name) === '' && /^From .*\d:\d\d.*\r?\n[\w-]+:/.test(start)
  const named = findFormatByName(name) ?? findDocumentFormat(name, head) ?? (isMailbox ? 'mbox' : undefined)
  const format = named ? correctJsonFormat(named, start) : detectByContent(head, start, otherwise)
  if (!options.asOneItem || format !== 'text') refuseOtherText(name, start, format)
  return format
}

/** Either name is given to one JSON document and to a value on each line. */
function correctJsonFormat(named: InputFormat, start: string): InputFormat {
  const hasArrayLines = /\][ \r\n]*\n\[/.test(start)
  if (named === 'json') return hasArrayLines && startsWithConversation(start) ? 'jsonl' : named
  if (named !== 'jsonl') return named
  const isOneArray = /^\s*\[\s*\{/.test(start) && !hasArrayLines && !startsWithConversation(start)
  return isOneArray ? 'json' : named
}

function detectByContent(head: Buffer, start: string, otherwise: InputFormat): InputFormat {
  const magic = head.toString('latin1', 0, 6)
  if (magic.startsWith('PAR1')) return 'parquet'
  if (magic === 'ARROW1' || magic.startsWith('\xff\xff\xff\xff')) return 'arrow'
  if (startsWithConversation(start)) return 'jsonl'
  if (/^\s*(?:\[\s*\{\s*"|\{\s*\n\s+")/.test(start)) return 'json'
  // A text file may well start with a bracket or a comment. Piped input is data.
  const isData = otherwise !== 'text'
  if (isData && /^\s*\[\s*(?:[[{"\]]|$)/.test(start)) return 'json'
  const lines = start.split('\n').filter((line) => !BLANK_OR_COMMENT.test(line))
  const objects = lines.map((line) => /^\s*\{\s*"/.test(line))
  if (lines.length === 0) return isData ? 'jsonl' : otherwise
  return objects[0] || objects.filter(Boolean).length * 2 >= lines.length ? 'jsonl' : otherwise
}
