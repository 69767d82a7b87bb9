import { posix } from 'node:path'
import { NotOneFileError } from './not-one-file.ts'
import { Zip } from './zip.ts'

const HIDDEN = /(?:^|\/)(?:\.|__MACOSX\/|thumbs\.db$|desktop\.ini$)/i
const NOTES = /^(?:read_?me|licen[cs]e|notice|citation)\b/i
const MOST_NAMED = 3

export interface OnlyFile {
  name: string
  bytes: AsyncIterable<Buffer>
  close(): void
}

/** Opens the one file in a zip archive. Hidden files do not count, nor does a README or a licence beside it. */
export async function openOnlyFile(path: string, reached: (share: number) => void): Promise<OnlyFile> {
  const zip = await Zip.open(path)
  const visible = zip.files.filter(({ fileName }) => !HIDDEN.test(fileName))
  const files = visible.length > 1 ? visible.filter(({ fileName }) => !NOTES.test(posix.basename(fileName))) : visible
  const [file] = files
  if (!file || files.length > 1) {
    zip.close()
    const names = files.slice(0, MOST_NAMED).map(({ fileName }) => JSON.stringify(fileName))
    const held = file ? `${files.length} files, such as ${names.join(', ')}` : 'no data file'
    throw new NotOneFileError(`it is a zip archive with ${held}; unpack it, and name the file or the folder`)
  }
  const bytes = zip.read(file, reached)
  return { name: file.fileName, bytes, close: () => void bytes.return(undefined).finally(() => zip.close()) }
}
