// Typed claims from a reasoning model. It is asked what each sentence says of each thing that it names, so a claim's
// quote and its path, number or hash are always the report's own.
import type { Check } from '../../stages/item/check.ts'
import type { Fields } from '../../util/fields.ts'
import type { Statement } from './index.ts'
import { LONGEST_SENTENCE } from './reader.ts'
import { type Claim, claimsFile } from './schema.ts'
import { mask } from './wording.ts'

/** `ask` puts items to the `claims` set. A sentence that was not answered in full keeps the closed reader's claims. */
export async function extractClaims(
  statements: Statement[],
  ask: (items: Fields[]) => Promise<(Check | undefined)[]>,
): Promise<Statement[]> {
  const items = statements.map((statement, at) => listItems(statement, statements[at - 1], statements[at + 1]))
  const checks = await ask(items.flat().map((item, at) => ({ id: `item ${at + 1}`, ...item })))
  return statements.map((statement, at) => {
    const own = items[at] ?? []
    const answered = checks.splice(0, own.length)
    if (own.length === 0 || answered.some((check) => !check?.choices)) return statement
    const claims = own.flatMap((item, n) =>
      Object.values(answered[n]?.choices ?? {}).flatMap((label) => toClaims(label, item)),
    )
    return { ...statement, typed: claims.map((claim) => ({ ...claim, quote: statement.text })) }
  })
}

function listItems({ text, leads, kind }: Statement, before?: Statement, after?: Statement): Fields[] {
  if (kind === 'quotation' || text.length > LONGEST_SENTENCE) return []
  const { words, names } = mask(text)
  const named = (pattern: RegExp): string[] => [
    ...new Set([...words.matchAll(pattern)].map(([, at]) => names[Number(at)] as string)),
  ]
  const subjects = [
    { whole: true },
    ...named(/§(\d+)/g).map((path) => ({ path })),
    ...named(/†(\d+)/g).map((hash) => ({ hash })),
    ...[...new Set(words.match(/(?<![\w§†¶¤.-])\d{1,9}\b(?!\.\d)/g))].map((number) => ({ number })),
  ]
  return subjects.map((subject) => ({
    sentence: text,
    under: leads,
    before: before?.text,
    after: after?.text,
    ...subject,
  }))
}

/** A label is a claim's type, which may have a scope or a state after a colon. Any other label is no claim. */
function toClaims(label: string, { sentence, path, hash, number }: Fields): Claim[] {
  const [type, detail] = label.split(':')
  const repository = new RegExp(`github\\.com/([\\w.-]+/[\\w.-]+)/pull/${number}\\b`).exec(String(sentence))?.[1]
  const count = number === undefined ? undefined : Number(number)
  const claim =
    type === 'pull_request'
      ? { type, state: detail, number: count, repository }
      : { type, scope: detail, path, hash, count }
  return claimsFile.safeParse([JSON.parse(JSON.stringify(claim))]).data ?? []
}
