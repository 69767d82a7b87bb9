import { decodeBuffer } from 'encoding-sniffer'
import { csv } from './csv.ts'
import { decoding, type Input, type Reader } from './input.ts'
import { json } from './json.ts'
import { BLANK_OR_COMMENT, jsonl } from './jsonl.ts'
import { parquet } from './parquet.ts'
import { text } from './text.ts'

/** `text` and `email` take a file whole. Each other name is also a file extension. */
export const READERS = {
  jsonl,
  json,
  csv,
  tsv: (input, options) => csv(input, options, '\t'),
  parquet,
  async *arrow(input) {
    yield* (await import('./arrow.ts')).arrow(input)
  },
  text,
  email: text,
} satisfies Record<string, Reader>

export type InputFormat = keyof typeof READERS

const ALIASES: Record<string, InputFormat> = {
  ndjson: 'jsonl',
  tab: 'tsv',
  pq: 'parquet',
  arrows: 'arrow',
  feather: 'arrow',
  ipc: 'arrow',
}

/** The format of a data file, by its name. */
export function formatByName(path: string): InputFormat | undefined {
  const extension = /\.(\w+?)(?:\.gz)?$/.exec(path.toLowerCase())?.[1] ?? ''
  if (Object.hasOwn(ALIASES, extension)) return ALIASES[extension]
  return Object.hasOwn(READERS, extension) && READERS[extension as InputFormat] !== text
    ? (extension as InputFormat)
    : undefined
}

/** By name, else by content. */
export function formatOf({ name, head }: Input, otherwise: InputFormat): InputFormat {
  const named = formatByName(name)
  const start = decodeBuffer(head, decoding())
  if (named) return named === 'jsonl' && /^\s*\[\s*\{/.test(start) ? 'json' : named
  const magic = head.toString('latin1', 0, 6)
  if (magic.startsWith('PAR1')) return 'parquet'
  if (magic === 'ARROW1' || magic.startsWith('\xff\xff\xff\xff')) return 'arrow'
  if (/^\s*(?:\[\s*\{\s*"|\{\s*\n\s+")/.test(start)) return 'json'
  // A text file may well start with a bracket or a comment. Piped input is data.
  const isData = otherwise !== 'text'
  if (isData && /^\s*\[\s*(?:[{"\]]|$)/.test(start)) return 'json'
  const lines = start.split('\n').filter((line) => !BLANK_OR_COMMENT.test(line))
  const objects = lines.map((line) => /^\s*\{\s*"/.test(line))
  if (lines.length === 0) return isData ? 'jsonl' : otherwise
  return objects[0] || objects.filter(Boolean).length * 2 >= lines.length ? 'jsonl' : otherwise
}
