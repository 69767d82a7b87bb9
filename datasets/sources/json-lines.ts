import { LARGEST_RECORD } from './input.ts'
import type { Line } from './lines.ts'

const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g

/** Joins the lines of a JSON value that is laid out over several. A line that is only cut short takes no record with it. */
export class LineJoiner {
  private held: Line[] = []
  private heldSize = 0
  private depth = 0

  get isOpen(): boolean {
    return this.held.length > 0
  }

  /** Takes a line that is no whole value, or any line while `isOpen`. Gives the values that have ended, valid or not. */
  *push(line: Line): Generator<Line> {
    if (this.isOpen && !this.continues(line)) yield* this.end()
    const { text } = line
    if (text === undefined || (!this.isOpen && !/^\s*[[{]/.test(text))) return yield line
    this.held.push(line)
    this.heldSize += text.length
    for (const [mark] of text.matchAll(STRING_OR_BRACKET)) {
      if (mark === '{' || mark === '[') this.depth++
      else if (mark === '}' || mark === ']') this.depth--
    }
    if (this.depth > 0) return
    yield joinLines(this.held)
    this.reset()
  }

  /** Gives up on a value that never closed. Each of its lines that starts at the margin with `{` starts a value again. */
  *end(): Generator<Line> {
    const starts = this.held.flatMap(({ text }, at) => (at === 0 || text?.startsWith('{') ? [at] : []))
    for (const [index, start] of starts.entries()) yield joinLines(this.held.slice(start, starts[index + 1]))
    this.reset()
  }

  private continues({ text }: Line): boolean {
    if (text === undefined || this.heldSize + text.length > LARGEST_RECORD) return false
    if (/^[[{]/.test(text)) return /[[,:]$/.test(this.held.at(-1)?.text?.trimEnd() ?? '')
    return /^[\s"\]},]/.test(text)
  }

  private reset(): void {
    this.held = []
    this.heldSize = 0
    this.depth = 0
  }
}

function joinLines(lines: Line[]): Line {
  return { number: (lines[0] as Line).number, text: lines.map(({ text }) => text).join('\n') }
}
