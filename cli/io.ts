import { escapeForTerminal } from '../util/inert.ts'

export function print(text: string): void {
  process.stdout.write(`${text}\n`)
}

/** A line on stderr. On a terminal it replaces the progress bar, which then redraws itself. */
export function say(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${escapeForTerminal(message)}\n`)
}

export function warn(message: string): void {
  say(`warning: ${message}`)
}
