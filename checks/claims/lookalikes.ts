import { posix } from 'node:path'
import type { History } from './history.ts'
import type { ParsedClaim } from './reading.ts'
import { maskQuoted, NEGATION } from './words.ts'

/** The sentence may be about a file that is absent, or that a program makes. */
const MAY_BE_ABSENT =
  /\b(?:missing|absent|skipped|omitted|instead|rather than|old|former|was|were|replac\w+|deleted|removed|dropped|gone|typo|wrong|e\.g|example|such as|like|generat\w+|compil\w+|emits?|writes|outputs?|creates|produces|imports of)\b/i

const splitFileName = (path: string): string[] =>
  posix
    .parse(path)
    .name.toLowerCase()
    .match(/[a-z]{3,}/g)
    ?.filter((word) => !/^(?:test|spec|index)$/.test(word)) ?? []
const isTest = (path: string): boolean => /test|spec/i.test(posix.basename(path))

function resembles(said: string, real: string): boolean {
  const one = posix.parse(said)
  const other = posix.parse(real)
  if (one.base === other.base) return splitFileName(said).length > 0
  if (one.dir !== other.dir || one.ext !== other.ext || isTest(said) !== isTest(real)) return false
  return splitFileName(said).some((word) =>
    splitFileName(real).some((each) => each.startsWith(word) || word.startsWith(each)),
  )
}

/** The file of the work that a missing path was written for: one much like it, which the report never names. */
export function findLookalike(path: string, { text, lead, report }: ParsedClaim, history: History): string | undefined {
  const words = maskQuoted(`${lead} ${text}`)
  if (!path.includes('/') || MAY_BE_ABSENT.test(words) || NEGATION.test(words)) return undefined
  const changes = history.bases().length > 0 ? history.whole() : history.parts()
  const files = changes.flatMap((change) => change.files)
  if (files.some((file) => (file.letter === 'D' && file.path === path) || (file.from === path && report.moves)))
    return undefined
  const isNamed = (real: string): boolean => report.named.some((name) => `/${real}`.endsWith(`/${name}`))
  return files.find((file) => file.letter !== 'D' && resembles(path, file.path) && !isNamed(file.path))?.path
}
