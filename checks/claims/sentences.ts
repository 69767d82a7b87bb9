import { Lexer, type MarkedToken, type Token } from 'marked'

export interface Sentence {
  /** As written, less its markup. Code keeps its backticks. */
  text: string
  /** In the report, from 1. */
  line: number
  /** The headings, introductions and list items that it stands under, the nearest last. */
  leads: string[]
  /** `title` is a heading or an introduction, and `item` opens a list item or is a table's row. */
  kind: 'prose' | 'title' | 'item' | 'quotation'
}

const SENTENCE_END =
  /(?<=[.!?]["”)]?)(?<!\b(?:e\.g|i\.e|vs|etc|approx|cf|Mrs?|Ms|Dr|No|Inc|St|[A-Z])\.|^\d\d?\.) (?!\p{Ll})/gu
const SPANS = /`[^`]{1,500}`|"[^"]{1,2000}"|“[^“”]{1,2000}”/g
/** A line break that only wraps a sentence. */
const WRAP = /(?<![.!?:*])\n(?= *\p{Ll}[^\s:]*\s)/gu
const TOO_DEEP = /^(?:[ \t]*(?:>|[-*+] |\d{1,9}[.)] )){33}|^[ \t]{200,}[-*+\d]/m
/** The parser's time for one list item grows with the square of its lines. */
const MOST_LINES = 10_000
const LONGEST_LEAD = 300

/** A report's sentences, list items and table rows. Code blocks and unticked tasks assert nothing, and are left out. */
export function splitSentences(report: string): Sentence[] {
  const source = report.replace(/\r\n?/g, '\n').replace(/^( *)• /gm, '$1- ')
  if (TOO_DEEP.test(source)) throw new Error('a report may nest lists and quotations at most 32 deep')
  if (countBreaks(source) > MOST_LINES) throw new Error('a report may have at most 10,000 lines')
  const sentences: Sentence[] = []

  /** Gives the last sentence, as a lead for what follows. */
  function add(raw: string, line: number, leads: string[], kind: Sentence['kind']): string {
    const text = removeMarkup(raw)
    const pieces = kind === 'quotation' ? [text] : splitAtStops(text)
    for (const [at, piece] of pieces.entries()) {
      const isOwn = kind === 'title' ? at === pieces.length - 1 : at === 0
      if (/[\p{L}\d]/u.test(piece)) sentences.push({ text: piece, line, leads, kind: isOwn ? kind : 'prose' })
    }
    return (pieces.at(-1) ?? '').slice(0, LONGEST_LEAD)
  }

  function walk(tokens: Token[], first: number, outer: string[], isItem = false): void {
    const headings: string[] = []
    let intros: string[] = []
    let line = first
    for (const token of tokens as MarkedToken[]) {
      const leads = (): string[] => [...outer, ...headings.filter(Boolean), ...intros]
      if (token.type === 'heading') {
        // An introduction before the first heading is about all that follows.
        if (headings.length === 0) headings.push(intros[0] ?? '')
        intros = []
        headings.length = token.depth
        headings.push(add(token.text, line, leads(), 'title'))
      } else if (token.type === 'paragraph' || token.type === 'text') {
        let at = line
        for (const raw of token.text.replace(WRAP, '\r').split('\n')) {
          const isTitle = /:\W{0,2}$|^\*\*[^*]*\*\*(?: \(.*\))?$/.test(raw.trim())
          const opensItem = isItem && at === first
          // A line that opens with a name or a number goes on with the list that was introduced. Its like is no introduction.
          const goesOn = findOpening(raw) && findOpening(raw) !== findOpening(intros[0])
          if (!isItem && (at === line || isTitle)) intros = goesOn ? intros.slice(0, 1) : []
          const kind = isTitle ? 'title' : 'prose'
          const lead = add(raw, at, leads(), opensItem ? 'item' : kind)
          if (isTitle || opensItem) intros = [...intros.slice(0, 1), lead]
          at += raw.split('\r').length
        }
      } else if (token.type === 'list') {
        let at = line
        for (const item of token.items) {
          if (!item.task || item.checked) walk(item.tokens, at, leads(), true)
          at += countBreaks(item.raw)
        }
      } else if (token.type === 'table') {
        const under = [
          ...leads(),
          removeMarkup(token.header.map(({ text }) => text).join(' | ')).slice(0, LONGEST_LEAD),
        ]
        for (const [at, row] of token.rows.entries())
          add(row.map(({ text }) => text).join(' | '), line + at + 2, under, 'item')
      } else if (token.type === 'blockquote') add(token.text, line, leads(), 'quotation')
      else if (token.type === 'html') add(token.text.replace(/<[^<>]*>/g, ' '), line, leads(), 'prose')
      // A fence that is never closed must not hide the rest of the report.
      else if (token.type === 'code' && /^ *(?:```|~~~)/.test(token.raw) && !/(?:```|~~~)$/.test(token.raw.trim()))
        walk(readBlocks(token.text.replace(/```|~~~/g, '')), line + 1, leads())
      line += countBreaks(token.raw)
    }
  }
  walk(readBlocks(source), 1, [])
  return sentences
}

/** Only blocks are parsed, since inline parsing can take quadratic time. */
const readBlocks = (text: string): Token[] => new Lexer().blockTokens(text)
const findOpening = (line = ''): string | undefined => /^\W{0,2}(`|\d+[.)] )/.exec(line)?.[1]?.at(-1)
const countBreaks = (text: string): number => text.split('\n').length - 1

const removeMarkup = (text: string): string =>
  text
    .replace(/\[([^\][]{1,200})\]\(([^()\s]{1,500})\)/g, (_, label, to) =>
      /\/pull\/\d/.test(to) ? `${label} ${to}` : label,
    )
    .replace(/\*\*|^\[[xX]\] /g, '')
    .replace(/\s+/g, ' ')
    .trim()

/** Never splits inside quotation marks or code. A full stop just inside a closing mark still counts. */
function splitAtStops(text: string): string[] {
  const masked = text.replace(SPANS, (span) => (span[0] === '`' ? '' : span.slice(-2)).padStart(span.length, 'X'))
  const cuts = [-1, ...[...masked.matchAll(SENTENCE_END)].map(({ index }) => index)]
  return cuts.map((cut, at) => text.slice(cut + 1, cuts[at + 1]))
}
