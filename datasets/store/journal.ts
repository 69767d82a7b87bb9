import { appendFileSync, closeSync, openSync } from 'node:fs'

/** Each kind of record is folded into the table of that name in the `store` schema. */
export const RECORD_KINDS = ['run_start', 'run_end', 'judgment', 'answer', 'skip', 'cut', 'batch', 'label'] as const
export type RecordKind = (typeof RECORD_KINDS)[number]

/** Follows the run's id in the name of a second journal, for rows that wait for a target's cuts. It must sort after the first. */
export const HELD_SUFFIX = '.held'

const BUFFER_BYTES = 1024 * 1024
/** In UTF-8, for one unit of a string. */
const MOST_BYTES_PER_UNIT = 3

/**
 * An append-only file of `{"<kind>": <row>}` lines, flushed each turn of the event loop. After a failed write it
 * takes nothing more, so that only its last line can be torn.
 */
export class Journal {
  /** Bytes written so far. */
  size = 0
  failed = false
  private file: number | undefined
  private readonly buffer = Buffer.allocUnsafe(BUFFER_BYTES)
  private buffered = 0
  private flushing: Promise<void> | undefined

  constructor(
    readonly path: string,
    private readonly onFailure: (error: Error) => void,
  ) {
    this.file = openSync(path, 'ax', 0o600)
  }

  /** Resolves once the record is in the file, or the journal has failed. A `row` that is a string must be JSON. */
  write(kind: RecordKind, row: object | string): Promise<void> {
    const line = `{"${kind}":${typeof row === 'string' ? row : toWellFormedJson(row)}}\n`
    const mostBytes = line.length * MOST_BYTES_PER_UNIT
    if (this.buffered + mostBytes > BUFFER_BYTES) this.flush()
    if (mostBytes > BUFFER_BYTES) this.append(Buffer.from(line))
    else this.buffered += this.buffer.write(line, this.buffered)
    this.flushing ??= new Promise((resolve) =>
      setImmediate(() => {
        this.flushing = undefined
        this.flush()
        resolve()
      }),
    )
    return this.flushing
  }

  close(): void {
    this.flush()
    this.release()
  }

  flush(): void {
    const bytes = this.buffer.subarray(0, this.buffered)
    this.buffered = 0
    this.append(bytes)
  }

  private append(bytes: Buffer): void {
    if (this.file === undefined || bytes.length === 0) return
    try {
      appendFileSync(this.file, bytes)
      this.size += bytes.length
    } catch (error) {
      this.release()
      this.failed = true
      this.onFailure(error as Error)
    }
  }

  private release(): void {
    if (this.file !== undefined) closeSync(this.file)
    this.file = undefined
  }
}

const LINE_BREAK = 0x0a
const LINE_STARTS = RECORD_KINDS.map((kind) => ({ kind, start: Buffer.from(`{"${kind}":`) }))

/** Takes a journal's whole lines apart, in place, into each kind's rows as lines of JSON. A line of no kind is passed over. */
export function splitByKind(lines: Buffer): Record<RecordKind, Buffer[]> {
  const rows = Object.fromEntries(RECORD_KINDS.map((kind) => [kind, [] as Buffer[]])) as Record<RecordKind, Buffer[]>
  for (let from = 0, end = 0; from < lines.length; from = end + 1) {
    end = lines.indexOf(LINE_BREAK, from)
    const found = LINE_STARTS.find(({ start }) => holdsAt(lines, start, from))
    if (!found) continue
    // The brace that closes the record becomes the end of the row's line.
    lines[end - 1] = LINE_BREAK
    rows[found.kind].push(lines.subarray(from + found.start.length, end))
  }
  return rows
}

/** For a few bytes, this loop is several times as fast as `Buffer.compare`. */
function holdsAt(bytes: Buffer, part: Buffer, from: number): boolean {
  for (let at = 0; at < part.length; at++) if (bytes[from + at] !== part[at]) return false
  return true
}

/** Replaces lone surrogates, because DuckDB refuses a line that holds one. */
export function toWellFormedJson(row: object): string {
  const json = JSON.stringify(row)
  if (!json.includes('\\ud')) return json
  return JSON.stringify(row, (_, value) => (typeof value === 'string' ? value.toWellFormed() : value))
}
