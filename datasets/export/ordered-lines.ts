import { SpillFile } from '../store/spill-file.ts'

const CHUNK_BYTES = 256 * 1024
/** A block ends at either size. Its lines are read back in one piece. */
const BLOCK = { marks: 2048, bytes: 256 * 1024 }

/** Where something lies in the file, and the `seq` of the first line that it stands for. */
type Mark = [seq: number, position: number, length: number]

interface Block {
  lowestSeq: number
  start: number
  marksStart: number
  end: number
}

const bySeq = (a: Mark, b: Mark): number => a[0] - b[0]

/**
 * Takes lines in any order and gives them back in the order of their `seq`. The lines and their marks are kept on disk
 * meanwhile, so memory grows only with how far out of order the lines come.
 */
export class OrderedLines {
  private readonly file: SpillFile
  /** The marks of the newest lines. */
  private marks: Mark[] = []
  /** Each block is some earlier lines, followed by their marks. */
  private readonly blocks: Block[] = []
  private blockStart = 0

  constructor(path: string) {
    this.file = new SpillFile(path)
  }

  add(seq: number, line: string): void {
    const { file, marks } = this
    marks.push([seq, file.size, this.append(line)])
    if (marks.length === BLOCK.marks || file.size - this.blockStart >= BLOCK.bytes) this.endBlock()
  }

  *lines(): Generator<[seq: number, line: Buffer]> {
    this.endBlock()
    const { file } = this
    const blocks = this.blocks.sort((a, b) => a.lowestSeq - b.lowestSeq)
    let waiting: Mark[] = []
    for (const [at, { start, marksStart, end }] of blocks.entries()) {
      const bytes = file.read(start, end - start)
      const marks = waiting.concat(JSON.parse(bytes.toString('utf8', marksStart - start)) as Mark[]).sort(bySeq)
      const nextBlockStart = blocks[at + 1]?.lowestSeq ?? Infinity
      waiting = []
      for (const mark of marks) {
        const [seq, position, length] = mark
        if (seq >= nextBlockStart) waiting.push(mark)
        else if (position < start || position >= end) yield [seq, file.read(position, length)]
        else yield [seq, bytes.subarray(position - start, position - start + length)]
      }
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

  /** Gives the text's length in bytes. */
  private append(text: string): number {
    const length = Buffer.byteLength(text)
    const [bytes, at] = this.file.extend(length)
    bytes.write(text, at)
    return length
  }

  private endBlock(): void {
    const { file, marks } = this
    const [first] = marks.sort(bySeq)
    if (!first) return
    const marksStart = file.size
    this.append(JSON.stringify(marks))
    this.blocks.push({ lowestSeq: first[0], start: this.blockStart, marksStart, end: file.size })
    this.blockStart = file.size
    this.marks = []
  }
}
