/** Without code, paths and quotations, whose words are not the author's. Each becomes `§`. */
export const maskQuoted = (text: string): string =>
  text.replace(/`[^`]*`|"[^"]*"|“[^“”]*”|(?:(?<![^\s(])[^\s(]*|[^\s(]{0,60})[a-z_][/.][\w.][^\s,;:)]*(?<!\.)/gi, '§')

export const NEGATION = /\b(?:not|never|no|nothing|none|neither|nor|without|yet to)\b|n't\b/i

/** Whether one of the few words before this place denies what follows. */
export function isNegated(text: string, at: number): boolean {
  const before = text
    .slice(Math.max(at - 80, 0), at)
    .split(/[;:(]|, | and /)
    .at(-1) as string
  return NEGATION.test(maskQuoted(before).trim().split(' ').slice(-5).join(' '))
}

const GIT_WORDS =
  /\b(?:git|origin|upstream|remote|github|gitlab|branch(?:es)?|commits?|HEAD|PR|pull request|repo\w*|work\w*|changes?|fix(?:es)?|edits?|patch|feature|code|everything)\b/i
const BARE_SUBJECT =
  /^(?:(?:and|so|but|all|both|it|they|this|that|these|those|nothing|none|of|them|§|[\da-f]{7,40})\b ?|[^a-z])*$/i

/** "Invalid events are not pushed" uses git's verb of something else. */
export function isOfOtherThings(clause: string): boolean {
  const words = maskQuoted(clause)
  const subject = /^(.*?) (?:is|are|was|were|gets?|stays?)(?:n't)? /i.exec(words)?.[1]
  return subject !== undefined && !BARE_SUBJECT.test(subject) && !GIT_WORDS.test(words)
}
