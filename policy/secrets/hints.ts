import { once } from '../../util/once.ts'
import type { CredentialFinder } from './finder.ts'

/** Until this much text is searched, as in one hook call, building the index costs more than it saves. */
const CHARACTERS_BEFORE_INDEX = 4096

/** Gives a function that picks the finders whose hints a text holds. Most text holds none. */
export function indexByHints(finders: CredentialFinder[]): (text: string) => CredentialFinder[] {
  const index = once(() => buildIndex(finders))
  let searched = 0
  return (text) => {
    searched += text.length + 1
    if (searched > CHARACTERS_BEFORE_INDEX) {
      const hinted = searchIndex(index(), text)
      return hinted ? finders.filter((finder) => hinted.has(finder)) : []
    }
    const lower = text.toLowerCase()
    return finders.filter(({ hints }) => hints.some((hint) => lower.includes(hint)))
  }
}

interface Index {
  /** For each trigram, its place in `buckets`, or 0 when no hint starts with it. */
  places: Uint16Array
  buckets: { hint: string; finder: CredentialFinder }[][]
}

/** The last three characters, in any letter case, as 15 bits. */
const shiftTrigram = (trigram: number, code: number): number => ((trigram << 5) | (code & 31)) & 0x7fff

function buildIndex(finders: CredentialFinder[]): Index {
  const places = new Uint16Array(0x8000)
  const buckets: Index['buckets'] = [[]]
  for (const finder of finders) {
    for (const hint of finder.hints) {
      const trigram = [0, 1, 2].reduce((bits, at) => shiftTrigram(bits, hint.charCodeAt(at)), 0)
      places[trigram] ||= buckets.push([]) - 1
      buckets[places[trigram]]?.push({ hint, finder })
    }
  }
  return { places, buckets }
}

function searchIndex({ places, buckets }: Index, text: string): Set<CredentialFinder> | undefined {
  let hinted: Set<CredentialFinder> | undefined
  let trigram = 0
  for (let at = 0; at < text.length; at++) {
    trigram = shiftTrigram(trigram, text.charCodeAt(at))
    const place = places[trigram] as number
    if (place === 0 || at < 2) continue
    for (const { hint, finder } of buckets[place] ?? []) {
      if (!holdsAt(text, hint, at - 2)) continue
      hinted ??= new Set()
      hinted.add(finder)
    }
  }
  return hinted
}

/** Bit 32 is all that tells the cases of a hint's letters apart. A false match costs only a search. */
function holdsAt(text: string, hint: string, start: number): boolean {
  for (let at = 0; at < hint.length; at++) {
    if ((text.charCodeAt(start + at) | 32) !== (hint.charCodeAt(at) | 32)) return false
  }
  return true
}
