import { SpillFile } from '../../datasets/store/spill-file.ts'

/** Rows put by until a later pass, to be read in any order. With no path they stay in memory. */
export class HeldRows<Row> {
  private readonly file: SpillFile | undefined
  private readonly ends: number[] = []
  private readonly rows: Row[] = []

  constructor(path?: string) {
    this.file = path === undefined ? undefined : new SpillFile(path)
  }

  add(row: Row): void {
    if (!this.file) {
      this.rows.push(row)
      return
    }
    const json = JSON.stringify(row)
    const [bytes, at] = this.file.extend(Buffer.byteLength(json))
    bytes.write(json, at)
    this.ends.push(this.file.size)
  }

  get(index: number): Row {
    if (!this.file) return this.rows[index] as Row
    const start = this.ends[index - 1] ?? 0
    return JSON.parse(this.file.read(start, (this.ends[index] as number) - start).toString())
  }

  close(): void {
    this.file?.close()
  }
}
