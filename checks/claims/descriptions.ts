// Whether what a claim says a commit did is what another commit of the work did.
import { DIFF } from '../../util/git.ts'
import type { History } from './history.ts'
import type { Mention } from './mentions.ts'
import { type ClaimObservation, createObserver } from './observation.ts'
import { maskQuoted, NEGATION } from './words.ts'

const { contradicted } = createObserver('commit')

const COMMON =
  /^(?:the|and|for|with|from|into|was|were|are|has|have|its|this|that|now|new|old|all|also|per|add|fix|use|commit|change|update|remove|drop|delete|move|make|code|file|feat|chore|test|work)(?:e?s|e?d|ped|ted|ing)?$/
/** The hash ends a description, or begins one. */
const AFTER_IT = /(?:\b(?:in|is|(?:in|landed|committed) (?:as|with))|:) (?:commit )?$/i
const BEFORE_IT = /^(?::| [-—–])? (?:[A-Z][a-z]+|[a-z]+[^si ]s|[a-z]+ed) /
/** The words may be of what surrounds the commit. */
const RELATIVE =
  /\b(?:after|before|since|follow\w*|top of|revert\w*|undo\w*|for|rest|other|everything|up to|base\w*|parent|tip|HEAD|la(?:te)?st)\b/i

const listStems = (text: string): string[] => [
  ...new Set(
    (text.toLowerCase().match(/[a-z]{3,}/g) ?? []).flatMap((word) => (COMMON.test(word) ? [] : word.slice(0, 5))),
  ),
]

/** Contradicts only when two words fit another commit's subject, and none is anywhere in the named commit. */
export function checkDescription({ name, from, to }: Mention, clause: string, history: History): ClaimObservation[] {
  const { repository } = history
  const before = clause.slice(0, from)
  const after = clause.slice(to)
  const ends = AFTER_IT.test(before) && /^[.)]?$/.test(after)
  const begins = /^(?:commit )?$/i.test(before) && BEFORE_IT.test(after)
  if (!ends && !begins) return []
  const words = maskQuoted(ends ? before : after)
  const said = listStems(words)
  const commit = said.length > 1 && !NEGATION.test(words) && !RELATIVE.test(words) && repository.resolveCommit(name)
  if (!commit || !history.recent().includes(commit) || repository.resolveCommit(`${commit}^2`)) return []
  const paths = history.ofCommit(commit).files.map(({ path }) => path)
  const own = `${repository.git('log', '-1', '--format=%B', commit, '--')} ${paths.join(' ')}`.toLowerCase()
  if (said.some((stem) => own.includes(stem))) return []
  for (const line of repository.git('log', '--no-walk', '--format=%h %s', ...history.recent(), '--').split('\n')) {
    const shared = listStems(line.replace(/^\w+/, '')).filter((stem) => said.includes(stem))
    if (shared.length < 2) continue
    const changed = repository.tryGit(...DIFF, '--name-only', '-i', `-G${shared.join('|')}`, `${commit}^`, commit, '--')
    return changed === '' ? [contradicted(`That describes commit ${line.split(' ')[0]}, and nothing in ${name}.`)] : []
  }
  return []
}
