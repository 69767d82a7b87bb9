import { SpillFile } from '../store/spill-file.ts'

const CHUNK_BYTES = 256 * 1024
const MARKS_PER_BLOCK = 2048

/** Where something lies in the file, and the `seq` of the first line that it stands for. */
type Mark = [seq: number, position: number, length: number]

const bySeq = (a: Mark, b: Mark): number => a[0] - b[0]

/**
 * Takes lines in any order and gives them back in the order of their `seq`. The lines and their marks are kept on disk
 * meanwhile, so memory grows only with how far out of order the lines come.
 */
export class OrderedLines {
  private readonly file: SpillFile
  /** The marks of the newest lines. */
  private marks: Mark[] = []
  /** Each block holds the marks of some earlier lines. */
  private readonly blocks: Mark[] = []

  constructor(path: string) {
    this.file = new SpillFile(path)
  }

  add(seq: number, line: string): void {
    if (this.marks.push(this.append(seq, line)) === MARKS_PER_BLOCK) this.endBlock()
  }

  *lines(): Generator<[seq: number, line: Buffer]> {
    this.endBlock()
    const { file } = this
    const blocks = this.blocks.sort(bySeq)
    let waiting: Mark[] = []
    for (const [at, [, position, length]] of blocks.entries()) {
      const marks = waiting.concat(JSON.parse(String(file.read(position, length))) as Mark[]).sort(bySeq)
      const nextBlockStart = blocks[at + 1]?.[0] ?? Infinity
      waiting = []
      for (const mark of marks) {
        if (mark[0] < nextBlockStart) yield [mark[0], file.read(mark[1], mark[2])]
        else waiting.push(mark)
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

  private append(seq: number, text: string): Mark {
    const mark: Mark = [seq, this.file.size, Buffer.byteLength(text)]
    const [bytes, at] = this.file.extend(mark[2])
    bytes.write(text, at)
    return mark
  }

  private endBlock(): void {
    const [first] = this.marks.sort(bySeq)
    if (first) this.blocks.push(this.append(first[0], JSON.stringify(this.marks)))
    this.marks = []
  }
}
