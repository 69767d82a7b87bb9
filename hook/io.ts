import { readSync, writeSync } from 'node:fs'
import { type Fields, isFields } from '../util/fields.ts'
import { tryOrIgnore } from '../util/files.ts'
import { escapeForTerminal } from '../util/terminal-escape.ts'

// Node's streams take longer to load than a rule takes to match, so the hook reads and writes directly.

const LARGEST_INPUT = 64 * 1024 * 1024
const CHUNK = 64 * 1024

export type Input = { payload: Fields } | { payload?: undefined; fault: string }

function readInput(): Input {
  const chunks: Buffer[] = []
  for (let size = 0; size <= LARGEST_INPUT; ) {
    const chunk = Buffer.allocUnsafe(CHUNK)
    const length = retryUntilReady(() => readSync(0, chunk))
    if (length === 0) return parseInput(Buffer.concat(chunks).toString().trim())
    chunks.push(chunk.subarray(0, length))
    size += length
  }
  return { fault: "the hook's input is over 64 MiB" }
}

function parseInput(text: string): Input {
  const payload = tryOrIgnore(() => JSON.parse(text))
  return isFields(payload) ? { payload } : { fault: `the hook's input is ${text ? 'not a JSON object' : 'empty'}` }
}

/** A pipe that the caller left non-blocking refuses when it is not ready. */
function retryUntilReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer()
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code === 'EOF') return 0
      if (code !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)
    }
  }
}

/** Prints an event's output, if it has any, and ends. A crash exits 1, which leaves the agent's normal flow. */
export async function serve(handle: (input: Input) => Promise<object | undefined>): Promise<never> {
  try {
    const output = await handle(readInput())
    let rest = Buffer.from(output ? `${JSON.stringify(output)}\n` : '')
    while (rest.length > 0) rest = rest.subarray(retryUntilReady(() => writeSync(1, rest)))
    process.exit(0)
  } catch (error) {
    printFault(error instanceof Error ? error.message : String(error))
    process.exit(1)
  }
}

export function printFault(message: string): void {
  tryOrIgnore(() => writeSync(2, `bouncer: ${escapeForTerminal(message)}\n`))
}
