// The text of a Word document that mammoth leaves out.
import type { Zip } from '../packed/zip.ts'
import { readXml } from '../xlsx/xml.ts'

const PARTS = {
  Header: /^word\/header\d*\.xml$/i,
  Footer: /^word\/footer\d*\.xml$/i,
  Comment: /^word\/comments\d*\.xml$/i,
  Diagram: /^word\/diagrams\/data\d*\.xml$/i,
}
const BODY = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/i

/**
 * Gives labelled lines. `ignored` names the elements that mammoth passed over, such as a merge field or an equation, and a
 * paragraph of the body with text in one of them is given again in full.
 */
export async function listExtras(zip: Zip, ignored: Set<string>): Promise<string[]> {
  const lines = new Set<string>()
  async function addParts(label: string, names: RegExp, within?: Set<string>): Promise<void> {
    for (const file of zip.files.filter(({ fileName }) => names.test(fileName))) {
      for (const text of await listParagraphs(zip.read(file), within)) lines.add(`${label}: ${text}`)
    }
  }
  if (ignored.size > 0) await addParts('In full', BODY, ignored)
  for (const [label, names] of Object.entries(PARTS)) await addParts(label, names)
  return [...lines]
}

/** With `within`, gives only the paragraphs that have text inside such an element. A text box nests paragraphs. */
async function listParagraphs(xml: AsyncIterable<Buffer>, within?: Set<string>): Promise<string[]> {
  const found: string[] = []
  const elements: string[] = []
  const paragraphs: { text: string; isWanted: boolean }[] = []
  function append(text: string): void {
    const paragraph = paragraphs.at(-1)
    if (!paragraph || elements.includes('moveFrom')) return
    paragraph.text += text
    paragraph.isWanted ||= !within || elements.some((name) => within.has(name))
  }
  await readXml(xml, {
    open(name, { string: watermark }) {
      elements.push(name)
      if (name === 'p') paragraphs.push({ text: '', isWanted: false })
      if (name === 'tab' || name === 'br') append(' ')
      if (name === 'textpath' && watermark) append(watermark)
    },
    text(text) {
      if (elements.at(-1) === 't') append(text)
    },
    close(name) {
      elements.pop()
      const paragraph = name === 'p' ? paragraphs.pop() : undefined
      if (paragraph?.isWanted && paragraph.text.trim()) found.push(paragraph.text.trim())
    },
  })
  return found
}
