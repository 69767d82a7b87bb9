import { posix } from 'node:path'
import { relativeTo } from '../shell/paths.ts'
import type { Place } from '../shell/types.ts'
import type { Loss, State } from './types.ts'

const MOST_NAMED = 3
const LONGEST_NAME = 80
const NOTHING_LOST =
  'Any file that it is seen to delete or overwrite is new, committed, saved, temporary or a build product.'

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`

/** A Unicode class takes a millisecond to compile, which a plain name is spared. */
const toPrintable = (name: string): string => (/^[ -~]*$/.test(name) ? name : name.replace(/\p{C}/gu, '?'))

function inLines(adjective: string, losses: Loss[]): string {
  const lines = losses.reduce((sum, loss) => sum + (loss.lines ?? 0), 0)
  return `${lines > 0 ? count(lines, `${adjective} line`) : `${adjective} changes`} in ${count(losses.length, 'file')}`
}

const WORDINGS: Partial<Record<State, (losses: Loss[]) => string>> = {
  changed: (losses) => inLines('uncommitted', losses),
  stashed: (losses) => inLines('stashed', losses),
  unpushed: () => 'commits that no remote has',
  untracked: ({ length }) => count(length, 'untracked file'),
  ignored: ({ length }) => `${count(length, 'file')} that git ignores`,
  unversioned: ({ length }) => `${count(length, 'file')} that git does not keep`,
}

/** Words the losses that were seen, as in "142 uncommitted lines in 2 files (a.ts, b.ts)". Outside the project, a file is only a name. */
export function describeLosses(losses: Loss[], { project }: Place): string | undefined {
  const distinct = [...new Map(losses.map((loss) => [loss.path, loss])).values()]
  const name = ({ path }: Loss): string =>
    toPrintable((relativeTo(path, project)?.slice(1) ?? posix.basename(path)).slice(-LONGEST_NAME))
  const parts = Object.entries(WORDINGS).flatMap(([state, word]) => {
    const some = distinct.filter((loss) => loss.state === state)
    const names = [...some.slice(0, MOST_NAMED).map(name), ...(some.length > MOST_NAMED ? ['…'] : [])]
    return some.length > 0 ? [`${word(some)} (${names.join(', ')})`] : []
  })
  return parts.join('; ') || undefined
}

/** What the judge is told. It is never told that nothing is lost when a path could not be seen. */
export function summarizeLosses(losses: Loss[], place: Place): string {
  const own = losses.filter(({ facts }) => facts.includes('own'))
  const others = losses.filter(({ facts }) => !facts.includes('own'))
  const groups = {
    'Git could not bring back': others.filter(({ by }) => by !== 'rewriting'),
    'The agent writes a new version over': others.filter(({ by }) => by === 'rewriting'),
    'The agent itself made': own,
  }
  const sentences = Object.entries(groups).flatMap(([opening, some]) => {
    const words = describeLosses(some, place)
    return words ? [`${opening} ${words}.`] : []
  })
  if (losses.some(({ state }) => !WORDINGS[state])) sentences.push('Some of its paths could not be seen.')
  return sentences.join(' ') || NOTHING_LOST
}
