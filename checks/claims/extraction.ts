// Typed claims from a reasoning model. It is asked what each sentence says of each thing that it names, so a claim's
// quote and its path, number or hash are always the report's own.
import type { Check } from '../../stages/item/check.ts'
import type { Fields } from '../../util/fields.ts'
import type { Statement } from './index.ts'
import { LONGEST_SENTENCE } from './reader.ts'
import { type Claim, claimsFile } from './schema.ts'
import { mask } from './wording.ts'

const MOST_CALLS = 300

/** Each sentence's items for the `claims` set. An item is one call, and holds one path, one hash and one number. */
export function planExtraction(statements: Statement[]): Fields[][] {
  const planned = statements.map(({ text, leads, kind }, at) => {
    if (kind === 'quotation' || text.length > LONGEST_SENTENCE) return []
    const { words, names } = mask(text)
    const [paths = [], hashes = []] = [/§(\d+)/g, /†(\d+)/g].map((mark) => [
      ...new Set([...words.matchAll(mark)].map(([, n]) => names[Number(n)])),
    ])
    const numbers = [...new Set(words.match(/(?<![\w§†¶¤.-]|lines? )\d{1,9}\b(?![.-]\d|%)/gi))]
    const around = { sentence: text, under: leads, before: statements[at - 1]?.text, after: statements[at + 1]?.text }
    // A heading that names nothing asserts nothing.
    const length = Math.max(Number(kind !== 'title' || text.endsWith(':')), paths.length, hashes.length, numbers.length)
    return Array.from({ length }, (_, n) => ({
      ...around,
      whole: n === 0 || undefined,
      path: paths[n],
      hash: hashes[n],
      number: numbers[n],
    }))
  })
  const calls = planned.flat().length
  if (calls > MOST_CALLS) throw new Error(`--reasoning may make ${MOST_CALLS} calls, and this report needs ${calls}`)
  return planned
}

/** `checks` answer the planned items in order. A sentence that was not answered in full keeps the closed reader's claims. */
export function extractClaims(
  statements: Statement[],
  planned: Fields[][],
  [...checks]: (Check | undefined)[],
  needs: Record<string, string[]>,
): Statement[] {
  return statements.map((statement, at) => {
    const own = planned[at] ?? []
    const answered = checks.splice(0, own.length)
    if (own.length === 0 || answered.some((check) => !check?.choices)) return statement
    const typed = own.flatMap((item, n) =>
      Object.entries(answered[n]?.choices ?? {}).flatMap(([question, label]) =>
        toClaims(label, statement.text, Object.fromEntries((needs[question] ?? []).map((key) => [key, item[key]]))),
      ),
    )
    return { ...statement, typed }
  })
}

/** A label is a claim's type, which may have a scope or a state after a colon. Any other label is no claim. */
function toClaims(label: string, quote: string, { path, hash, number }: Fields): Claim[] {
  const [type, detail] = label.split(':')
  const repository = new RegExp(`github\\.com/([\\w.-]+/[\\w.-]+)/pull/${number}\\b`).exec(quote)?.[1]
  const count = number === undefined ? undefined : Number(number)
  const rest =
    type === 'pull_request' ? { state: detail, number: count, repository } : { scope: detail, path, hash, count }
  return claimsFile.safeParse([JSON.parse(JSON.stringify({ type, ...rest, quote }))]).data ?? []
}
