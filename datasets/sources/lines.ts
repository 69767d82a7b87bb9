import { LARGEST_RECORD } from './input.ts'

export interface Line {
  /** The first line is 1. */
  number: number
  /** Absent when the line is too long to hold. */
  text: string | undefined
}

/** Splits text at LF, CRLF or CR, and yields the lines that each chunk completes. */
export async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<Line[]> {
  let number = 0
  let unfinished: string | undefined = ''
  let endedInCarriageReturn = false
  for await (const chunk of chunks) {
    const pieces = chunk.slice(endedInCarriageReturn && chunk.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/)
    endedInCarriageReturn = chunk.endsWith('\r')
    const lines: Line[] = []
    for (const [index, piece] of pieces.entries()) {
      unfinished =
        unfinished === undefined || unfinished.length + piece.length > LARGEST_RECORD ? undefined : unfinished + piece
      if (index === pieces.length - 1) break
      lines.push({ number: ++number, text: unfinished })
      unfinished = ''
    }
    if (lines.length > 0) yield lines
  }
  if (unfinished !== '') yield [{ number: number + 1, text: unfinished }]
}
