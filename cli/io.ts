import { InvalidArgumentError } from 'commander'
import { inert } from '../reports/terminal.ts'

export function print(text: string): void {
  process.stdout.write(`${text}\n`)
}

/** A line on stderr. On a terminal it replaces the progress bar, which then redraws itself. */
export function say(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${inert(message)}\n`)
}

export function warn(message: string): void {
  say(`warning: ${message}`)
}

export function positiveInteger(written: string): number {
  const value = Number(written.replaceAll('_', ''))
  if (!Number.isSafeInteger(value) || value < 1) throw new InvalidArgumentError('It must be a whole number, 1 or more.')
  return value
}

/** For a flag that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value]
}

export function commaList(value: string, earlier: string[] = []): string[] {
  const names = value
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean)
  if (names.length === 0) throw new InvalidArgumentError('It must name something.')
  return [...earlier, ...names]
}
