import { basename, resolve } from 'node:path'
import { redactor } from '../../policy/redaction.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { ProcessError, Processes } from '../../util/process.ts'
import type { FoundFile } from './find.ts'
import { LARGEST_RECORD } from './input.ts'

export interface ExtractOptions {
  /** For each extension, a shell command that prints a file's text. It gets the file on standard input, and as `{}`. */
  extract?: Record<string, string>
  /** The time limit for converting one file, in milliseconds. */
  extractTimeout?: number
}

export const EXTRACT_TIMEOUT_MS = 60_000

/** The file's name reaches the shell in a variable, so nothing in it is ever read as a command. */
const FILE_VARIABLE = process.platform === 'win32' ? '"%BOUNCER_FILE%"' : '"$BOUNCER_FILE"'

/** The command for a file, by its longest extension that has one. */
export function findConverter(path: string, { extract = {} }: ExtractOptions): string | undefined {
  const fits = (extension: string): boolean => path.toLowerCase().endsWith(extension.toLowerCase().replace(/^\.?/, '.'))
  const [longest] = Object.keys(extract)
    .filter(fits)
    .sort((a, b) => b.length - a.length)
  return longest && extract[longest]
}

/** Turns documents into text through the user's own converters. */
export class Extractor {
  private readonly processes = new Processes((text) => redactor()(text))

  constructor(private readonly options: ExtractOptions) {}

  /** Returns undefined for a file with no converter. Throws only when the command is missing, since every file would fail. */
  async convert({ path, id = path }: FoundFile): Promise<Entry | undefined> {
    const command = findConverter(path, this.options)
    if (command === undefined) return undefined
    try {
      const { stdout, failure, fault } = await this.processes.run({
        program: command.replace(/(["']?)\{\}\1/g, () => FILE_VARIABLE),
        shell: true,
        env: { ...process.env, BOUNCER_FILE: resolve(path) },
        input: { file: path },
        largestOutput: LARGEST_RECORD,
        timeoutMs: this.options.extractTimeout ?? EXTRACT_TIMEOUT_MS,
      })
      if (failure) throw fault('unavailable', failure)
      if (stdout.trim() === '') throw fault('malformed_response', 'it printed no text')
      if (stdout.includes('\0')) throw fault('malformed_response', 'what it printed is not text')
      return { kind: 'file', place: path, fields: { path: id, name: basename(id), text: stdout } }
    } catch (error) {
      const { message } = error as Error
      if (error instanceof ProcessError && error.isMissing) throw new Error(`--extract, on ${path}: ${message}`)
      return { kind: 'broken', place: path, cause: `could not be converted: ${message}` }
    }
  }

  close(): void {
    this.processes.close()
  }
}
