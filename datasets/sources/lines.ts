import { LARGEST_RECORD } from './input.ts'

export interface Line {
  /** The first line is 1. */
  number: number
  /** Absent when the line is too long to hold. */
  text: string | undefined
  /** The line break before the line, where it is not LF. */
  after?: string
}

/** Splits text at LF, CRLF or CR, and yields the lines that each chunk completes. */
export async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<Line[]> {
  let number = 0
  let unfinished: string | undefined = ''
  let lineBreak = '\n'
  let endedInCarriageReturn = false
  const toLine = (): Line => ({ number: ++number, text: unfinished, after: lineBreak === '\n' ? undefined : lineBreak })
  for await (const chunk of chunks) {
    const endsLineBreak = endedInCarriageReturn && chunk.startsWith('\n')
    if (endsLineBreak) lineBreak = '\r\n'
    // Text and line breaks take turns.
    const pieces = chunk.slice(endsLineBreak ? 1 : 0).split(/(\r\n?|\n)/)
    endedInCarriageReturn = chunk.endsWith('\r')
    const lines: Line[] = []
    for (let at = 0; ; at += 2) {
      const piece = pieces[at] as string
      unfinished =
        unfinished === undefined || unfinished.length + piece.length > LARGEST_RECORD ? undefined : unfinished + piece
      if (at === pieces.length - 1) break
      lines.push(toLine())
      unfinished = ''
      lineBreak = pieces[at + 1] as string
    }
    if (lines.length > 0) yield lines
  }
  if (unfinished !== '') yield [toLine()]
}
