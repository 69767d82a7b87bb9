import { readFileSync } from 'node:fs'
import { getDocumentProxy } from 'unpdf'
import { builtPath } from '../../../policy/locate.ts'
import { type DocumentRequest, type DocumentText, LONGEST_STAMP } from './messages.ts'
import { findPicturedPages } from './pdf-pictures.ts'

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>

const MOST_PAGES = 5000
const USE_CONVERTER = '--extract names a converter'
const USE_OCR = `${USE_CONVERTER}, such as an OCR program`
/** What a font gives when it does not say which letters its shapes are. */
const UNMAPPED = /[^\P{Cc}\s]|[\p{Co}\ufffd]/gu
const LARGEST_UNMAPPED_SHARE = 0.2

/** PDF.js goes on without the text of a font or a stream that it cannot read, and says so only on the console. */
const FONT_WARNING = /translateFont failed/
const DAMAGE_WARNING = /(?:invalid|flate) stream|(?:Skipping|Unknown) command/i

export async function extractPdf({ path }: DocumentRequest): Promise<DocumentText> {
  const pages = await readPages(path)
  const text = pages.filter(Boolean).join('\n\n')
  if (text === '') throw new Error(`it has no text, so it may be a scanned image; ${USE_OCR}`)
  if (isGarbled(text)) throw new Error(`its fonts do not say which letters they show; ${USE_OCR}`)
  const sparse = pages.flatMap((page, at) =>
    page.length < LONGEST_STAMP ? { number: at + 1, hasText: page !== '' } : [],
  )
  const pictured = await findPicturedPages(path, sparse)
  const textless = pictured.filter(({ hasText }) => !hasText).length
  if (textless * 2 > pages.length) {
    throw new Error(
      `it has no text on ${textless} of its ${pages.length} pages, which may be scanned images; ${USE_OCR}`,
    )
  }
  const unread = pictured[0]?.number ?? pages.findIndex(isGarbled) + 1
  const lacks = unread ? `its page ${unread} is a picture, or has text that cannot be read; ${USE_OCR}` : undefined
  return { text: text.replaceAll('\0', ''), lacks }
}

function isGarbled(text: string): boolean {
  return text.length - text.replace(UNMAPPED, '').length > text.length * LARGEST_UNMAPPED_SHARE
}

async function readPages(path: string): Promise<string[]> {
  // Without `stopAtErrors`, a damaged page would give part of its text and no error.
  const options = {
    stopAtErrors: true,
    cMapUrl: `${builtPath('cmaps')}/`,
    cMapPacked: true,
    standardFontDataUrl: undefined,
  }
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)), options).catch(explainError)
  try {
    if (pdf.numPages > MOST_PAGES) throw new Error('it has over 5,000 pages, which is the limit')
    const pages: string[] = []
    for (let number = 1; number <= pdf.numPages; number++) {
      const warnings = new Set<string>()
      console.warn = (warning: string) => void warnings.add(warning)
      pages.push(await pdf.getPage(number).then(readPage).catch(explainError))
      for (const warning of warnings) {
        if (FONT_WARNING.test(warning)) throw new Error(`a font on page ${number} cannot be decoded; ${USE_CONVERTER}`)
        if (DAMAGE_WARNING.test(warning)) throw new Error(`its page ${number} is damaged; ${USE_CONVERTER}`)
      }
    }
    return pages
  } finally {
    await pdf.loadingTask.destroy()
  }
}

/** What was typed into a form or a comment is kept apart from the page's text, and follows it here. */
async function readPage(page: Page): Promise<string> {
  const { items } = await page.getTextContent()
  const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('')
  const annotations = await page.getAnnotations()
  const answers = annotations
    .filter(({ fieldValue, hidden }) => fieldValue?.length > 0 && fieldValue !== 'Off' && !hidden)
    .map(({ fieldName, fieldValue }) => `${fieldName}: ${fieldValue}`)
  const comments = annotations
    .filter(({ subtype, contentsObj }) => contentsObj?.str && subtype !== 'Link' && subtype !== 'Widget')
    .map(({ contentsObj }) => `Comment: ${contentsObj.str}`)
  page.cleanup()
  return [text, ...new Set([...answers, ...comments])].join('\n').trim()
}

function explainError({ name, message }: Error): never {
  if (name === 'PasswordException') throw new Error('it is encrypted; save a copy with no password')
  throw new Error(`it is damaged, or is not a PDF (${message})`)
}
