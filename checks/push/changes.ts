import { isLabelled } from '../../policy/gate/labels.ts'
import type { ShellTables } from '../../policy/gate/types.ts'
import { literal } from '../../policy/shell/types.ts'
import { createPlaceFinder } from '../../stages/item/place.ts'
import { hasSecretName } from '../../stages/state/builders/secret-files.ts'
import { git, type Repository } from '../../util/git.ts'
import type { Range } from './range.ts'

export interface BranchChange {
  path: string
  /** The path before a rename or copy. */
  from?: string
  status: string
  lines_added: number
  lines_removed: number
  kind: 'source' | 'test' | 'test_data' | 'document' | 'lockfile' | 'generated'
  blobs?: [string, string]
  /** Why its diff is not read. */
  unread?: string
}

const STATUSES: Record<string, string> = { A: 'added', D: 'deleted', R: 'renamed', C: 'copied' }
const KINDS = ['lockfile', 'generated', 'test_data', 'document', 'test'] as const
const LINK_OR_SUBMODULE = /^1[26]0000$/

export function readChanges(repository: Repository, { base, head }: Range, tables: ShellTables): BranchChange[] {
  const raw = repository.changes(base, head)
  const marked = findMarkedGenerated(
    repository,
    raw.map(({ path }) => path),
  )
  // Paths are read from the repository's root, whatever the folders above it are called.
  const place = createPlaceFinder()('/')

  return raw.map(({ mode, letter, blobs, path, from, added, removed }): BranchChange => {
    const known = KINDS.find((each) => isLabelled(literal(path), '/', [each], place, tables))
    const kind = marked.has(path) ? 'generated' : (known ?? 'source')
    const reasons = {
      deleted: letter === 'D',
      'secret file': [path, from ?? []].flat().some((each) => hasSecretName(literal(each), '/', place, tables)),
      [kind.replace('_', ' ')]: kind !== 'source' && kind !== 'test',
      // An attribute can make git call source code binary.
      binary: added === undefined && !isLabelled(literal(path), '/', ['source'], place, tables),
      'link or submodule': LINK_OR_SUBMODULE.test(mode),
      'no added line': added === 0,
    }
    const unread = Object.keys(reasons).find((reason) => reasons[reason])
    return {
      path,
      from,
      status: STATUSES[letter] ?? 'modified',
      lines_added: added ?? 0,
      lines_removed: removed ?? 0,
      kind,
      blobs,
      unread,
    }
  })
}

function findMarkedGenerated(repository: Repository, paths: string[]): Set<string> {
  const input = paths.map((path) => `${path}\0`).join('')
  const words = git(['check-attr', '-z', '--stdin', 'linguist-generated'], { cwd: repository.root, input }).split('\0')
  return new Set(paths.filter((_, at) => ['set', 'true'].includes(words[3 * at + 2] as string)))
}

export function readCommits(repository: Repository, { base, head }: Range): { subject: string; body?: string }[] {
  const log = repository.git('log', '-z', '--reverse', '--no-merges', '--format=%s%n%b', `${base}..${head}`, '--')
  return log
    .split('\0')
    .slice(0, -1)
    .map((message) => {
      const [subject = '', ...body] = message.split('\n')
      return { subject, body: body.join('\n').trim() || undefined }
    })
}
