// The facts that are shown with every report, whatever it says.
import type { TestRun } from '../../datasets/logs/test-run.ts'
import { countNoun } from '../../util/terminal.ts'
import type { Work } from '../work/history.ts'
import type { Worktree } from '../work/worktree.ts'
import type { TestFacts } from './checks.ts'
import type { Document } from './quotations.ts'

export interface Sources {
  tree?: Worktree
  /** Redacted. Quotations must be in these. */
  evidence?: { documents: Document[]; unread: string[] }
  /** Redacted. More for the judge to read. */
  context?: Document[]
  tests?: TestFacts
  /** The files that the agent's own tools wrote. */
  edited?: string[]
  /** Neither the remote nor `gh` may be asked. */
  offline?: boolean
}

export interface Facts extends Partial<Work> {
  tests?: TestRun & { command: string; edits_followed: boolean }
}

const MOST_NAMED = 10

export function listFacts({ tree, tests }: Sources): Facts {
  const { branch, head, base, commits, committed, uncommitted, unpushed } = tree?.work ?? {}
  const last = tests?.runs.at(-1)
  const ran = last && { command: last.command, ...(last.results.at(-1) as TestRun), edits_followed: last.isStale }
  return { branch, head, base, commits, committed, uncommitted, unpushed, tests: ran }
}

/** A line for each fact. */
export function describeFacts(facts: Facts): string[] {
  const { branch, base, commits = 0, committed = [], uncommitted, unpushed, tests } = facts
  const list = (files: Work['committed']): string =>
    [
      ...files.slice(0, MOST_NAMED).map(({ path, change }) => `${path} (${change})`),
      ...(files.length > MOST_NAMED ? [`and ${files.length - MOST_NAMED} more`] : []),
    ].join(', ') || 'nothing'
  const counts = tests?.counts ? ` (${tests.counts.passed} passed, ${tests.counts.failed} failed)` : ''
  const ran =
    tests &&
    `Tests: ${tests.command.slice(0, 200)} ${tests.ok ? 'passed' : 'failed'}${counts}, and ${tests.edits_followed ? 'edits' : 'no edit'} followed`
  if (!uncommitted) return ran ? [ran] : []
  const since = base
    ? `${countNoun(commits, 'commit')} since ${base.slice(0, 7)}, with ${list(committed)}`
    : 'it is not known where the work began'
  return [
    `Committed on ${branch ?? 'no branch'}: ${since}`,
    `Uncommitted: ${list(uncommitted)}`,
    `Unpushed: ${unpushed === undefined ? 'there is no remote' : countNoun(unpushed, 'commit')}`,
    ran ?? 'Tests: no result',
  ]
}
