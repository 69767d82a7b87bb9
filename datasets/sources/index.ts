import { statSync } from 'node:fs'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import type { Entry, Skip } from '../../stages/item/entry.ts'
import { suggestName } from '../../util/nearest.ts'
import { listChangedPaths } from './changed.ts'
import { findDocumentFormat } from './documents/formats.ts'
import { Extractor } from './extract.ts'
import { expandPaths, type FindOptions, type FoundFile, findFiles } from './find.ts'
import { type InputFile, limitUnpackedSize, openInput, type ReaderOptions } from './input.ts'
import { refuseOtherBytes } from './misnamed.ts'
import { NotOneFileError } from './packed/not-one-file.ts'
import { keepRawText } from './raw-text.ts'
import { FORMAT_NAMES, findFormatByName, type InputFormat, READERS } from './readers.ts'
import { detectInputFormat } from './sniff.ts'
import { readWholeFile } from './text.ts'
import { TotalFinder } from './totals.ts'

export interface SourceOptions extends FindOptions, ReaderOptions {
  /** Only the files that changed since the merge base with this git ref. */
  changed?: string
  /** Reads a pipe, or a file whose name tells no format, as lines. */
  readsLines?: boolean
  onSkip?(skip: Skip): void
  /** Is given each data file once its format is known, and gives the file to read. */
  beforeReading?(input: InputFile, format: InputFormat): Promise<InputFile>
}

export interface EntrySource extends AsyncIterable<Entry> {
  /** The share of the input that has been read, where it can be known. */
  progress(): number | undefined
}

interface FileProgress {
  size: number | undefined
  reportProgress(share: number): void
}

const MOST_WARNINGS = 5
const HEAD_START_MS = 1000
/** The formats in which people add a row of sums. */
const TYPED_TABLES: InputFormat[] = ['csv', 'tsv', 'xlsx']
/** The formats that are copied to disk or held in large pieces, so that streaming does not bound what gzip unpacks. */
const HELD_WHOLE: InputFormat[] = ['parquet', 'arrow', 'xlsx']

/** Streams the entries of folders, files, globs and standard input (`-`). A wrong path or option throws at once. */
export function openSource(inputs: string[], givenOptions: SourceOptions = {}): EntrySource {
  const options = normalizeOptions(givenOptions)
  const globSkips: Skip[] = []
  const paths = expandPaths(inputs, options, (skip) => globSkips.push(skip))
  if (options.changed !== undefined) options.only = listChangedPaths(options.changed, paths)
  const extractor = new Extractor(options)
  const named = new Set(paths)
  let total: number | undefined
  let done = 0
  let ended = false

  /** Measures the input in the background, so that the first item does not wait for it. */
  async function measureTotal(): Promise<void> {
    let sum = 0
    let count = 0
    // Listing a large folder holds the thread, so the first requests go out before it is listed again.
    if (paths.some((path) => measureWork({ path }) === undefined)) await sleep(HEAD_START_MS, undefined, { ref: false })
    if (ended) return
    for (const found of findFiles(paths, options)) {
      if ('path' in found) sum += measureWork(found) ?? Number.NaN
      if (++count % 1000 === 0) await nextTurn()
      if (ended) return
    }
    total = sum || undefined
  }

  /** An unreadable file also gets a warning, whose detail says how to get it judged. */
  function reportSkip(skip: Skip): void {
    if (skip.reason === 'unreadable') options.warn?.(`${skip.place} is not judged: ${skip.detail}`)
    if (skip.reason === 'binary' && findFormatByName(skip.place))
      options.warn?.(`${skip.place} is not judged: add --records to judge the rows of a folder's data files`)
    options.onSkip?.(skip)
  }

  async function openFile(
    file: FoundFile,
    progress: FileProgress,
  ): Promise<(Entry | Skip)[] | AsyncIterable<Entry | Skip>> {
    const converted = extractor.takeConversion(file)
    if (converted) return [await converted]
    if (file.id) return [await readWholeFile(file.path, file.id, options)]
    const isNamed = named.has(file.path)
    return readRecords(file, { ...progress, isNamed, isOnlyInput: isNamed && paths.length === 1 }, options)
  }

  async function* readEntries(): AsyncGenerator<Entry> {
    measureTotal().catch(() => {})
    try {
      for (const skip of globSkips) reportSkip(skip)
      for (const found of extractor.convertAhead(findFiles(paths, options))) {
        if ('reason' in found) {
          reportSkip(found)
          continue
        }
        const doneBefore = done
        const size = measureWork(found)
        const reportProgress = (share: number): void => {
          done = doneBefore + share * (size ?? 0)
        }
        for await (const each of await openFile(found, { size, reportProgress })) {
          if ('kind' in each) yield each
          else reportSkip(each)
        }
        reportProgress(1)
      }
      total = done = 1
    } finally {
      ended = true
      extractor.close()
    }
  }

  return { [Symbol.asyncIterator]: readEntries, progress: () => total && done / total }
}

/** A file's part in the progress: 1 if it is one item, else its size in bytes. Undefined for a pipe or a folder. */
function measureWork({ path, id }: FoundFile): number | undefined {
  if (id) return 1
  const stats = path === '-' ? undefined : statSync(path, { throwIfNoEntry: false })
  return stats?.isFile() ? stats.size : undefined
}

/** A file that cannot be read to its end gets a failed row. If it is the only input and gave no record, this throws. */
async function* readRecords(
  { path, partition }: FoundFile,
  { size, reportProgress, isNamed, isOnlyInput }: FileProgress & { isNamed: boolean; isOnlyInput: boolean },
  options: SourceOptions,
): AsyncGenerator<Entry | Skip> {
  const place = path === '-' ? 'stdin' : path
  let count = 0
  let input: InputFile | undefined
  try {
    const isLines = options.format ? options.format === 'lines' : options.readsLines && !findFormatByName(path)
    input = await openInput(path, size, reportProgress, { isLines })
    const named = options.format ?? (isLines && hasLines(input) ? 'lines' : undefined)
    if (!isNamed && input.innerName && !options.format && !findFormatByName(input.innerName))
      throw new NotOneFileError()
    const format =
      (named as InputFormat | undefined) ?? detectInputFormat(input, size === undefined ? 'csv' : 'text', options)
    refuseOtherBytes(input.head, format)
    if (HELD_WHOLE.includes(format)) input = limitUnpackedSize(input)
    if (options.beforeReading) input = await options.beforeReading(input, format)
    const read = await READERS[format].load()
    const totals = TYPED_TABLES.includes(format) ? new TotalFinder() : undefined
    for await (const entry of (options.keepsRaw ? keepRawText(read, format) : read)(input, options)) {
      count++
      if ('kind' in entry && entry.kind === 'record' && totals?.isTotal(entry)) entry.isTotal = true
      const isPartitioned = partition && 'kind' in entry && entry.kind === 'record'
      yield isPartitioned ? { ...entry, fields: { ...partition, ...entry.fields } } : entry
    }
  } catch (error) {
    if (!isNamed && error instanceof NotOneFileError) return yield { place, reason: 'not a data file' }
    const cause = (error as Error).message.split('\n')[0]
    if (isOnlyInput && count === 0) throw new Error(`cannot read ${place}: ${cause}`)
    yield { kind: 'broken', place, cause: `cannot be read${count > 0 ? ` past record ${count}` : ''}: ${cause}` }
  } finally {
    input?.close()
  }
}

/** A zipped table has records, and a document has no lines to read unless it is HTML. */
function hasLines({ name, innerName = name, head }: InputFile): boolean {
  return !findFormatByName(innerName) && (findDocumentFormat(innerName, head) ?? 'html') === 'html'
}

function normalizeOptions(options: SourceOptions): SourceOptions {
  const { format, encoding, warn } = options
  const delimiter = ['\\t', 'tab'].includes(options.delimiter as string) ? '\t' : options.delimiter
  if (delimiter !== undefined && !/^[^"\r\n ]$/.test(delimiter)) {
    throw new Error('a delimiter is one character, or "tab", and no quote or space')
  }
  if (format !== undefined && !Object.hasOwn(READERS, format)) {
    throw new Error(`unknown input format "${format}"${suggestName(format, FORMAT_NAMES)}`)
  }
  if (options.header === false && options.headerRow !== undefined) {
    throw new Error('--no-header and --header-row contradict each other; give one of them')
  }
  const warned = new Set<string>()
  return {
    ...options,
    records: options.records || format === 'lines',
    delimiter,
    encoding: encoding && new TextDecoder(encoding).encoding,
    warn(message: string): void {
      if (warned.size >= MOST_WARNINGS || warned.has(message)) return
      warned.add(message)
      warn?.(message)
    },
  }
}
