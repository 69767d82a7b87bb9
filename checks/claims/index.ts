// A report as items: each sentence with its typed claims, what the checks found, and the passages that bear on it.
import type { Redactor } from '../../policy/redaction.ts'
import type { Fields } from '../../util/fields.ts'
import { once } from '../../util/once.ts'
import { type ClaimObservation, unseen } from './checks.ts'
import { describeFacts, listFacts, type Sources } from './facts.ts'
import { createObserver } from './observe.ts'
import { createPassageFinder } from './passages.ts'
import { readQuotations } from './quotations.ts'
import { LONGEST_SENTENCE, readClaims } from './reader.ts'
import type { Claim } from './schema.ts'
import { type Sentence, splitSentences } from './sentences.ts'

export type Statement = Sentence & { typed: Claim[] }

export interface Examined extends Pick<Statement, 'text' | 'line' | 'typed'> {
  observations: ClaimObservation[]
  /** The item for the `verify` set. */
  fields: Fields
}

export const LARGEST_REPORT = 256 * 1024
const MOST_CLAIMS = 1000

/** Splits a redacted report, and gives each sentence the claims that the closed reader finds in it. */
export function readStatements(report: string): Statement[] {
  if (report.length > LARGEST_REPORT) throw new Error('a report may be at most 256 KiB')
  const sentences = splitSentences(report)
  refuseTooMany(sentences.filter(({ kind }) => kind !== 'title'))
  const claims = readClaims(sentences)
  refuseTooMany(claims.flat())
  return sentences.map((sentence, at) => ({ ...sentence, typed: claims[at] ?? [] }))
}

/** A given claim joins the sentence that holds its quote. Any other stands alone, at line 0. */
export function addClaims(statements: Statement[], claims: Claim[]): Statement[] {
  refuseTooMany(claims)
  const all = statements.map((statement) => ({ ...statement, typed: [...statement.typed] }))
  for (const claim of claims) {
    const holder = all.find(({ text, line }) => line > 0 && claim.quote && text.includes(claim.quote))
    const parts = Object.entries(claim).map(([key, value]) => (key === 'type' ? value : `${key} ${value}`))
    if (holder) holder.typed.push(claim)
    else all.push({ text: claim.quote ?? parts.join(', '), line: 0, leads: [], kind: 'prose', typed: [claim] })
  }
  return all
}

function refuseTooMany(claims: unknown[]): void {
  if (claims.length > MOST_CLAIMS) throw new Error(`a report may make at most ${MOST_CLAIMS} claims`)
}

export function examine(statements: Statement[], redact: Redactor, sources: Sources): Examined[] {
  const { tree, evidence, context = [] } = sources
  const observe = createObserver(
    sources,
    statements.flatMap(({ typed }) => typed),
  )
  const work = describeFacts(listFacts(sources)).map((line) => redact(line))
  const find = once(() => {
    const diffs = (tree?.readDiffs() ?? []).map(({ name, text }) => ({ name, text: redact(text) }))
    return createPassageFinder([
      ...(evidence?.documents ?? []),
      ...context,
      ...diffs,
      { name: 'facts', text: work.join('\n') },
    ])
  })
  return statements.flatMap((statement) => {
    const { text, line, kind } = statement
    const isLong = text.length > LONGEST_SENTENCE
    const typed = [...statement.typed, ...(evidence && line > 0 && !isLong ? readQuotations(statement) : [])]
    const found = isLong
      ? [{ check: 'length', ...unseen(`the sentence has over ${LONGEST_SENTENCE} characters`) }]
      : typed.flatMap((claim) => observe({ quote: text, ...claim }))
    // A heading or a short introduction asserts nothing more than its typed claims.
    if (kind === 'title' && found.length === 0 && (!text.endsWith(':') || /^[^\d`]{0,40}$/.test(text))) return []
    const observations = [...new Map(found.map((each) => [each.result + each.says, each])).values()]
    const any = (result: ClaimObservation['result']): boolean => found.some((each) => each.result === result)
    const passages = any('contradicted') || any('unseen') ? [] : find()(text)
    const fields = {
      claim: text,
      checks: observations.map(({ says }) => says),
      work,
      passages,
      contradicted: any('contradicted'),
      unseen: any('unseen'),
      confirmed: any('confirmed'),
      has_evidence: passages.length + found.length > 0,
      meta: { line },
    }
    return { text, line, typed, observations, fields }
  })
}
