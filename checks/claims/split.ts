export interface Claim {
  /** As written, less its markup. */
  text: string
  /** In the report, from 1. */
  line: number
  /** The heading or the line ending in a colon that it stands under. */
  lead?: string
  /** A heading or a code block: a claim only if a check finds one in it. */
  minor?: boolean
  code?: boolean
  /** All of it is a quotation. */
  quoted?: boolean
}

const BULLET = /^\s*(?:[-*+•]|\d{1,3}[.)])\s+(?:\[[xX]\]\s+)?/
const TABLE_RULE = /^[\s|:*_=-]+$/
const SPANS = /`[^`\n]{1,500}`|"[^"]{1,2000}"|“[^”]{1,2000}”/g
const SENTENCE_END = /(?<=[.!?]["”)]?)(?<!\b(?:e\.g|i\.e|vs|etc|approx|cf|Mrs?|Ms|Dr|No|Inc|St|[A-Z])\.)\s+/g

/** A report's sentences, list items and table rows. */
export function splitClaims(report: string): Claim[] {
  const blocks: Claim[] = []
  let open: Claim | undefined
  let code: Claim | undefined
  let heading: string | undefined
  let intro: string | undefined
  let columns: string[] | undefined
  let afterItem = false
  for (const [index, raw] of report.split(/\r\n?|\n/).entries()) {
    const line = index + 1
    if (/^\s*(?:```|~~~)/.test(raw)) {
      if (code) blocks.push(code)
      code = code ? undefined : { text: '', line: line + 1, lead: intro ?? heading, minor: true, code: true }
      open = undefined
      continue
    }
    if (code) code.text += `${raw}\n`
    if (code || TABLE_RULE.test(raw) || raw === '') {
      open = undefined
      continue
    }
    const isHeading = /^#{1,6}\s/.test(raw)
    const isRow = /^\s*\|/.test(raw)
    const isItem = BULLET.test(raw)
    const quoted = /^\s*>/.test(raw)
    const text = plain(
      isRow ? describeRow(splitCells(raw), columns) : raw.replace(/^\s*(?:#+|>+)\s*/, '').replace(BULLET, ''),
    )
    const isHeader = isRow && !columns
    columns = isRow ? (columns ?? splitCells(raw)) : undefined
    if (open && !isHeading && !isRow && !isItem && quoted === open.quoted && goesOn(open, text)) {
      open.text += ` ${text}`
      continue
    }
    if (!isItem && !isRow) intro = undefined
    // Closing words after a section's list are not part of the section.
    if (afterItem && !isItem && /^\S/.test(raw)) heading = undefined
    afterItem = !!isItem
    if (isHeading) heading = text
    const block: Claim = {
      text,
      line,
      lead: intro ?? heading,
      minor: isHeading || isHeader || /^[^.!?\d`]{0,40}:$/.test(text),
      quoted,
    }
    blocks.push(block)
    if (!isItem && (text.endsWith(':') || /^\*\*[^*.]{1,40}\*\*\s*$/.test(raw)))
      intro = splitOutside(text, SENTENCE_END).at(-1)
    open = isHeading || isRow ? undefined : block
  }
  // A fence that is never closed must not hide the rest of the report.
  if (code)
    return [
      ...splitClaims(
        report
          .split(/\r\n?|\n/)
          .with(code.line - 2, '')
          .join('\n'),
      ),
    ]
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

const splitCells = (row: string): string[] =>
  row
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|')
    .map((cell) => cell.trim())

const EARLIER_COLUMN = /^\W*(?:before|was|old|previous\w*|baseline|expected|target)\b/i
const PLAIN_COLUMN = /^(?:value|count|result|number|after|now|actual|)$/i
const STATE_COLUMN = /^(committed|tracked|pushed|merged|ignored|changed|modified|deleted)\??$/i

/** A bare number, a yes or a no takes its column's name. An earlier value goes last, in brackets. */
function describeRow(cells: string[], columns: string[] = []): string {
  const named = cells.map((cell, at) => {
    const column = columns[at] ?? ''
    const state = STATE_COLUMN.exec(column)?.[1]?.toLowerCase()
    if (state && /^(?:yes|✅|✓|✔)/i.test(cell)) return state
    if (state && /^(?:no\b|❌|✗)/i.test(cell)) return `not ${state}`
    return /^\d[\d,]*$/.test(cell) && !PLAIN_COLUMN.test(column) ? `${column}: ${cell}` : cell
  })
  const isEarlier = (at: number): boolean => at > 0 && EARLIER_COLUMN.test(columns[at] ?? '')
  const earlier = cells.flatMap((cell, at) => (cell && isEarlier(at) ? ` (before: ${cell})` : [])).join('')
  const [first = '', ...rest] = named.filter((cell, at) => cell && !isEarlier(at))
  return (rest.length > 0 ? `${first}: ${rest.join(', ')}` : first) + earlier
}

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
