import { posix } from 'node:path'
import { relativeTo, resolvePath } from '../shell/paths.ts'
import type { Arg, Place } from '../shell/types.ts'
import { fitsGlobs } from './globs.ts'
import type { PathLabel, ShellTables } from './types.ts'

/** No file system takes a longer path, and the patterns' time is bounded by it. */
const LONGEST_PATH = 4096
const ANY_HOME = /^(?:\/(?:home|Users)\/[^/]+|\/root)(?=\/|$)/

/** The part of a path after any user's home folder, or undefined if it is in none. */
export function relativeToHome(path: string, { home }: Place): string | undefined {
  const other = ANY_HOME.exec(path)?.[0]
  return (home === '/' ? undefined : relativeTo(path, home)) ?? (other && path.slice(other.length))
}

export function isInTemp(path: string, { temp }: Place): boolean {
  return [temp, '/tmp', '/var/tmp', '/private/tmp', '/var/folders'].some(
    (folder) => relativeTo(path, folder) !== undefined,
  )
}

/** The first of the original Bouncer's labels that fits. */
export function findPathLabel(path: string, { path_labels }: ShellTables): string | undefined {
  return Object.keys(path_labels).find((label) => fitsLabel([path], path_labels[label] as PathLabel))
}

/** Whether a word, as a path from `cwd`, has one of these labels or kinds. */
export function isLabelled(
  arg: Arg,
  cwd: string | undefined,
  labels: string[],
  place: Place,
  tables: ShellTables,
): boolean {
  if (arg.text === '' || arg.text.length > LONGEST_PATH) return false
  return listPossiblePaths(arg, cwd).some((path) => {
    const spellings = listSpellings(path, place)
    return labels.some((label) =>
      Object.hasOwn(tables.path_kinds, label)
        ? fitsLabel(spellings, tables.path_kinds[label] as PathLabel)
        : findPathLabel(path, tables) === label,
    )
  })
}

/**
 * Whether a resolved path has one of these kinds. The folders above the project or a home folder play no part, so a
 * project under `build/` is not taken for build output.
 */
export function hasKind(
  path: string,
  kinds: string[],
  place: Place,
  { path_kinds, path_labels }: ShellTables,
): boolean {
  const [whole = path, ...anchored] = listSpellings(path, place)
  const isProjectOwn =
    anchored.some((each) => each.startsWith('$PROJECT')) && relativeTo(place.home, place.project) === undefined
  const nearest = anchored.filter((each) => (isProjectOwn ? each.startsWith('$PROJECT') : each !== '$PARENT'))
  return kinds.some((kind) => {
    const label = path_kinds[kind] ?? path_labels[kind]
    return label?.is !== undefined && fitsLabel(nearest.length > 0 ? nearest : [whole], label)
  })
}

function fitsLabel(spellings: string[], { is, except }: PathLabel): boolean {
  const matches = (globs: string): boolean =>
    spellings.some((path) => path.length <= LONGEST_PATH && fitsGlobs(path, globs))
  return matches(is) && !matches(except)
}

/** The paths that a word may stand for. */
function listPossiblePaths(arg: Arg, cwd: string | undefined): string[] {
  const path = resolvePath(arg, cwd)
  const paths = [path]
  // A wildcard may match nothing but itself: `.env*` is `.env`, and `~/*` empties `~`.
  if (arg.glob) paths.push(resolvePath({ ...arg, text: path.replace(/\*|\[[^\]]{1,8}\]|\?(?!\/)/g, '') }, undefined))
  // Variables do not outlive a call, so one that the line never set is probably empty.
  if (/^\$\{(?!_\})\w+\}\/\*?$/.test(arg.text)) paths.push('/')
  // `HEAD:.env`, `host:.env` and curl's `@.env`.
  const tail = /^[^/]*[:@](?!\/\/)(.+)$/.exec(arg.text)?.[1]
  if (tail && !/^[a-z]:[\\/]/i.test(arg.text)) paths.push(resolvePath({ ...arg, text: tail }, undefined))
  return paths
}

const spelled = new WeakMap<Place, Map<string, string[]>>()

/** Lists the ways in which a policy's globs can write a path, such as `~/.ssh` or `$PROJECT/src`. Many rules ask. */
function listSpellings(path: string, place: Place): string[] {
  const known = spelled.get(place) ?? new Map<string, string[]>()
  const spellings = known.get(path) ?? spell(path, place)
  spelled.set(place, known.set(path, spellings))
  return spellings
}

function spell(path: string, place: Place): string[] {
  const project = relativeTo(path, place.project)
  const home = relativeToHome(path, place)
  const anchored = {
    '~': home,
    $PROJECT: project,
    $DATA: relativeTo(path, place.data),
    $POLICY: relativeTo(path, place.policy),
  }
  const spellings = Object.entries(anchored).flatMap(([name, rest]) => (rest === undefined ? [] : [name + rest]))
  if (relativeTo(place.project, path)) spellings.push('$PARENT')
  else if (project === undefined && home === undefined && isInTemp(path, place))
    spellings.push(spellInTemp(path, place))
  return [path, ...spellings]
}

/** When a project is kept in a folder of a temporary folder, the others beside it are no more temporary than it is. */
function spellInTemp(path: string, place: Place): string {
  const parent = posix.dirname(place.project)
  const isKept =
    isInTemp(posix.dirname(parent), place) &&
    relativeTo(place.temp, parent) !== '' &&
    !path.startsWith(`${place.temp}/tmp.XXXXXX`)
  const beside = isKept ? relativeTo(path, parent) : undefined
  return beside === undefined ? `$TEMP${path}` : `$PARENT${beside}`
}
