import type { QuestionSet, Ranking } from '../../policy/types.ts'
import type { Check } from '../../stages/item/check.ts'
import type { Fields } from '../../util/fields.ts'
import { createSearch, splitSearchWords } from '../search.ts'

export interface CatalogEntry {
  id: string
  text: string
  /** Phrases that call for it, and phrases that rule it out. */
  utterances: string[]
  negatives: string[]
  tags: string[]
}

export interface Narrowed {
  /** The one entry whose phrase the request holds. No judge is needed then. */
  triggered?: { id: string; phrase: string }
  ruled_out: { id: string; phrase: string }[]
  shortlist: CatalogEntry[]
}

export interface Routed extends Omit<Narrowed, 'shortlist'> {
  verdict: 'match' | 'no_match'
  by: 'trigger' | 'judge' | 'search'
  because: string
  /** The best first. */
  matches: { id: string; p?: number }[]
  did_you_mean: string[]
  shortlist: { id: string; p?: number }[]
  /** Why the judge did not grade the whole shortlist. */
  unchecked?: string
}

const LONGEST_REQUEST = 64 * 1024
const MAX_SUGGESTIONS = 3

const countNegations = (text: string): number =>
  text.match(
    /\b(?:not|never|no|nor|without|instead|rather than|except|avoid|stop|cannot|(?:do|does|did|ca|wo|should)nt)\b|n['’]t\b/gi,
  )?.length ?? 0

export function requireRanking({ rank, name }: QuestionSet): Ranking {
  if (!rank) throw new Error(`the set "${name}" needs "rank" to route`)
  return rank
}

/**
 * Narrows a catalog without the judge. Negative phrases rule entries out, and a single trigger phrase settles the
 * route. Otherwise the shortlist is the entries that a word search ranks highest.
 */
export function narrowCatalog(request: string, catalog: CatalogEntry[], { shortlist: size }: Ranking): Narrowed {
  if (request.length > LONGEST_REQUEST) throw new Error('a request may be at most 64 KiB')
  const requestWords = ` ${splitSearchWords(request).join(' ')} `
  const findPhrase = (phrases: string[]): string | undefined =>
    phrases.find(
      (phrase) =>
        splitSearchWords(phrase).length > 0 && requestWords.includes(` ${splitSearchWords(phrase).join(' ')} `),
    )
  const findPhraseHits = (entries: CatalogEntry[], key: 'utterances' | 'negatives'): Narrowed['ruled_out'] =>
    entries.flatMap((entry) => {
      const phrase = findPhrase(entry[key])
      return phrase === undefined ? [] : { id: entry.id, phrase }
    })
  const ruled_out = findPhraseHits(catalog, 'negatives')
  const ruledOutIds = new Set(ruled_out.map(({ id }) => id))
  const candidates = catalog.filter(({ id }) => !ruledOutIds.has(id))
  const triggers = findPhraseHits(candidates, 'utterances')
  // "Don't deploy" holds the phrase "deploy", so the judge must read it.
  const isNegated = countNegations(request) > countNegations(triggers[0]?.phrase ?? '')
  if (triggers.length === 1 && !isNegated) return { triggered: triggers[0], ruled_out, shortlist: [] }

  const search = createSearch(
    candidates.map(({ id, text, utterances, tags }) => [id, text, ...utterances, ...tags].join(' ')),
  )
  const triggeredIds = new Set(triggers.map(({ id }) => id))
  const found = [...search(request), ...search(request, { fuzzy: true })].map((at) => candidates[at] as CatalogEntry)
  // A small catalog is judged whole, since a request need not share a word with its entry.
  const ranked = new Set([
    ...found.filter(({ id }) => triggeredIds.has(id)),
    ...found,
    ...(candidates.length <= size ? candidates : []),
  ])
  return { ruled_out, shortlist: [...ranked].slice(0, size) }
}

export const toRouteItem = (request: string, { id, text, utterances, tags }: CatalogEntry): Fields => ({
  id,
  request,
  entry: id,
  description: text,
  examples: utterances.length > 0 ? utterances.slice(0, 10) : undefined,
  tags: tags.length > 0 ? tags : undefined,
})

/** A match needs the rules to allow the best entry, and that entry to lead the next by the margin. */
export function chooseRoute(
  { shortlist, ...narrowed }: Narrowed,
  checks: (Check | undefined)[],
  { by, margin, top }: Ranking,
): Routed {
  const base = { ...narrowed, matches: [], did_you_mean: [], shortlist: [] }
  const { triggered } = narrowed
  if (triggered)
    return {
      ...base,
      verdict: 'match',
      by: 'trigger',
      because: `The request holds its phrase "${triggered.phrase}".`,
      matches: [{ id: triggered.id }],
    }
  if (shortlist.length === 0)
    return {
      ...base,
      verdict: 'no_match',
      by: 'search',
      because: 'No entry that is left shares a word with the request.',
    }

  const graded = shortlist
    .map(({ id }, at) => ({ id, p: checks[at]?.answers?.[by], check: checks[at] }))
    .sort((a, b) => (b.p ?? 0) - (a.p ?? 0))
  const [best, next] = graded as [(typeof graded)[number], ...typeof graded]
  const ungraded = graded.find(({ check }) => check?.status !== 'ok')
  const unchecked = ungraded && (ungraded.check?.error?.message ?? ungraded.check?.because ?? 'the run stopped early')
  // The lead is rounded because in floating point 0.7 - 0.6 is less than 0.1.
  const lead = Number(((best.p ?? 0) - (next?.p ?? 0)).toFixed(9))
  const miss =
    (ungraded && `${ungraded.id} could not be judged: ${unchecked}.`) ||
    (best.check?.verdict !== 'allow' && `No entry reaches the floor; the best has ${best.p?.toFixed(2)}.`) ||
    (next && lead < margin && `${best.id} leads ${next.id} by ${lead.toFixed(2)}, under the margin of ${margin}.`)
  const toMatches = (entries: typeof graded): Routed['matches'] => entries.map(({ id, p }) => ({ id, p }))
  const judged = { ...base, by: 'judge', shortlist: toMatches(graded), unchecked } as const
  if (miss)
    return {
      ...judged,
      verdict: 'no_match',
      because: miss,
      did_you_mean: graded.slice(0, MAX_SUGGESTIONS).map(({ id }) => id),
    }
  const matches = toMatches(graded.filter(({ check }) => check?.verdict === 'allow').slice(0, top))
  return { ...judged, verdict: 'match', because: `${best.id} clears the floor and the margin.`, matches }
}
