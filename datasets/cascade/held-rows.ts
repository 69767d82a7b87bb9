import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs'

const LARGEST_BUFFER = 256 * 1024

/** Rows put by until a later pass, to be read in any order. With no file they stay in memory. */
export class HeldRows<Row> {
  private readonly file: number | undefined
  private readonly ends: number[] = []
  private unwritten: string[] = []
  private written = 0

  constructor(private readonly path?: string) {
    this.file = path === undefined ? undefined : openSync(path, 'wx+', 0o600)
  }

  add(row: Row): void {
    const json = JSON.stringify(row)
    const end = (this.ends.at(-1) ?? 0) + Buffer.byteLength(json)
    this.ends.push(end)
    this.unwritten.push(json)
    if (this.file === undefined || end - (this.ends[this.written - 1] ?? 0) < LARGEST_BUFFER) return
    writeFileSync(this.file, this.unwritten.join(''))
    this.written = this.ends.length
    this.unwritten = []
  }

  get(index: number): Row {
    if (index >= this.written) return JSON.parse(this.unwritten[index - this.written] as string)
    const start = this.ends[index - 1] ?? 0
    const bytes = Buffer.allocUnsafe((this.ends[index] as number) - start)
    readSync(this.file as number, bytes, 0, bytes.length, start)
    return JSON.parse(bytes.toString())
  }

  close(): void {
    if (this.file === undefined) return
    closeSync(this.file)
    rmSync(this.path as string, { force: true })
  }
}
