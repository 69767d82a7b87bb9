import { basename } from 'node:path'
import type { Reader } from './input.ts'

interface Format {
  /** File extensions that mean this format. A format with none has to be named, or is the fallback. */
  extensions: string[]
  load(): Promise<Reader>
}

export const READERS = {
  jsonl: { extensions: ['jsonl', 'ndjson'], load: async () => (await import('./jsonl.ts')).readJsonl },
  json: { extensions: ['json'], load: async () => (await import('./json.ts')).readJson },
  csv: { extensions: ['csv'], load: async () => (await import('./csv.ts')).readCsv },
  tsv: { extensions: ['tsv', 'tab'], load: async () => (await import('./csv.ts')).readTsv },
  parquet: { extensions: ['parquet', 'pq'], load: async () => (await import('./parquet.ts')).readParquet },
  arrow: {
    extensions: ['arrow', 'arrows', 'feather', 'ipc'],
    load: async () => (await import('./arrow.ts')).readArrow,
  },
  xlsx: { extensions: ['xlsx', 'xlsm'], load: async () => (await import('./xlsx/index.ts')).readXlsx },
  lines: { extensions: [], load: async () => (await import('./text-lines.ts')).readTextLines },
  mbox: { extensions: ['mbox'], load: async () => (await import('./mbox.ts')).readMbox },
  pdf: { extensions: [], load: async () => (await import('./text.ts')).readText },
  docx: { extensions: [], load: async () => (await import('./text.ts')).readText },
  html: { extensions: [], load: async () => (await import('./text.ts')).readText },
  text: { extensions: [], load: async () => (await import('./text.ts')).readText },
  email: { extensions: [], load: async () => (await import('./text.ts')).readText },
} satisfies Record<string, Format>

export type InputFormat = keyof typeof READERS

export const FORMAT_NAMES = Object.keys(READERS) as InputFormat[]

/** The format of a data file, by its name. */
export function findFormatByName(path: string): InputFormat | undefined {
  // Apple Mail exports a mailbox as a file named `mbox`.
  if (basename(path) === 'mbox') return 'mbox'
  const extension = /\.(\w+?)(?:\.gz|\.zst|\.zip)?$/.exec(path.toLowerCase())?.[1]
  return FORMAT_NAMES.find((name) => READERS[name].extensions.some((each) => each === extension))
}
