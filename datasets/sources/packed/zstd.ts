import { Decompress } from 'fzstd'
import { checkUnpackedSize } from './limit.ts'

const FRAME = 0xfd2fb528
/** The first of sixteen numbers that start a frame with no content. */
const SKIPPABLE_FRAME = 0x184d2a50
/** The `zstd` command's own limit. */
const LARGEST_WINDOW = 128 * 1024 * 1024
const REPEATED_BYTE_BLOCK = 1
const LARGEST_BLOCK = 128 * 1024

/**
 * Unpacks Zstandard. fzstd allocates whatever window a frame asks for and unpacks all that it is given, so each frame's
 * header is checked here and its blocks are handed over one at a time. RFC 8878 has the layout.
 */
export async function* unpackZstd(packed: AsyncIterable<Buffer>, fileSize = 0): AsyncGenerator<Buffer> {
  const reader = new ByteReader(packed)
  let size = 0
  while (await reader.has(1)) {
    const magic = await reader.take(4)
    if (magic.readUInt32LE() >>> 4 === SKIPPABLE_FRAME >>> 4) {
      await reader.skip((await reader.take(4)).readUInt32LE())
      continue
    }
    if (magic.readUInt32LE() !== FRAME) throw new Error('it is damaged (some of it is not Zstandard)')
    const { header, contentSize, checksumBytes } = await readFrameHeader(reader)
    if (fileSize) checkUnpackedSize(size + contentSize, fileSize)
    const unpacked: Buffer[] = []
    const frame = new Decompress((bytes) => unpacked.push(Buffer.from(bytes)))
    let start = [magic, header]
    for (let isLast = false; !isLast; start = []) {
      const blockHeader = await reader.take(3)
      const bits = blockHeader.readUIntLE(0, 3)
      if (bits >> 3 > LARGEST_BLOCK) throw new Error('it is damaged (a block is too large)')
      isLast = (bits & 1) === 1
      const length = ((bits >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : bits >> 3
      const block = await reader.take(length + (isLast ? checksumBytes : 0))
      frame.push(Buffer.concat([...start, blockHeader, block]), isLast)
      for (const bytes of unpacked.splice(0)) {
        size += bytes.length
        checkUnpackedSize(size, Math.max(fileSize, reader.taken))
        yield bytes
      }
    }
  }
}

/** `contentSize` is zero where the frame does not state it. */
async function readFrameHeader(
  reader: ByteReader,
): Promise<{ header: Buffer; contentSize: number; checksumBytes: number }> {
  const flags = (await reader.take(1)).readUInt8()
  if (flags & 3) throw new Error('it was compressed with a dictionary; unpack it first')
  const windowBytes = flags & 32 ? 0 : 1
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : 1 - windowBytes
  const rest = await reader.take(windowBytes + sizeBytes)
  const contentSize = rest.subarray(windowBytes).reduceRight((sum, byte) => sum * 256 + byte, 0)
  const [descriptor = 0] = rest
  const window = windowBytes ? 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8) : contentSize
  if (window > LARGEST_WINDOW) throw new Error('its Zstandard window is over the limit of 128 MiB; unpack it first')
  return { header: Buffer.concat([Buffer.of(flags), rest]), contentSize, checksumBytes: flags & 4 }
}

class ByteReader {
  taken = 0
  private held: Buffer = Buffer.alloc(0)
  private readonly chunks: AsyncIterator<Buffer>

  constructor(bytes: AsyncIterable<Buffer>) {
    this.chunks = bytes[Symbol.asyncIterator]()
  }

  async has(length: number): Promise<boolean> {
    while (this.held.length < length) {
      const next = await this.chunks.next()
      if (next.done) return false
      this.held = Buffer.concat([this.held, next.value])
    }
    return true
  }

  async take(length: number): Promise<Buffer> {
    if (!(await this.has(length))) throw new Error('it is damaged (it ends early)')
    const bytes = this.held.subarray(0, length)
    this.held = this.held.subarray(length)
    this.taken += length
    return bytes
  }

  async skip(length: number): Promise<void> {
    for (let left = length; left > 0; left -= LARGEST_BLOCK) await this.take(Math.min(left, LARGEST_BLOCK))
  }
}
