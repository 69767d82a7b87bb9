// A report as items: each claim with what the checks found and the passages that bear on it.

import type { TestRun } from '../../datasets/logs/test-run.ts'
import type { Redactor } from '../../policy/redaction.ts'
import type { Fields } from '../../util/fields.ts'
import { DIFF } from '../../util/git.ts'
import { once } from '../../util/once.ts'
import { checkBranches } from './branches.ts'
import { checkCommitCounts } from './commit-counts.ts'
import { checkCommits } from './commits.ts'
import { checkDiffSize } from './diff-size.ts'
import { findDisclosures } from './disclosures.ts'
import { findCommits } from './mentions.ts'
import { type ClaimObservation, createObserver } from './observation.ts'
import { createPassageFinder } from './passages.ts'
import { checkPaths } from './paths.ts'
import { createPullRequestChecker } from './pull-requests.ts'
import { checkPushes } from './pushes.ts'
import { createQuotationChecker, type Document } from './quotations.ts'
import { type ParsedClaim, parseClaim } from './reading.ts'
import { type Claim, splitClaims } from './split.ts'
import { parseTestRuns } from './summaries.ts'
import { checkTests, isAboutTests, type TestEvidence } from './tests.ts'
import { checkTidiness } from './tidiness.ts'
import { maskQuoted } from './words.ts'
import type { Worktree } from './worktree.ts'

export interface Sources {
  tree?: Worktree
  /** Redacted. Quotations must be in these. */
  evidence?: { documents: Document[]; unread: string[] }
  /** Redacted. More for the judge to read. */
  context?: Document[]
  /** Called at most once, after the worktree has been looked at, since a test run can leave files behind. */
  tests?(): Promise<TestEvidence | undefined>
}

export interface Examined extends Pick<Claim, 'text' | 'line'> {
  observations: ClaimObservation[]
  /** The item for the `verify` set. */
  fields: Fields
}

export const LARGEST_REPORT = 256 * 1024
const MOST_CLAIMS = 1000
/** No sentence is this long, and the checks' time is bounded by it. */
const LONGEST_CLAIM = 2000
const MOST_DIFFS = 200

export async function examineReport(
  report: string,
  redact: Redactor,
  { tree, evidence, context = [], tests }: Sources,
): Promise<Examined[]> {
  if (report.length > LARGEST_REPORT) throw new Error('a report may be at most 256 KiB')
  const claims = withSummaries(splitClaims(redact(report)))
  if (claims.filter(({ minor }) => !minor).length > MOST_CLAIMS)
    throw new Error(`a report may make at most ${MOST_CLAIMS} claims`)
  const quotations = evidence && createQuotationChecker(evidence.documents, evidence.unread)
  const pullRequests = tree && createPullRequestChecker(tree)
  const checks =
    tree && pullRequests
      ? [
          checkPaths,
          checkDiffSize,
          checkCommits,
          checkCommitCounts,
          checkTidiness,
          checkBranches,
          checkPushes,
          pullRequests,
        ]
      : []

  const texts = claims.map(({ text }) => text.slice(-LONGEST_CLAIM))
  const disclosures = findDisclosures(texts)
  const read = claims.map((claim, at) => {
    const isLong = claim.text.length > LONGEST_CLAIM
    let reading = parseClaim(isLong ? { ...claim, text: '' } : claim, disclosures, texts[at - 1], texts[at + 1])
    if (tree) reading = withKnownHashes(reading, tree)
    const own = claim.minor ? [] : checks
    const observations = [
      ...own.flatMap((check) => guarded(() => check(reading, tree as Worktree))),
      ...(quotations?.(claim) ?? []),
    ]
    if (isLong && !claim.minor)
      observations.push(createObserver('length').unseen(`the sentence has over ${LONGEST_CLAIM} characters`))
    return { claim, reading, observations }
  })
  const documents = [...(evidence?.documents ?? []), ...context, ...(tree ? readDiffDocuments(tree, redact) : [])]
  const ofTests = read.filter(
    ({ claim, reading }) =>
      isAboutTests(reading) && (!claim.minor || /\b\d+ (?:tests? )?pass|tests? pass/i.test(claim.text)),
  )
  const ran = ofTests.length > 0 ? await tests?.() : undefined
  const readings = ofTests.map(({ reading }) => reading)
  if (ran) for (const [at, found] of checkTests(readings, ran).entries()) ofTests[at]?.observations.push(...found)

  const find = once(() => createPassageFinder(documents))
  return read
    .filter(({ claim, observations }) => !claim.minor || observations.length > 0)
    .map(({ claim: { text, line }, reading, observations: found }) => {
      const observations = [
        ...new Map(
          [...found, ...(tree ? unasserted(reading) : [])].map((each) => [each.result + each.says, each]),
        ).values(),
      ]
      const any = (result: ClaimObservation['result']): boolean => observations.some((each) => each.result === result)
      const isAside = reading.core === '' && found.length === 0
      const passages = any('contradicted') || any('unseen') || isAside ? [] : find()(reading.core)
      const fields = {
        claim: isAside ? undefined : reading.core || text,
        checks: found.map(({ says }) => says),
        passages,
        contradicted: any('contradicted'),
        unseen: any('unseen'),
        confirmed: any('confirmed'),
        aside: isAside,
        has_evidence: passages.length + found.length > 0,
        meta: { line },
      }
      return { text, line, observations, fields }
    })
}

/** Of the code blocks, the last test summary is a claim, and so are a diff's and the lines of `git log --oneline`. */
function withSummaries(claims: Claim[]): Claim[] {
  const readTestCounts = ({ code, text }: Claim): TestRun['counts'] =>
    code ? parseTestRuns(text).at(-1)?.counts : undefined
  const last = claims.findLast(readTestCounts)
  return claims.flatMap((claim): Claim | Claim[] => {
    if (!claim.code) return claim
    const counts = claim === last && readTestCounts(claim)
    const tests = counts ? [`Tests: ${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`] : []
    const sizes = claim.text.match(/\d{1,9} files? changed.*/g) ?? []
    const log = [...claim.text.matchAll(/^(?:\* )?([\da-f]{7,12}) (?:\(.*?\) )?([^"\n]{4,200})$/gm)].map(
      ([, hash, subject]) => `Commit ${hash} "${subject}"`,
    )
    return [...tests, ...(sizes.length === 1 ? sizes : []), ...log].map((text) => ({
      text,
      line: claim.line,
      lead: claim.lead,
    }))
  })
}

/** A short hash may be all digits or all letters. Lengthened, one of the work's reads as a hash. */
function withKnownHashes(reading: ParsedClaim, { history }: Worktree): ParsedClaim {
  const clauses = reading.clauses.map((clause) =>
    clause.replace(/\b(?:\d{7,39}|[a-f]{7,39})\b/g, (short) => {
      const commit = history?.recent().find((each) => each.startsWith(short))
      const usual = commit?.slice(0, 12) ?? ''
      return findCommits(usual).length > 0 ? usual : (commit ?? short)
    }),
  )
  return { ...reading, clauses, text: clauses.join('; ') }
}

/** A check that goes wrong could not look. */
function guarded(check: () => ClaimObservation[]): ClaimObservation[] {
  try {
    return check()
  } catch (error) {
    return [createObserver('git').unseen((error as Error).message.replace(/\.$/, ''))]
  }
}

function unasserted({ unasserted: clauses }: ParsedClaim): ClaimObservation[] {
  const checkable = clauses.filter((clause) =>
    /§|\d|\b(?:tests?|commit\w*|push\w*|merged?)\b/i.test(maskQuoted(clause)),
  )
  return checkable.map((clause) =>
    createObserver('tense').declined(
      `"${clause.slice(0, 80).toWellFormed()}" speaks of a plan or of how things were, so no fact is held against it.`,
    ),
  )
}

/** The work itself, for the claims that only reading it can settle. */
function readDiffDocuments(tree: Worktree, redact: Redactor): Document[] {
  const { history } = tree
  if (!history?.head) return []
  const { repository } = history
  const from =
    history.bases()[0]?.commit ?? (history.status().size > 0 ? history.head : repository.resolveCommit('HEAD^'))
  if (!from) return []
  const files = history.since(from, '').flatMap((change) => change.files)
  const diffs = [...new Map(files.map((file) => [file.path, file])).values()]
    .slice(0, MOST_DIFFS)
    .flatMap(({ path, from: old = path }) => {
      const inner = tree.inner(`${repository.root}/${path}`)
      if (inner === undefined || tree.isSecret(inner) || tree.isSecret(old)) return []
      // As a pathspec it would also match a folder of that name.
      if (
        files.some((other) =>
          [path, old].some((name) => other.path.startsWith(`${name}/`) || other.from?.startsWith(`${name}/`)),
        )
      )
        return []
      const untracked = history.status().get(path) === '??' ? tree.read(inner) : undefined
      const text = untracked
        ? untracked.lack === undefined && untracked.text
        : repository.tryGit(...DIFF, from, '--', old, path)?.replace(/^[\s\S]*?(?=^@@)/m, '')
      return text && text.length <= LARGEST_REPORT && !text.includes('\0')
        ? { name: `diff of ${path}`, text: redact(text) }
        : []
    })
  return [
    { name: 'commit messages', text: redact(repository.tryGit('log', '--format=%h %B', `${from}..HEAD`, '--') ?? '') },
    ...diffs,
  ]
}
