// The original Bouncer's reading of a line. Its predicates are defined on this, so it must not get any cleverer.

const WRAPPERS = ['sudo', 'command', 'builtin', 'exec', 'env', 'time', 'nohup', 'nice']
const PIECE = /"((?:[^"\\]|\\.)*)"?|'([^']*)'?|([;|&])|(\s+)|(\\.?|[^\s"';|&\\]+)/g

/** The tokens of each command. Commands end at newlines and at unquoted `;`, `|` and `&`. */
export function splitLine(line: string): string[][] {
  return line.split('\n').flatMap((text) => {
    const commands: string[][] = [[]]
    let open = false
    for (const [, double, single, separator, space, bare] of text.matchAll(PIECE)) {
      const tokens = commands.at(-1) as string[]
      if (separator) commands.push([])
      else if (!space) tokens.push((open ? tokens.pop() : '') + (double ?? single ?? bare ?? ''))
      open = !separator && !space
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
