// Splits a line as the original Bouncer did. Its predicates are defined on these tokens, so the splitting must not
// change.

const WRAPPERS = ['sudo', 'command', 'builtin', 'exec', 'env', 'time', 'nohup', 'nice']
const PIECE = /"((?:[^"\\]|\\.)*)"?|'([^']*)'?|([;|&])|(\s+)|(\\.?|[^\s"';|&\\]+)/g

/** The tokens of each command. Commands end at newlines and at unquoted `;`, `|` and `&`. */
export function splitLine(line: string): string[][] {
  return line.split('\n').flatMap((text) => {
    const commands: string[][] = [[]]
    let isInToken = false
    for (const [, double, single, separator, space, bare] of text.matchAll(PIECE)) {
      const tokens = commands.at(-1) as string[]
      if (separator) commands.push([])
      else if (!space) tokens.push((isInToken ? tokens.pop() : '') + (double ?? single ?? bare ?? ''))
      isInToken = !separator && !space
    }
    return commands.filter((tokens) => tokens.length > 0)
  })
}

/** `-fd` is also `-f` and `-d`. */
export function expandShortFlags(tokens: string[]): string[] {
  return tokens.flatMap((token) =>
    /^-[a-z]{2,}$/i.test(token) ? [token, ...[...token.slice(1)].map((letter) => `-${letter}`)] : [token],
  )
}

export function findProgramName(tokens: string[]): string | undefined {
  const names = tokens.filter((token) => !/^(?:\w+=|-)/.test(token))
  return names
    .map((token) => token.slice(token.lastIndexOf('/') + 1).replace(/^\\/, ''))
    .find((name) => !WRAPPERS.includes(name))
}
