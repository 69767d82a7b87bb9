import { SpillFile } from '../store/spill-file.ts'

const CHUNK_BYTES = 256 * 1024

/** Takes lines in any order and gives them back in the order of their `seq`. Their text is kept on disk meanwhile. */
export class OrderedLines {
  private readonly file: SpillFile
  /** Two numbers for each line: its `seq`, and the file position where it ends. */
  private marks = new Float64Array(1024)
  private count = 0

  constructor(path: string) {
    this.file = new SpillFile(path)
  }

  add(seq: number, line: string): void {
    const [bytes, at] = this.file.extend(Buffer.byteLength(line))
    bytes.write(line, at)
    if (2 * this.count === this.marks.length) {
      const larger = new Float64Array(2 * this.marks.length)
      larger.set(this.marks)
      this.marks = larger
    }
    this.marks[2 * this.count] = seq
    this.marks[2 * this.count++ + 1] = this.file.size
  }

  *lines(): Generator<[seq: number, line: Buffer]> {
    const { marks } = this
    const order = new Uint32Array(this.count)
      .map((_, at) => at)
      .sort((a, b) => (marks[2 * a] as number) - (marks[2 * b] as number))
    for (const index of order) {
      const start = marks[2 * index - 1] ?? 0
      yield [marks[2 * index] as number, this.file.read(start, (marks[2 * index + 1] as number) - start)]
    }
  }

  /** The first `skipped` bytes are left out, such as a separator that each line starts with. */
  *chunks(skipped = 0): Generator<Buffer> {
    let held: Buffer[] = []
    let size = 0
    let skip = skipped
    for (const [, line] of this.lines()) {
      held.push(skip > 0 ? line.subarray(skip) : line)
      skip = 0
      size += line.length
      if (size < CHUNK_BYTES) continue
      yield Buffer.concat(held)
      held = []
      size = 0
    }
    yield Buffer.concat(held)
  }

  close(): void {
    this.file.close()
  }
}
