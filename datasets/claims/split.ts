export interface Claim {
  /** As written, less its markup. */
  text: string
  /** In the report, from 1. */
  line: number
  /** The heading or the line ending in a colon that it stands under. */
  lead?: string
  /** A heading, or a line of a code block: a claim only if a check finds one in it. */
  minor?: boolean
  /** All of it is a quotation. */
  quoted?: boolean
}

const BULLET = /^\s*(?:[-*+•]|\d{1,3}[.)])\s+(?:\[[xX]\]\s+)?/
const TABLE_RULE = /^[\s|:*_=-]+$/
const SPANS = /`[^`\n]{1,500}`|"[^"]{1,2000}"|“[^”]{1,2000}”/g
const SENTENCE_END = /(?<=[.!?]["”)]?)(?<!\b(?:e\.g|i\.e|vs|etc|approx|cf|Mrs?|Ms|Dr|No|Inc|St|[A-Z])\.)\s+/g

/** A report's sentences, list items and table rows. */
export function claimsOf(report: string): Claim[] {
  const blocks: Claim[] = []
  let [fenced, open]: [boolean, Claim?] = [false]
  let [heading, intro]: (string | undefined)[] = []
  for (const [index, raw] of report.split(/\r\n?|\n/).entries()) {
    const line = index + 1
    const isFence = /^\s*(?:```|~~~)/.test(raw)
    fenced = fenced !== isFence
    if (isFence || raw.trim() === '' || TABLE_RULE.test(raw)) {
      open = undefined
      continue
    }
    const [isHeading, isRow, isItem, quoted] = [/^#{1,6}\s/, /^\s*\|/, BULLET, /^\s*>/].map((form) => form.test(raw))
    const text = fenced
      ? raw.trim()
      : plain(isRow ? cellsOf(raw) : raw.replace(/^\s*(?:#+|>+)\s*/, '').replace(BULLET, ''))
    if (open && !isHeading && !isRow && !isItem && quoted === open.quoted && goesOn(open, text)) {
      open.text += ` ${text}`
      continue
    }
    if (!fenced && !isItem && !isRow) intro = undefined
    if (isHeading && !fenced) heading = text
    const block: Claim = {
      text,
      line,
      lead: intro ?? heading,
      minor: fenced || isHeading || /^[^.!?]{0,40}:$/.test(text),
      quoted: quoted && !fenced,
    }
    blocks.push(block)
    if (!fenced && !isItem && text.endsWith(':')) intro = text
    open = fenced || isHeading || isRow ? undefined : block
  }
  return blocks
    .flatMap((block) =>
      block.minor || block.quoted ? block : splitOutside(block.text, SENTENCE_END).map((text) => ({ ...block, text })),
    )
    .filter(({ text }) => /[\p{L}\d]/u.test(text))
}

/** Whether a line is the rest of a wrapped one. */
function goesOn({ text: before, quoted }: Claim, text: string): boolean {
  const tail = before.slice(-2000)
  if (quoted || tail.split(/["“”]/).length % 2 === 0) return true
  return !/[.!?:]$/.test(tail) && !/^[\w ]{1,24}:\s/.test(text) && (/^\p{Ll}/u.test(text) || tail.length >= 60)
}

const cellsOf = (row: string): string =>
  row
    .split('|')
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join(': ')

function plain(text: string): string {
  return text
    .replace(/\[([^\][]{1,200})\]\(([^()\s]{1,500})\)/g, (_, label, target) =>
      /\/pull\/\d/.test(target) ? `${label} ${target}` : label,
    )
    .replaceAll('**', '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Splits at a pattern, but never inside quotation marks or code. A full stop just inside a closing mark still counts. */
export function splitOutside(text: string, pattern: RegExp): string[] {
  const masked = text.replace(
    SPANS,
    (span) => `${'x'.repeat(span.length - 2)}${span.startsWith('`') ? 'xx' : span.slice(-2)}`,
  )
  const pieces: string[] = []
  let from = 0
  for (const { 0: gap, index } of masked.matchAll(pattern)) {
    // A quotation that ends in a full stop may be followed by who said it.
    if (
      /[.!?]["”]$/.test(text.slice(Math.max(index - 2, 0), index)) &&
      /^\p{Ll}/u.test(text.charAt(index + gap.length))
    )
      continue
    pieces.push(text.slice(from, index))
    from = index + gap.length
  }
  return [...pieces, text.slice(from)].map((piece) => piece.trim()).filter(Boolean)
}
