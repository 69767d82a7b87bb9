import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { SpillFile } from '../../../datasets/store/spill-file.ts'
import { CellText, readXml } from './xml.ts'

const MOST_TEXTS = 10_000_000

/** The table of texts that a workbook's cells refer to by number. A large one is kept on disk. */
export class SharedTexts {
  private readonly path = join(tmpdir(), `bouncer-${randomUUID()}`)
  private readonly file = new SpillFile(this.path)
  /** Where each text starts in the file, and then where the last one ends. */
  private readonly starts = [0]

  async load(xml: AsyncIterable<Buffer>): Promise<void> {
    const cell = new CellText()
    await readXml(xml, {
      open: (name) => cell.open(name),
      text: (text) => cell.text(text),
      close: (name) => (name === 'si' ? this.add(cell.take()) : cell.close(name)),
    })
    // The open file stays readable with no name, so even a run that is killed leaves no text behind.
    rmSync(this.path, { force: true })
  }

  get(index: number): string {
    const start = this.starts[index]
    const end = this.starts[index + 1]
    if (start === undefined || end === undefined) throw new Error("it is damaged (a cell's text is missing)")
    return this.file.read(start, end - start).toString()
  }

  close(): void {
    this.file.close()
  }

  private add(text: string): void {
    if (this.starts.length > MOST_TEXTS) throw new Error('it has over 10 million different texts, which is the limit')
    const [buffer, offset] = this.file.extend(Buffer.byteLength(text))
    buffer.write(text, offset)
    this.starts.push(this.file.size)
  }
}
