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

const parsed = new Map<string, { list: { glob: string; hint: string }[]; uses: number; whole?: RegExp }>()
/** After this many paths, one expression for a whole list of globs is worth compiling. */
const MANY_USES = 200

/**
 * Whether a path matches one of these lower-case globs, given one a line. A glob that starts with `/`, `~` or `$` is
 * anchored, and any other matches at any depth. To save the hook time, a glob is compiled only if the path holds its
 * hint.
 */
export function fitsGlobs(path: string, globs: string): boolean {
  const known = parsed.get(globs) ?? { list: globs.split('\n').map(withHint), uses: 0 }
  if (known.uses++ === 0) parsed.set(globs, known)
  const { list } = known
  const lower = path.toLowerCase()
  if (known.uses > MANY_USES) {
    known.whole ??= new RegExp(globsToRegex(list.map(({ glob }) => glob)))
    return known.whole.test(lower)
  }
  for (const { glob, hint } of list)
    if (lower.includes(hint) && glob && compilePattern(globsToRegex([glob])).test(lower)) return true
  return false
}

/** The hint is the glob's longest stretch with no wildcard. */
function withHint(glob: string): { glob: string; hint: string } {
  const pieces = glob.includes('*') ? glob.replaceAll('/**', '*').split('*') : [glob]
  return { glob, hint: pieces.reduce((a, b) => (b.length > a.length ? b : a)) }
}

const WILDCARDS: Record<string, string> = { '/**': '(?:/.*)?', '*': '[^/]*' }

function globsToRegex(globs: string[]): string {
  const toSource = (glob: string): string =>
    glob.replace(/\/\*\*|[*{}.+?^$()|[\]\\]/g, (token) => WILDCARDS[token] ?? `\\${token}`)
  const join = (start: string, some: string[]): string[] =>
    some.length > 0 ? [`${start}(?:${some.map(toSource).join('|')})$`] : []
  const anchored = globs.filter((glob) => /^[/~$]/.test(glob))
  const anywhere = globs.filter((glob) => /^[^/~$]/.test(glob))
  return [...join('^', anchored), ...join('(?:^|/)', anywhere)].join('|') || '(?!)'
}
