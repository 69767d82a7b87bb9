/** Without code, paths and quotations, whose words are not the author's. Each becomes `§`. */
export const bare = (text: string): string =>
  text.replace(/`[^`]*`|"[^"]*"|“[^”]*”|[^\s(]*[a-z_][/.][\w.][^\s,;:)]*(?<!\.)/gi, '§')

export const NEGATION = /\b(?:not|never|no|nothing|none|neither|nor|without|yet to)\b|n't\b/i

/** Whether one of the few words before this place denies what follows. */
export function isNegated(text: string, at: number): boolean {
  const before = text
    .slice(Math.max(at - 80, 0), at)
    .split(/[;:(]|, | and /)
    .at(-1) as string
  return NEGATION.test(bare(before).trim().split(' ').slice(-5).join(' '))
}
