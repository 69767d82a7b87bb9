import { isUtf8 } from 'node:buffer'
import { toPlaceholder } from '../../stages/state/not-text.ts'
import { findWhyNotText } from './binary.ts'
import type { ReaderOptions } from './input.ts'

export type BytesReader = (bytes: Uint8Array) => string

/** Makes the reader of a file's binary values. Some writers store text as bytes. Any other value becomes a placeholder. */
export function createBytesReader(name: string, { encoding, warn }: ReaderOptions): BytesReader {
  const decoder = new TextDecoder(encoding)
  return (bytes) => {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    if (!findWhyNotText(buffer, '', encoding) && (encoding || isUtf8(buffer))) return decoder.decode(buffer)
    warn?.(
      `${name} has binary values that are not text, and they are not judged; for text that is not UTF-8, add --encoding`,
    )
    return toPlaceholder(bytes.length, 'bytes')
  }
}
