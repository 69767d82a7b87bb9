import { basename } from 'node:path'
import { COMPRESSED } from '../input.ts'

const EXTENSIONS = {
  pdf: /\.pdf$/i,
  docx: /\.doc[xm]$/i,
  html: /\.(?:html?|xhtml)$/i,
  xlsx: /\.xls[xm]$/i,
}

/** A zip archive has its files' names in plain text. */
const STARTS = {
  pdf: /^%PDF-/,
  docx: /^PK.*word\/(?:document|_rels)/s,
  html: /^\s*<(?:!doctype html|html)\b/i,
  xlsx: /^PK.*xl\/(?:workbook|worksheets|_rels)/s,
}

/** A format whose text has to be extracted. A workbook is among them, since in a folder it is one item. */
export type DocumentFormat = keyof typeof EXTENSIONS

const FORMATS = Object.keys(EXTENSIONS) as DocumentFormat[]

/** The format that the user has `given` decides, else the extension. The content decides only for a name with none. */
export function findDocumentFormat(path: string, head: Buffer, given?: string): DocumentFormat | undefined {
  if (given) return FORMATS.find((format) => format === given)
  const name = basename(path).replace(COMPRESSED, '')
  if (/\.[a-z]\w*$/i.test(name)) return FORMATS.find((format) => EXTENSIONS[format].test(name))
  const start = head.toString('latin1', 0, 64 * 1024)
  return FORMATS.find((format) => STARTS[format].test(start))
}
