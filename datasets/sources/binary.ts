import { decodeBuffer } from 'encoding-sniffer'
import type { Skip } from '../../stages/item/entry.ts'
import { toDecodeOptions } from './input.ts'
import { isLfsPointer, LFS_POINTER } from './misnamed.ts'

const SAMPLE_BYTES = 8192
/** Text may have stray zero bytes, as a log has after a crash: at most one run of them in this many characters. */
const CHARACTERS_PER_ZERO_RUN = 20
/** Control characters other than white space and a terminal's escape, and what is unassigned or failed to decode. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape character is meant
const NOT_IN_TEXT = /[^\P{Cc}\s\x1b]|[\p{Co}\p{Cn}\ufffd]/u
const PACKED_TEXT = /(?<!\.tar)\.(?:bz2|xz|lz4)$/i

/** Returns undefined for text. Text that cannot be decoded is `unreadable`, and only what holds no text is `binary`. */
export function findWhyNotText(bytes: Buffer, name: string, encoding?: string): Omit<Skip, 'place'> | undefined {
  if (isLfsPointer(bytes)) return { reason: 'lfs pointer', detail: LFS_POINTER }
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const decoded = decodeBuffer(sample, toDecodeOptions(encoding))
  // A PDF's first pages can be free of zero bytes.
  if (decoded.startsWith('%PDF-')) return { reason: 'binary', detail: 'a PDF; name it .pdf, or add --input-format pdf' }
  if (PACKED_TEXT.test(name))
    return { reason: 'unreadable', detail: 'compressed; --extract names a command to unpack it' }
  if (!decoded.includes('\0')) return undefined
  if (sample.toString('latin1', 257, 262) === 'ustar') return { reason: 'binary', detail: 'a tar archive' }

  const wide = ['utf-16le', 'utf-16be'].find((label) => isUtf16(sample, label))
  if (wide) return { reason: 'unreadable', detail: `UTF-16 with no byte-order mark; add --encoding ${wide}` }
  if (isUtf32(sample)) return { reason: 'unreadable', detail: 'UTF-32; save it as UTF-8' }
  return hasOnlyStrayZeros(bytes, encoding) ? undefined : { reason: 'binary' }
}

/** ASCII in the wrong byte order decodes as Chinese, so text must also have some ASCII. */
function isUtf16(sample: Buffer, label: string): boolean {
  const text = new TextDecoder(label).decode(sample, { stream: true })
  const hasAscii = /[\n\r ]/.test(text) || /^[!-~]{2,}$/.test(text)
  return sample.length % 2 === 0 && hasAscii && !NOT_IN_TEXT.test(text)
}

function isUtf32(sample: Buffer): boolean {
  if (sample.length % 4 !== 0) return false
  const offsets = Array.from({ length: sample.length / 4 }, (_, index) => index * 4)
  const isCharacter = (code: number): boolean => code <= 0x10ffff && !NOT_IN_TEXT.test(String.fromCodePoint(code))
  return (
    offsets.every((offset) => isCharacter(sample.readUInt32LE(offset))) ||
    offsets.every((offset) => isCharacter(sample.readUInt32BE(offset)))
  )
}

function hasOnlyStrayZeros(bytes: Buffer, encoding?: string): boolean {
  const start = bytes.findIndex((byte) => byte !== 0)
  if (start === -1) return false
  const decoded = decodeBuffer(bytes.subarray(start, start + SAMPLE_BYTES), toDecodeOptions(encoding))
  const pieces = decoded.split(/\0+/)
  // Bytes of another encoding are reported later, by a message that names --encoding.
  const text = pieces.join('').replaceAll('\ufffd', '')
  return text.length >= Math.max(pieces.length - 1, 1) * CHARACTERS_PER_ZERO_RUN && !NOT_IN_TEXT.test(text)
}
