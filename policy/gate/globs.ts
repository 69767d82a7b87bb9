import { compilePattern } from './patterns.ts'

const MOST_GLOBS = 2000

/** `{a,b}c` is `ac` and `bc`. Braces that stay unmatched stay in the result. */
export function expandBraces(globs: string[]): string[] {
  const expanded = globs.flatMap((glob) => {
    const innermost = /\{([^{}]*)\}/
    const choices = innermost.exec(glob)?.[1]?.split(',')
    return choices?.map((choice) => glob.replace(innermost, () => choice)) ?? [glob]
  })
  const distinct = [...new Set(expanded)].slice(0, MOST_GLOBS)
  return distinct.every((glob, index) => glob === globs[index]) ? distinct : expandBraces(distinct)
}

const parsed = new Map<string, { glob: string; hint: string }[]>()

/**
 * Whether a path matches one of these lower-case globs, given one a line. A glob that starts with `/`, `~` or `$` is
 * anchored, and any other matches at any depth. To save the hook time, a glob is compiled only if the path holds its
 * hint.
 */
export function fitsGlobs(path: string, globs: string): boolean {
  const list = parsed.get(globs) ?? globs.split('\n').map(withHint)
  parsed.set(globs, list)
  const lower = path.toLowerCase()
  for (const { glob, hint } of list)
    if (lower.includes(hint) && glob && compilePattern(globToRegex(glob)).test(lower)) return true
  return false
}

/** The hint is the glob's longest stretch with no wildcard. */
function withHint(glob: string): { glob: string; hint: string } {
  const pieces = glob.includes('*') ? glob.replaceAll('/**', '*').split('*') : [glob]
  return { glob, hint: pieces.reduce((a, b) => (b.length > a.length ? b : a)) }
}

const WILDCARDS: Record<string, string> = { '/**': '(?:/.*)?', '*': '[^/]*' }

function globToRegex(glob: string): string {
  const source = glob.replace(/\/\*\*|[*{}.+?^$()|[\]\\]/g, (token) => WILDCARDS[token] ?? `\\${token}`)
  return `${'/~$'.includes(glob.charAt(0)) ? '^' : '(?:^|/)'}${source}$`
}
