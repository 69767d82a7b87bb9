import { posix } from 'node:path'
import type { Entry as ZipEntry } from 'yauzl'
import { Zip } from '../packed/zip.ts'
import { type CellFormat, readCellFormats } from './cell-formats.ts'
import { SharedTexts } from './shared-texts.ts'
import { type Attributes, readXml, removePrefix } from './xml.ts'

export interface Sheet {
  name: string
  isHidden: boolean
  file: ZipEntry
}

export interface Workbook {
  zip: Zip
  /** The sheets of cells, in the order of their tabs. A chart's sheet is not among them. */
  sheets: Sheet[]
  texts: SharedTexts
  formats: (CellFormat | undefined)[]
  startsIn1904: boolean
  /** Its writer asks for every formula to be calculated on opening, as scripts do. */
  needsCalculating: boolean
}

/** A link from one file of the archive to another. */
interface Relation {
  id: string | undefined
  type: string
  path: string
}

/** The limit for the lists of sheets and styles, which are held in memory. */
const LARGEST_LIST = 32 * 1024 * 1024

/** Opens a workbook for as long as `read` goes on. */
export async function* readWorkbook<T>(
  path: string,
  read: (workbook: Workbook) => AsyncIterable<T>,
): AsyncGenerator<T> {
  const zip = await Zip.open(path)
  const texts = new SharedTexts()
  try {
    yield* read(await loadWorkbook(zip, texts))
  } finally {
    texts.close()
    zip.close()
  }
}

async function loadWorkbook(zip: Zip, texts: SharedTexts): Promise<Workbook> {
  const main = (await readRelations(zip, '')).find(({ type }) => type === 'officeDocument')?.path
  if (!main?.endsWith('.xml')) throw new Error('it is not an xlsx workbook')
  const relations = await readRelations(zip, main)
  const worksheets = new Map(relations.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]))
  const sheets: Sheet[] = []
  let startsIn1904 = false
  let needsCalculating = false
  await readXml(readList(zip, main), {
    open(element, attributes) {
      const { name = '', state = 'visible', date1904, fullCalcOnLoad } = attributes
      if (element === 'workbookPr') startsIn1904 ||= date1904 === '1' || date1904 === 'true'
      if (element === 'calcPr') needsCalculating = fullCalcOnLoad === '1' || fullCalcOnLoad === 'true'
      const id = findRelationId(attributes)
      const path = element === 'sheet' ? worksheets.get(id) : undefined
      if (path === undefined) return
      worksheets.delete(id)
      sheets.push({ name, isHidden: state !== 'visible', file: findFile(zip, path) })
    },
  })
  if (sheets.length === 0) throw new Error('it is not an xlsx workbook with a sheet of cells')

  const findPart = (type: string): ZipEntry | undefined =>
    zip.find(relations.find((relation) => relation.type === type)?.path ?? '')
  const styles = findPart('styles')
  const shared = findPart('sharedStrings')
  if (shared) await texts.load(zip.read(shared))
  const formats = styles ? await readCellFormats(readList(zip, styles.fileName)) : []
  return { zip, sheets, texts, formats, startsIn1904, needsCalculating }
}

/** The links of the file at `from`, or those of the whole archive when `from` is empty. */
async function readRelations(zip: Zip, from: string): Promise<Relation[]> {
  const folder = posix.dirname(from)
  const list = posix.join(folder, '_rels', `${posix.basename(from)}.rels`)
  const relations: Relation[] = []
  if (!zip.find(list)) return relations
  await readXml(readList(zip, list), {
    open(_, { Id, Type, Target }) {
      if (!Type || !Target) return
      relations.push({ id: Id, type: posix.basename(Type), path: posix.resolve('/', folder, Target).slice(1) })
    },
  })
  return relations
}

function findRelationId(attributes: Attributes): string | undefined {
  return Object.entries(attributes).find(([name]) => removePrefix(name) === 'id')?.[1]
}

function readList(zip: Zip, path: string): AsyncIterable<Buffer> {
  const file = findFile(zip, path)
  if (file.uncompressedSize > LARGEST_LIST) throw new Error(`its ${path} is over the limit of 32 MiB`)
  return zip.read(file)
}

function findFile(zip: Zip, path: string): ZipEntry {
  const file = zip.find(path)
  if (!file) throw new Error(`it is damaged (${path} is missing)`)
  return file
}
