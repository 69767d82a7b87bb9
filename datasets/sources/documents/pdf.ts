import { readFileSync } from 'node:fs'
import { getDocumentProxy } from 'unpdf'
import type { DocumentRequest, DocumentText } from './messages.ts'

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
  const blank = pages.filter((page) => page === '').length
  const lack = `it has no text on ${blank} of its ${pages.length} pages`
  if (text === '') throw new Error(`it has no text, so it may be a scanned image; ${USE_OCR}`)
  if (blank * 2 > pages.length) throw new Error(`${lack}, which may be scanned images; ${USE_OCR}`)
  if (text.length - text.replace(UNMAPPED, '').length > text.length * LARGEST_UNMAPPED_SHARE) {
    throw new Error(`its fonts do not say which letters they show; ${USE_OCR}`)
  }
  return { text: text.replaceAll('\0', ''), warning: blank > 0 ? `${lack}, and pictures are not judged` : undefined }
}

async function readPages(path: string): Promise<string[]> {
  // Without `stopAtErrors`, a damaged page would give part of its text and no error.
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)), { stopAtErrors: true }).catch(explainError)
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

/** What was typed into a form is kept apart from the page's text, and follows it here. */
async function readPage(page: Page): Promise<string> {
  const { items } = await page.getTextContent()
  const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('')
  const answers = (await page.getAnnotations())
    .filter(({ fieldValue, hidden }) => fieldValue?.length > 0 && fieldValue !== 'Off' && !hidden)
    .map(({ fieldName, fieldValue }) => `${fieldName}: ${fieldValue}`)
  page.cleanup()
  return [text, ...new Set(answers)].join('\n').trim()
}

function explainError({ name, message }: Error): never {
  if (name === 'PasswordException') throw new Error('it is encrypted; save a copy with no password')
  throw new Error(`it is damaged, or is not a PDF (${message})`)
}
