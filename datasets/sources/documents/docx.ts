import mammoth from 'mammoth'
import { sumSizes, Zip } from '../packed/zip.ts'
import { readXml } from '../xlsx/xml.ts'
import { listExtras } from './docx-extras.ts'
import { renderHtml } from './html.ts'
import { type DocumentRequest, type DocumentText, LONGEST_STAMP } from './messages.ts'

const LARGEST_XML = 8 * 1024 * 1024
const IGNORED_ELEMENT = /^An unrecognised element was ignored: .*\W(\w+)$/
const EMBEDDED = 'it embeds another document, which cannot be read; save it again in Word'
const PICTURED = 'it has a picture that may hold its content; --extract names a converter, such as an OCR program'
/** A third of a page, in the format's unit of 1/914,400 of an inch. */
const SMALLEST_SCAN = 30 * 914_400 ** 2

export async function extractDocx({ path }: DocumentRequest): Promise<DocumentText> {
  const zip = await Zip.open(path)
  try {
    await checkArchive(zip)
    const { text, ignored, hasPicture } = await readBody(path)
    const extras = await listExtras(zip, ignored)
    const whole = [text, extras.join('\n')].join('\n\n').trim()
    if (ignored.has('altChunk')) return { text: whole, lacks: EMBEDDED }
    const isPictured = hasPicture && (text.length < LONGEST_STAMP || (await hasScan(zip)))
    return { text: whole, lacks: isPictured ? PICTURED : undefined }
  } finally {
    zip.close()
  }
}

/** Goes through HTML, because mammoth's plain text has no footnotes, list numbers or table rows. */
async function readBody(path: string): Promise<{ text: string; ignored: Set<string>; hasPicture: boolean }> {
  const skipImage = mammoth.images.imgElement(async () => ({ src: '' }))
  const { value, messages } = await mammoth
    .convertToHtml({ path }, { convertImage: skipImage, includeEmbeddedStyleMap: false })
    .catch(({ message }: Error) => {
      throw new Error(`it is damaged, or is not a Word document (${message.split('\n')[0]})`)
    })
  const text = renderHtml(value)
  const hasPicture = value.includes('<img')
  if (text === '' && hasPicture) {
    throw new Error('it has pictures and no text; --extract names a converter, such as an OCR program')
  }
  const ignored = new Set(messages.flatMap(({ message }) => IGNORED_ELEMENT.exec(message)?.[1] ?? []))
  return { text, ignored, hasPicture }
}

/** Whether the body shows a picture as large as a scan. */
async function hasScan(zip: Zip): Promise<boolean> {
  let found = false
  let area = 0
  for (const body of zip.files.filter(({ fileName }) => /^word\/document\d*\.xml$/i.test(fileName))) {
    await readXml(zip.read(body), {
      open(name, { cx, cy }) {
        if (name === 'extent') area = Number(cx) * Number(cy)
        if (name === 'blip') found ||= area >= SMALLEST_SCAN
      },
    })
  }
  return found
}

/** mammoth holds the XML whole, and checks neither its size nor its checksum. */
async function checkArchive(zip: Zip): Promise<void> {
  const parts = zip.files.filter(({ fileName }) => /\.(?:xml|rels)$/i.test(fileName))
  if (sumSizes(parts) > LARGEST_XML) throw new Error('its XML unpacks to over 8 MiB, which is the limit')
  for (const part of parts) for await (const _ of zip.read(part));
}
