import { once } from '../../util/once.ts'

/** Where a secret lies in a text. `end` is exclusive. */
export interface Span {
  start: number
  end: number
}

export interface Finder {
  kind: string
  /** Gives spans in order and without overlap, in time linear in the text. */
  find(text: string): Span[]
}

export interface CredentialFinder extends Finder {
  /** Lower-case pieces of three characters or more. A text with none of them is not searched. */
  hints: string[]
}

/**
 * Finds the matches of a pattern that `confirm` accepts. The pattern is made on first use, which for most hook calls
 * never comes. Where only part of a match is secret, its group `keep` holds the text before that part.
 */
export function findMatches(makePattern: () => RegExp, confirm?: (secret: string) => boolean): Finder['find'] {
  const pattern = once(makePattern)
  return (text) => {
    const spans: Span[] = []
    for (const match of text.matchAll(pattern())) {
      const start = match.index + (match.groups?.keep?.length ?? 0)
      const end = match.index + match[0].length
      // The colon in an earlier redaction can pass for the one before a password.
      if (match.groups?.keep && text.endsWith('[REDACTED:', start)) continue
      if (end > start && confirm?.(text.slice(start, end)) !== false) spans.push({ start, end })
    }
    return spans
  }
}
