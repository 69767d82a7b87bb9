import mammoth from 'mammoth'
import { sumSizes, Zip } from '../packed/zip.ts'
import { renderHtml } from './html.ts'
import type { DocumentRequest, DocumentText } from './messages.ts'

const LARGEST_XML = 8 * 1024 * 1024

/** Goes through HTML, because mammoth's plain text has no footnotes, list numbers or table rows. */
export async function extractDocx({ path }: DocumentRequest): Promise<DocumentText> {
  await checkArchive(path)
  const skipImage = mammoth.images.imgElement(async () => ({ src: '' }))
  const { value } = await mammoth
    .convertToHtml({ path }, { convertImage: skipImage, includeEmbeddedStyleMap: false })
    .catch(({ message }: Error) => {
      throw new Error(`it is damaged, or is not a Word document (${message.split('\n')[0]})`)
    })
  const text = renderHtml(value)
  if (text === '' && value.includes('<img')) {
    throw new Error('it has pictures and no text; --extract names a converter, such as an OCR program')
  }
  return { text }
}

/** mammoth holds the XML whole, and checks neither its size nor its checksum. */
async function checkArchive(path: string): Promise<void> {
  const zip = await Zip.open(path)
  try {
    const parts = zip.files.filter(({ fileName }) => /\.(?:xml|rels)$/i.test(fileName))
    if (sumSizes(parts) > LARGEST_XML) throw new Error('its XML unpacks to over 8 MiB, which is the limit')
    for (const part of parts) for await (const _ of zip.read(part));
  } finally {
    zip.close()
  }
}
