const compiled = new Map<string, RegExp>()

/** Compiles a policy's regular expression, ignoring case, and caches it. Most are never needed in a hook call. */
export function compilePattern(source: string): RegExp {
  const regex = compiled.get(source) ?? new RegExp(source, 'i')
  compiled.set(source, regex)
  return regex
}

export function anyMatch(sources: string[], texts: string[]): boolean {
  return texts.some((text) => sources.some((source) => compilePattern(source).test(text)))
}

/** Whether a word is one of the alternatives in `a|b*|*c`. */
export function isOneOf(word: string, alternatives: string): boolean {
  if (!alternatives.includes('*') && !alternatives.includes(word)) return false
  return alternatives.split('|').some((each) => {
    const star = each.indexOf('*')
    if (star < 0) return word === each
    return word.length >= each.length - 1 && word.startsWith(each.slice(0, star)) && word.endsWith(each.slice(star + 1))
  })
}
