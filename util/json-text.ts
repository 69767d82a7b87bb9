// Splits valid JSON without parsing it, which would reorder names such as `2024` and turn `1.0` into `1`.

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}:,]|[^\s"[\]{}:,]+/g

/** The JSON text of each of an object's values, by name. Any other value has none. */
export function splitJsonObject(json: string): Map<string, string> {
  const members = json.startsWith('{') ? splitAtCommas(json) : []
  return new Map(members.map(([name, , ...value]) => [JSON.parse(name as string), value.join('')]))
}

/** The JSON text of each of a list's elements. */
export function splitJsonList(json: string): string[] {
  return splitAtCommas(json).map((tokens) => tokens.join(''))
}

function splitAtCommas(json: string): string[][] {
  const parts: string[][] = []
  let tokens: string[] = []
  let depth = 0
  for (const token of json.slice(1).match(TOKEN) ?? []) {
    if (depth > 0 || (token !== ',' && token !== '}' && token !== ']')) {
      if (token === '{' || token === '[') depth++
      if (token === '}' || token === ']') depth--
      tokens.push(replaceNonFinite(token))
    } else if (tokens.length > 0) {
      parts.push(tokens)
      tokens = []
    }
  }
  return parts
}

/** Python writes `NaN` and `Infinity`, which JSON lacks. They become what the reader of JSON makes of them. */
function replaceNonFinite(token: string): string {
  if (token === 'NaN') return 'null'
  return token === 'Infinity' || token === '-Infinity' ? `"${token}"` : token
}
