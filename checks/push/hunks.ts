export interface DiffPart {
  diff: string
  /** Where it starts in the new file. */
  line: number
}

/** A part of this size still fits one request, with the file's other fields. */
const MAX_PART_BYTES = 12 * 1024

/**
 * Splits a file's diff into parts of whole hunks. A hunk that is too long for one part is split between lines. Parts
 * that add nothing are dropped.
 */
export function splitDiff(diff: string): DiffPart[] {
  const parts: (DiffPart & { bytes: number })[] = []
  const begin = (line: number, heading = ''): void => void parts.push({ diff: heading, line, bytes: heading.length })
  const size = (text: string): number => Buffer.byteLength(JSON.stringify(text))
  const fits = (bytes: number): boolean => (parts.at(-1)?.bytes ?? Infinity) + bytes <= MAX_PART_BYTES

  for (const hunk of diff.split(/(?<=\n)(?=@@ )/).filter((each) => each.startsWith('@@ '))) {
    let line = Number(/\+(\d+)/.exec(hunk)?.[1])
    const whole = fits(size(hunk))
    if (!whole) begin(line)
    for (const [at, text] of hunk.split(/(?<=\n)/).entries()) {
      const bytes = size(text) - 2
      if (!whole && at > 1 && !fits(bytes)) begin(line, `@@ +${line} @@\n`)
      const last = parts.at(-1) as (typeof parts)[number]
      last.diff += text
      last.bytes += bytes
      if (/^[ +\n]/.test(text)) line++
    }
  }
  return parts.filter(({ diff }) => extractAddedLines(diff) !== '').map(({ diff, line }) => ({ diff, line }))
}

export const extractAddedLines = (diff: string): string => (diff.match(/(?<=^|\n)\+.*/g) ?? []).join('\n')
