import mammoth from 'mammoth'
import { sumSizes, Zip } from '../packed/zip.ts'
import { listExtras } from './docx-extras.ts'
import { renderHtml } from './html.ts'
import type { DocumentRequest, DocumentText } from './messages.ts'

const LARGEST_XML = 8 * 1024 * 1024
const IGNORED_ELEMENT = /^An unrecognised element was ignored: .*\W(\w+)$/
const EMBEDDED = 'it embeds another document, which cannot be read; save it again in Word'

export async function extractDocx({ path }: DocumentRequest): Promise<DocumentText> {
  const zip = await Zip.open(path)
  try {
    await checkArchive(zip)
    const { text, ignored } = await readBody(path)
    const extras = await listExtras(zip, ignored)
    return {
      text: [text, extras.join('\n')].join('\n\n').trim(),
      lacks: ignored.has('altChunk') ? EMBEDDED : undefined,
    }
  } finally {
    zip.close()
  }
}

/** Goes through HTML, because mammoth's plain text has no footnotes, list numbers or table rows. */
async function readBody(path: string): Promise<{ text: string; ignored: Set<string> }> {
  const skipImage = mammoth.images.imgElement(async () => ({ src: '' }))
  const { value, messages } = await mammoth
    .convertToHtml({ path }, { convertImage: skipImage, includeEmbeddedStyleMap: false })
    .catch(({ message }: Error) => {
      throw new Error(`it is damaged, or is not a Word document (${message.split('\n')[0]})`)
    })
  const text = renderHtml(value)
  if (text === '' && value.includes('<img')) {
    throw new Error('it has pictures and no text; --extract names a converter, such as an OCR program')
  }
  return { text, ignored: new Set(messages.flatMap(({ message }) => IGNORED_ELEMENT.exec(message)?.[1] ?? [])) }
}

/** mammoth holds the XML whole, and checks neither its size nor its checksum. */
async function checkArchive(zip: Zip): Promise<void> {
  const parts = zip.files.filter(({ fileName }) => /\.(?:xml|rels)$/i.test(fileName))
  if (sumSizes(parts) > LARGEST_XML) throw new Error('its XML unpacks to over 8 MiB, which is the limit')
  for (const part of parts) for await (const _ of zip.read(part));
}
