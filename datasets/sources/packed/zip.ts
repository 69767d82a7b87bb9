import { crc32 } from 'node:zlib'
import yauzl, { type Entry as ZipEntry, type ZipFile } from 'yauzl'
import { checkUnpackedSize } from './limit.ts'

const MOST_FILES = 10_000

/** A zip archive, such as an xlsx or docx file. The caller closes it. */
export class Zip {
  private constructor(
    private readonly archive: ZipFile,
    readonly files: ZipEntry[],
  ) {}

  /** Throws for an archive that is damaged or past a limit, before anything is unpacked. */
  static async open(path: string): Promise<Zip> {
    const archive = await yauzl.openPromise(path, { autoClose: false }).catch(throwAsDamaged)
    try {
      if (archive.entryCount > MOST_FILES) throw new Error('it holds over 10,000 files, which is the limit')
      const files = await listFiles(archive).catch(throwAsDamaged)
      checkUnpackedSize(sumSizes(files), archive.fileSize)
      return new Zip(archive, files)
    } catch (error) {
      archive.close()
      throw error
    }
  }

  /** Office formats compare names in any letter case. */
  find(name: string): ZipEntry | undefined {
    return this.files.find(({ fileName }) => fileName.toLowerCase() === name.toLowerCase())
  }

  /** yauzl stops a file that is larger than the archive declares, but does not compare checksums. */
  async *read(file: ZipEntry, reached?: (share: number) => void): AsyncGenerator<Buffer> {
    if (file.isEncrypted()) throw new Error('it is encrypted; save a copy with no password')
    if (!file.canDecodeFileData()) throw new Error('it is compressed with a method other than Deflate; unpack it first')
    let checksum = 0
    let size = 0
    try {
      for await (const chunk of await this.archive.openReadStreamPromise(file)) {
        checksum = crc32(chunk, checksum)
        size += chunk.length
        reached?.(size / file.uncompressedSize)
        yield chunk
      }
    } catch (error) {
      throwAsDamaged(error as Error)
    }
    if (checksum !== file.crc32) throwAsDamaged(new Error(`the checksum of ${file.fileName} is wrong`))
  }

  close(): void {
    this.archive.close()
  }
}

export function sumSizes(files: ZipEntry[]): number {
  return files.reduce((sum, file) => sum + file.uncompressedSize, 0)
}

async function listFiles(archive: ZipFile): Promise<ZipEntry[]> {
  const files: ZipEntry[] = []
  for await (const entry of archive.eachEntry()) if (!entry.fileName.endsWith('/')) files.push(entry)
  return files
}

function throwAsDamaged(error: NodeJS.ErrnoException): never {
  throw error.syscall ? error : new Error(`it is damaged (${error.message})`)
}
