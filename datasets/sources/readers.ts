import type { Reader } from './input.ts'

interface Format {
  /** Of its data files. A format with none takes a file whole. */
  extensions: string[]
  load(): Promise<Reader>
}

export const READERS = {
  jsonl: { extensions: ['jsonl', 'ndjson'], load: async () => (await import('./jsonl.ts')).jsonl },
  json: { extensions: ['json'], load: async () => (await import('./json.ts')).json },
  csv: { extensions: ['csv'], load: async () => (await import('./csv.ts')).csv },
  tsv: { extensions: ['tsv', 'tab'], load: async () => (await import('./csv.ts')).tsv },
  parquet: { extensions: ['parquet', 'pq'], load: async () => (await import('./parquet.ts')).parquet },
  arrow: { extensions: ['arrow', 'arrows', 'feather', 'ipc'], load: async () => (await import('./arrow.ts')).arrow },
  text: { extensions: [], load: async () => (await import('./text.ts')).text },
  email: { extensions: [], load: async () => (await import('./text.ts')).text },
} satisfies Record<string, Format>

export type InputFormat = keyof typeof READERS

export const FORMAT_NAMES = Object.keys(READERS) as InputFormat[]

/** The format of a data file, by its name. */
export function formatByName(path: string): InputFormat | undefined {
  const extension = /\.(\w+?)(?:\.gz|\.zst)?$/.exec(path.toLowerCase())?.[1]
  return FORMAT_NAMES.find((name) => READERS[name].extensions.some((each) => each === extension))
}
