import { LARGEST_RECORD } from './input.ts'

export interface Line {
  /** From 1. */
  number: number
  /** Absent when the line is too long to hold. */
  text: string | undefined
}

/** Lines that end in LF, CRLF or CR, a chunk's worth at a time. */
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
