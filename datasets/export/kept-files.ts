import { createWriteStream, mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { type InputFile, openInput } from '../sources/input.ts'

export interface KeptFile {
  name: string
  path: string
  format: 'parquet' | 'arrow'
  /** Differs once the file has been written to or replaced. */
  stamp: string | undefined
}

/** The Parquet and Arrow files of a run, from which `--keep-columns` copies its columns when the run has ended. */
export class KeptFiles {
  private readonly byPath = new Map<string, KeptFile>()
  private folder: string | undefined

  /** Notes a file before it is read. A pipe or a compressed file is copied to a private temporary file, which is read instead. */
  async keep(input: InputFile, format: string): Promise<InputFile> {
    if (format !== 'parquet' && format !== 'arrow') return input
    const kept = input.file ? input : await this.copy(input)
    const path = kept.file as string
    this.byPath.set(path, { name: input.name, path, format, stamp: readStamp(path) })
    return kept
  }

  find(path: string | undefined): KeptFile | undefined {
    return path === undefined ? undefined : this.byPath.get(path)
  }

  close(): void {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true })
  }

  private async copy(input: InputFile): Promise<InputFile> {
    this.folder ??= mkdtempSync(join(tmpdir(), 'bouncer-'))
    const path = join(this.folder, String(this.byPath.size))
    await pipeline(input.bytes, createWriteStream(path))
    input.close()
    return { ...(await openInput(path, statSync(path).size, input.reached)), name: input.name }
  }
}

export function checkUnchanged(files: KeptFile[]): void {
  const changed = files.find(({ path, stamp }) => readStamp(path) !== stamp)
  if (changed) {
    throw new Error(
      `${changed.name} changed during the run, so its rows may no longer match the answers. ` +
        'The answers are stored: run the command again, and only changed rows are paid for',
    )
  }
}

/** A program can put back a file's time of modification, but not its time of change. */
function readStamp(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`
}
