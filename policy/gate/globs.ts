import { pattern } from './patterns.ts'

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

const parsed = new Map<string, { glob: string; pieces: string[] }[]>()

/**
 * Whether a path fits one of these lower-case globs, which are a line each. A glob that starts with `/`, `~` or `$` is
 * anchored; any other fits at any depth. Compiling is what costs the hook time, so it is left to the few that may fit.
 */
export function fitsGlobs(path: string, globs: string): boolean {
  const list = parsed.get(globs) ?? globs.split('\n').map(withPieces)
  parsed.set(globs, list)
  const lower = path.toLowerCase()
  return list.some(
    ({ glob, pieces }) => glob && pieces.every((piece) => lower.includes(piece)) && pattern(sourceOf(glob)).test(lower),
  )
}

function withPieces(glob: string): { glob: string; pieces: string[] } {
  return { glob, pieces: glob.includes('*') ? glob.replaceAll('/**', '*').split('*') : [glob] }
}

const WILDCARDS: Record<string, string> = { '/**': '(?:/.*)?', '*': '[^/]*' }

function sourceOf(glob: string): string {
  const source = glob.replace(/\/\*\*|[*{}.+?^$()|[\]\\]/g, (token) => WILDCARDS[token] ?? `\\${token}`)
  return `${'/~$'.includes(glob.charAt(0)) ? '^' : '(?:^|/)'}${source}$`
}
