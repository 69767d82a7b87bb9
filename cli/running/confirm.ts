import { createInterface } from 'node:readline'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import type { Surroundings } from '../command.ts'

/** Gives the function that asks whether to go on with a dear run. There is none under `--yes`, or without a terminal. */
export function createConfirmer(
  { openStdin, stderr }: Surroundings,
  { yes }: { yes?: boolean },
): ((estimate: string) => Promise<boolean>) | undefined {
  if (yes || !stderr.isTTY || !openStdin().isTTY) return undefined
  return async (estimate) => {
    stderr.write(`${escapeForTerminal(estimate)}\nGo on? [y/N] `)
    const lines = createInterface({ input: openStdin(), terminal: false })
    try {
      for await (const line of lines) return /^y(?:es)?$/i.test(line.trim())
      return false
    } finally {
      lines.close()
    }
  }
}
