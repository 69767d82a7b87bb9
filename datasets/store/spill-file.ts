import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs'

const BUFFER_BYTES = 1024 * 1024

/**
 * A scratch file that is appended to and read anywhere. It is made only when its buffer first fills, and its name is removed
 * at once, so that not even a kill leaves its text behind.
 */
export class SpillFile {
  size = 0
  private file: number | undefined
  private buffer = Buffer.allocUnsafe(BUFFER_BYTES)
  private written = 0

  constructor(private readonly path: string) {}

  /** Adds room at the end, and says where to write into it. */
  extend(length: number): [buffer: Buffer, offset: number] {
    if (this.size - this.written + length > this.buffer.length) {
      this.file ??= this.create()
      writeFileSync(this.file, this.buffer.subarray(0, this.size - this.written))
      this.written = this.size
      if (length > this.buffer.length) this.buffer = Buffer.allocUnsafe(length)
    }
    this.size += length
    return [this.buffer, this.size - length - this.written]
  }

  /** The result may share the buffer, so use it before the next `extend`. */
  read(place: number, length: number): Buffer {
    if (place >= this.written) return this.buffer.subarray(place - this.written, place - this.written + length)
    const bytes = Buffer.allocUnsafe(length)
    const onDisk = Math.min(length, this.written - place)
    readSync(this.file as number, bytes, 0, onDisk, place)
    if (onDisk < length) this.buffer.copy(bytes, onDisk, 0, length - onDisk)
    return bytes
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file)
    this.file = undefined
  }

  private create(): number {
    const file = openSync(this.path, 'wx+', 0o600)
    rmSync(this.path)
    return file
  }
}
