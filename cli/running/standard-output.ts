import type { WatchedRun } from '../../engine/session.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import type { Context } from '../command.ts'

/** Writes chunks no faster than they are read. A closed pipe throws EPIPE, which ends the command quietly. */
export async function writeToStdout(
  { stdout }: Context,
  chunks: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
): Promise<void> {
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue
    const shown = stdout.isTTY ? escapeLines(Buffer.from(chunk).toString()) : chunk
    await new Promise<void>((resolve, reject) => stdout.write(shown, (error) => (error ? reject(error) : resolve())))
  }
}

/** Tabs and line endings are harmless, and stay. */
function escapeLines(text: string): string {
  return text.replaceAll('\r\n', '\n').split('\t').map(escapeForTerminal).join('\t')
}

/** For a command that prints as it goes, where a progress bar would land among the lines. */
export function hideProgress(context: Context): Context {
  const watch = ({ id, stop }: WatchedRun): (() => void) => context.watch?.({ id, stop }) ?? (() => {})
  return { ...context, watch }
}
