import { decodeBuffer } from 'encoding-sniffer'
import { decoding, type Input } from './input.ts'
import { BLANK_OR_COMMENT } from './jsonl.ts'
import { formatByName, type InputFormat } from './readers.ts'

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
