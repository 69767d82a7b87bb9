// A log with a file of JSON lines for each day, which hooks append to side by side.
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { type Fields, isFields } from '../../util/fields.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { toWellFormedJson } from '../store/journal.ts'

export type Dated = Fields & { ts: string }

export const isLogName = (name: string): boolean => /^\d{4}-\d\d-\d\d\.jsonl$/.test(name)

export function appendToDay(folder: string, line: { ts: string }): void {
  appendJson(folder, `${line.ts.slice(0, 10)}.jsonl`, line)
}

/** One write to a file opened for appending, so that the lines of hooks that run at once never mix. */
export function appendJson(folder: string, name: string, line: object): void {
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true, mode: 0o700 })
  const file = openSync(join(folder, name), 'a+', 0o600)
  try {
    writeFileSync(file, `${endsMidLine(file) ? '\n' : ''}${toWellFormedJson(line)}\n`)
  } finally {
    closeSync(file)
  }
}

/** A full disk leaves half a line, which must not take the next one with it. */
function endsMidLine(file: number): boolean {
  const last = Buffer.from('\n')
  readSync(file, last, 0, 1, Math.max(fstatSync(file).size - 1, 0))
  return last.toString() !== '\n'
}

/** The log from a time on, newest first. A day is read only when it is reached. */
export function* readNewestFirst(folder: string, since = new Date(0)): Generator<Dated> {
  const from = since.toISOString()
  const names = existsSync(folder) ? readdirSync(folder).filter(isLogName) : []
  for (const name of names.sort().reverse()) {
    if (name < from.slice(0, 10)) return
    const lines = readDay(join(folder, name)).filter(({ ts }) => ts >= from)
    yield* lines.reverse().sort((a, b) => Date.parse(b.ts) - Date.parse(a.ts))
  }
}

export function readDay(path: string): Dated[] {
  return parseWholeLines(readFileSync(path)).filter((line): line is Dated => typeof line.ts === 'string')
}

/** A line that was only partly written is passed over. */
export function parseWholeLines(bytes: Uint8Array): Fields[] {
  const texts = new TextDecoder().decode(bytes).split('\n')
  return texts.map((text) => tryOrIgnore(() => JSON.parse(text))).filter(isFields)
}
