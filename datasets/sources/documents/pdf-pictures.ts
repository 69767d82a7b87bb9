import { readFileSync } from 'node:fs'
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf'

export interface SparsePage {
  number: number
  hasText: boolean
}

/** The pixels of a page that was scanned at 100 to the inch. PDF.js decodes no larger picture, and warns of it. */
const SMALLEST_SCAN = 900_000
const SCAN_WARNING = /Image exceeded maximum allowed size/
/** A blank page may still have a background and a rule. Letters that were turned into shapes are many more. */
const MOST_SHAPES_ON_BLANK = 4

/** Of pages with little or no text, gives those that show a scan or, having no text at all, any picture. */
export async function findPicturedPages(path: string, pages: SparsePage[]): Promise<SparsePage[]> {
  if (pages.length === 0) return []
  const { OPS } = await getResolvedPDFJS()
  const pictures = new Set(Object.entries(OPS).flatMap(([name, code]) => (/^paint.*Image/.test(name) ? code : [])))
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)), { maxImageSize: SMALLEST_SCAN })
  try {
    const pictured: SparsePage[] = []
    for (const sparse of pages) {
      let hasScan = false
      console.warn = (warning: string) => {
        hasScan ||= SCAN_WARNING.test(warning)
      }
      const page = await pdf.getPage(sparse.number)
      const { fnArray: steps } = await page.getOperatorList()
      const shapes = steps.filter((step) => step === OPS.constructPath).length
      const isDrawn = shapes > MOST_SHAPES_ON_BLANK || steps.some((step) => pictures.has(step))
      if (hasScan || (isDrawn && !sparse.hasText)) pictured.push(sparse)
      page.cleanup()
    }
    return pictured
  } finally {
    await pdf.loadingTask.destroy()
  }
}
