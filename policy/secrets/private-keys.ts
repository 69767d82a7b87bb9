import type { CredentialFinder, Span } from './finder.ts'

const HEADER = /-{4,5} ?BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}|Private-Lines: \d{1,3}/g
/** The next thing that matters after a header: the footer, another header, or a run of base64. */
const LANDMARK =
  /(?<footer>-{4,5} ?END [A-Z0-9 ]{0,40}-{4,5})|(?<header>-{4,5} ?BEGIN |Private-Lines: )|[A-Za-z0-9+/]{16,}={0,2}/g
const ARMOUR_FIELD = /(?:Proc-Type|DEK-Info|Version|Comment|Charset): [^\n\\]{0,100}/g
const PROSE = /[a-z]{2},? [a-z]{1,20},? [a-z]{2}/i
const SHORT_LAST_LINE = /^(?:\r?\n|\\n)[A-Za-z0-9+/]{1,15}={0,2}(?=[\r\n"']|$)/
/** Room between a key's lines for what quotes them: escapes, a diff's marks, a file's name and a line number. */
const LONGEST_GAP = 300

/** A header counts only when a key follows it. A key that was cut off ends with its last line of base64. */
export const PRIVATE_KEYS: CredentialFinder = {
  kind: 'private-key',
  hints: ['private key', 'private-lines'],
  find(text) {
    const spans: Span[] = []
    for (const header of text.matchAll(HEADER)) {
      if (header.index < (spans.at(-1)?.end ?? 0)) continue
      const end = findKeyEnd(text, header.index + header[0].length)
      if (end !== undefined) spans.push({ start: header.index, end })
    }
    return spans
  },
}

function findKeyEnd(text: string, bodyStart: number): number | undefined {
  let keyEnd: number | undefined
  let position = bodyStart
  while (position - (keyEnd ?? bodyStart) <= LONGEST_GAP) {
    LANDMARK.lastIndex = position
    const landmark = LANDMARK.exec(text)
    if (!landmark || landmark.groups?.header) break
    const gap = text.slice(keyEnd ?? bodyStart, landmark.index)
    if (gap.length > LONGEST_GAP || PROSE.test(gap.replace(ARMOUR_FIELD, ''))) break
    position = LANDMARK.lastIndex
    if (landmark.groups?.footer) return keyEnd !== undefined || /[A-Za-z0-9+/]{6}/.test(gap) ? position : undefined
    if (isKeyLine(landmark[0])) keyEnd = position
  }
  if (keyEnd === undefined) return undefined
  return keyEnd + (SHORT_LAST_LINE.exec(text.slice(keyEnd, keyEnd + 24))?.[0].length ?? 0)
}

/** A path or a long word is made of base64's characters too, but has few capitals. */
const isKeyLine = (run: string): boolean => run.length >= 60 || run.replace(/[^A-Z]/g, '').length * 6 >= run.length
