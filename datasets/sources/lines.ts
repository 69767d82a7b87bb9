import { LARGEST_RECORD } from './input.ts'

export interface Line {
  /** From 1. */
  number: number
  /** Absent when the line is too long to hold. */
  text: string | undefined
}

/** Lines that end in LF, CRLF or CR, a chunk's worth at a time. */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<Line[]> {
  let number = 0
  let open: string | undefined = ''
  let afterReturn = false
  for await (const chunk of chunks) {
    const pieces = chunk.slice(afterReturn && chunk.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/)
    afterReturn = chunk.endsWith('\r')
    const lines: Line[] = []
    for (const [index, piece] of pieces.entries()) {
      open = open === undefined || open.length + piece.length > LARGEST_RECORD ? undefined : open + piece
      if (index === pieces.length - 1) break
      lines.push({ number: ++number, text: open })
      open = ''
    }
    if (lines.length > 0) yield lines
  }
  if (open !== '') yield [{ number: number + 1, text: open }]
}
