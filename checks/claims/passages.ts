import { sliceText } from '../../util/fields.ts'
import { createSearch } from '../search.ts'
import type { Document } from './quotations.ts'

/** In characters. */
const PASSAGE = 900
const MOST_PASSAGES = 4

export interface Passage {
  from: string
  text: string
}

/** Gives the passages that share the most telling words with a claim. One that shares none is never given. */
export function createPassageFinder(documents: Document[]): (claim: string) => Passage[] {
  const passages = documents.flatMap(splitPassages)
  const search = createSearch(passages.map(({ from, text }) => `${from.replace(/:\d+$/, '')} ${text}`))
  return (claim) =>
    search(claim)
      .slice(0, MOST_PASSAGES)
      .map((at) => passages[at] as Passage)
}

/** Paragraphs, and within a long one whole lines or sentences. */
function splitPassages({ name, text }: Document): Passage[] {
  const passages: Passage[] = []
  let line = 1
  let open: Passage | undefined
  for (const piece of text.split(/(?<=\n|[.!?] )/)) {
    const isBlank = piece.trim() === ''
    // A heading goes with what follows it.
    if (isBlank && (open?.text.length ?? 0) > 60) open = undefined
    for (let at = 0; !isBlank && at < piece.length; at += PASSAGE) {
      const part = sliceText(piece, at, at + PASSAGE)
      if (open && open.text.length + part.length <= PASSAGE) open.text += part
      else {
        open = { from: `${name}:${line}`, text: part }
        passages.push(open)
      }
    }
    if (piece.endsWith('\n')) line++
  }
  return passages
}
