import { isUtf8 } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { decodeBuffer, getEncoding } from 'encoding-sniffer'
import { compile, type FormatCallback } from 'html-to-text'
import { TOO_DEEP } from '../../../stages/redact.ts'
import { findWhyNotText } from '../binary.ts'
import { NOT_UTF8 } from '../input.ts'
import type { DocumentRequest, DocumentText } from './messages.ts'

const UNSEEN = ['img', 'template', 'noscript', '[hidden]', '[style*="display:none" i]', '[style*="display: none" i]']
/** A page that hides its whole body shows it again by script. */
const ALWAYS_SEEN = ['html[style]', 'body[style]', 'html[hidden]', 'body[hidden]']
const BLOCKS = `title h1 h2 h3 h4 h5 h6 hr tr caption dt dd figure figcaption address center details summary fieldset
  legend option button textarea`.split(/\s+/)

const formatCell: FormatCallback = (cell, walk, builder) => {
  if (cell.parent?.children.find(({ type }) => type === 'tag') !== cell) builder.addInline(' | ')
  walk(cell.children, builder)
}

const convert = compile({
  wordwrap: false,
  // Text below the deepest level is lost, and the mark makes the item incomplete.
  limits: { maxDepth: 500, ellipsis: TOO_DEEP, maxInputLength: Number.POSITIVE_INFINITY },
  baseElements: { selectors: [] },
  formatters: { cell: formatCell },
  selectors: [
    { selector: 'a', format: 'inline' },
    ...['td', 'th'].map((selector) => ({ selector, format: 'cell' })),
    ...['td > p', 'th > p'].map((selector) => ({
      selector,
      format: 'inlineSurround',
      options: { prefix: ' ', suffix: ' ' },
    })),
    ...[...BLOCKS, ...ALWAYS_SEEN].map((selector) => ({
      selector,
      format: 'block',
      options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
    })),
    ...UNSEEN.map((selector) => ({ selector, format: 'skip' })),
  ],
})

/** The text that a browser would show, with a table's row on one line. */
export function renderHtml(html: string): string {
  return convert(html)
    .replace(/\n\s*\n/g, '\n\n')
    .trim()
}

/** A page may name its own encoding. */
export async function extractHtml({ path, encoding }: DocumentRequest): Promise<DocumentText> {
  const bytes = readFileSync(path)
  const notText = findWhyNotText(bytes, path, encoding)
  if (notText) throw new Error(`it is ${notText.detail ?? 'not text'}`)
  const sniffing = { userEncoding: encoding, defaultEncoding: 'utf-8' }
  if (!encoding && getEncoding(bytes, sniffing) === 'UTF-8' && !isUtf8(bytes)) throw new Error(NOT_UTF8)
  return { text: renderHtml(decodeBuffer(bytes, sniffing).replaceAll('\0', '')) }
}
