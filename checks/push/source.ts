// A branch as items: one for each part of a file's diff, and then one for the whole.
import type { ShellTables } from '../../policy/gate/types.ts'
import type { Redactor } from '../../policy/redaction.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { sliceText } from '../../util/fields.ts'
import { DIFF, type Repository } from '../../util/git.ts'
import { type BranchChange, readChanges, readCommits } from './changes.ts'
import { extractAddedLines, splitDiff } from './hunks.ts'
import type { Range } from './range.ts'

const LARGEST_DIFF = 4 * 1024 * 1024
/** In characters, so that the whole branch fits one request. */
const MAX_LENGTH = { excerpt: 6000, files: 4500, commits: 3500, subjects: 1500, subject: 200, body: 400 }
const SHORTEST_EXCERPT = 150

export class BranchSource {
  readonly changes: BranchChange[]
  readonly commits: ReturnType<typeof readCommits>
  /** What was left out of the whole branch's item, for lack of room. */
  readonly omitted: string[] = []
  /** What should have been read, and was not. */
  readonly gaps: { where: string; because: string }[] = []
  private readonly added = new Map<string, string>()

  /** Text is redacted before it is cut, since half a secret would not be recognised. */
  constructor(
    private readonly repository: Repository,
    readonly range: Range,
    tables: ShellTables,
    private readonly redact: Redactor,
  ) {
    this.changes = readChanges(repository, range, tables)
    this.commits = readCommits(repository, range).map(({ subject, body }) => ({
      subject: sliceText(redact(subject), 0, MAX_LENGTH.subject),
      body: body && sliceText(redact(body), 0, MAX_LENGTH.body),
    }))
  }

  /** Counted in code, so that the judge need not. */
  counts(): Record<string, number | boolean> {
    const { changes } = this
    const countFiles = (...kinds: BranchChange['kind'][]): number =>
      changes.filter(({ kind }) => kinds.includes(kind)).length
    return {
      files_changed: changes.length,
      lines_added: changes.reduce((sum, each) => sum + each.lines_added, 0),
      lines_removed: changes.reduce((sum, each) => sum + each.lines_removed, 0),
      source_files_changed: countFiles('source'),
      test_files_changed: countFiles('test'),
      tests_changed: countFiles('test', 'test_data') > 0,
      docs_only: countFiles('document') === changes.length,
    }
  }

  async *files(): AsyncGenerator<Entry> {
    const commit_subjects = takeWhatFits(
      this.commits.map(({ subject }) => subject),
      MAX_LENGTH.subjects,
    )
    for (const change of this.changes.filter(({ unread }) => !unread)) {
      const { path, status, kind } = change
      const diff = this.readDiff(change)
      if (diff === undefined || diff.length > LARGEST_DIFF) {
        this.gaps.push({ where: path, because: 'its diff is over 4 MiB, or cannot be read' })
        continue
      }
      const redacted = this.redact(diff)
      if (redacted.includes('[REDACTED:private-key]'))
        this.gaps.push({ where: path, because: 'a redacted private key may hide other lines' })
      const parts = splitDiff(`${redacted}\n`)
      this.added.set(path, extractAddedLines(parts[0]?.diff ?? '').slice(0, MAX_LENGTH.excerpt))
      for (const { diff, line } of parts) {
        const id = parts.length > 1 ? `${path}:${line}` : path
        yield {
          kind: 'record',
          place: id,
          fields: { id, kind: 'push_file', path, status, is_test: kind === 'test', commit_subjects, diff },
        }
      }
    }
  }

  /** Yields the item for the whole branch. Call it after `files`, which collects the added lines. */
  async *whole(): AsyncGenerator<Entry> {
    const { branch } = this.range
    const size = (change: BranchChange): number => change.lines_added + change.lines_removed
    const listed = this.changes
      .toSorted((a, b) => size(b) - size(a))
      .map(({ path, status, lines_added, lines_removed }) => ({ path, status, lines_added, lines_removed }))
    const files = takeWhatFits(listed, MAX_LENGTH.files)
    const dropsBodies = JSON.stringify(this.commits).length > MAX_LENGTH.commits
    const commits = takeWhatFits(
      this.commits.map(({ subject, body }) => (dropsBodies ? { subject } : { subject, body })),
      MAX_LENGTH.commits,
    )
    if (files.length < listed.length) this.omitted.push(`the ${listed.length - files.length} smallest changes`)
    if (commits.length < this.commits.length)
      this.omitted.push(`the last ${this.commits.length - commits.length} commit messages`)
    const fields = {
      id: branch,
      kind: 'push',
      branch,
      commits,
      files,
      ...this.counts(),
      added_excerpt: this.buildExcerpt(),
    }
    yield { kind: 'record', place: branch, fields }
  }

  /** Diffs by blob id, since a path would also match a folder that had or has the same name. */
  private readDiff({ status, blobs: [old, now] = ['', ''] }: BranchChange): string | undefined {
    if (status !== 'added') return this.repository.tryGit(...DIFF, '--text', '--unified=3', old, now)
    const lines = this.repository.tryGit('cat-file', 'blob', now)?.split('\n')
    return lines && `@@ -0,0 +1,${lines.length} @@\n+${lines.join('\n+')}`
  }

  /** Samples each file's added lines. The room is shared evenly, and what a short file leaves goes to the others. */
  private buildExcerpt(): string {
    const longest = [...this.added]
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, MAX_LENGTH.excerpt / SHORTEST_EXCERPT)
    let room = MAX_LENGTH.excerpt
    const pieces = longest.reverse().map(([path, text], at) => {
      const piece = sliceText(`${path}:\n${text}`, 0, Math.floor(room / (longest.length - at)) - 1)
      room -= piece.length + 1
      return piece
    })
    return pieces.join('\n')
  }
}

/** As many from the start of a list as fit, as JSON. */
function takeWhatFits<T>(list: T[], room: number): T[] {
  let used = 0
  return list.filter((each) => {
    used += JSON.stringify(each).length + 1
    return used <= room
  })
}
