import { setMaxListeners } from 'node:events'
import { basename, resolve } from 'node:path'
import { redactor } from '../../policy/redaction.ts'
import type { Entry, Skip } from '../../stages/item/entry.ts'
import { ProcessError, Processes } from '../../util/process.ts'
import type { FoundFile } from './find.ts'
import { LARGEST_RECORD } from './input.ts'

export interface ExtractOptions {
  /** For each extension, a shell command that prints a file's text. It gets the file on standard input, and as `{}`. */
  extract?: Record<string, string>
  /** The time limit for converting one file, in milliseconds. */
  extractTimeout?: number
  /** The most converters that run at once. */
  extractConcurrency?: number
}

export const EXTRACT_TIMEOUT_MS = 60_000
export const EXTRACT_CONCURRENCY = 4
/** How many files are listed ahead, to find those that have a converter. */
const MOST_FILES_AHEAD = 1000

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
  private readonly started = new Map<FoundFile, Promise<Entry>>()
  private readonly closing = new AbortController()

  constructor(private readonly options: ExtractOptions) {
    setMaxListeners(0, this.closing.signal)
  }

  /** Yields the files in their order, and starts the converters of the next few before their turn. */
  *convertAhead(files: Iterable<FoundFile | Skip>): Generator<FoundFile | Skip> {
    const { extractConcurrency = EXTRACT_CONCURRENCY } = this.options
    const waiting: (FoundFile | Skip)[] = []
    const mustWait = (): boolean =>
      this.started.size === 0 || this.started.size >= extractConcurrency || waiting.length >= MOST_FILES_AHEAD
    for (const file of files) {
      waiting.push(file)
      if ('path' in file) this.start(file)
      while (waiting.length > 0 && mustWait()) yield* waiting.splice(0, 1)
    }
    yield* waiting
  }

  /** Undefined for a file with no converter. It rejects only when the command is missing, since every file would fail. */
  takeConversion(file: FoundFile): Promise<Entry> | undefined {
    const conversion = this.started.get(file)
    this.started.delete(file)
    return conversion
  }

  /** Also ends the converters whose text is no longer wanted. */
  close(): void {
    this.closing.abort()
    this.processes.close()
  }

  private start(file: FoundFile): void {
    const command = findConverter(file.path, this.options)
    if (command === undefined) return
    const conversion = this.convert(file, command)
    // The error is thrown when the file's turn comes.
    conversion.catch(() => {})
    this.started.set(file, conversion)
  }

  private async convert({ path, id = path }: FoundFile, command: string): Promise<Entry> {
    try {
      const { stdout, failure, fault } = await this.processes.run({
        program: command.replace(/(["']?)\{\}\1/g, () => FILE_VARIABLE),
        shell: true,
        env: { ...process.env, BOUNCER_FILE: resolve(path) },
        input: { file: path },
        signal: this.closing.signal,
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
}
