import { decodeBuffer } from 'encoding-sniffer'
import { decodeText, type InputFile, isTakenAsUtf8, type ReaderOptions, toDecodeOptions } from './input.ts'

/** Gives the same input as UTF-8 bytes. One that is already taken as UTF-8 is not checked or changed. */
export function toUtf8Input(input: InputFile, options: ReaderOptions): InputFile {
  if (isTakenAsUtf8(input.head, options)) return input
  async function* encode(): AsyncGenerator<Buffer> {
    for await (const text of decodeText(input, options)) yield Buffer.from(text)
  }
  const head = Buffer.from(decodeBuffer(input.head, toDecodeOptions(options.encoding)))
  return { ...input, head, bytes: encode(), file: undefined }
}
