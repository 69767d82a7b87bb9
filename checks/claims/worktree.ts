import { lstatSync, readFileSync, realpathSync } from 'node:fs'
import { isAbsolute, join, posix, relative, resolve, sep } from 'node:path'
import type { ShellTables } from '../../policy/gate/types.ts'
import { createPlaceFinder } from '../../stages/item/place.ts'
import { isSecretFile } from '../../stages/state/builders/secret-files.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { Repository } from '../../util/git.ts'
import { once } from '../../util/once.ts'
import { History } from './history.ts'

const LARGEST_READ = 16 * 1024 * 1024

export type Contents = { text: string; lack?: undefined } | { lack: string }

/** Many claims ask git the same thing, and all are held against one moment. */
class Snapshot extends Repository {
  private readonly answers = new Map<string, string | undefined>()

  override tryGit(...args: string[]): string | undefined {
    const key = args.join('\0')
    if (!this.answers.has(key)) this.answers.set(key, super.tryGit(...args))
    return this.answers.get(key)
  }
}

/** A folder that claims are held against. Nothing outside it is looked at, and no secret file is opened. */
export class Worktree {
  readonly root: string
  /** Neither the remote nor `gh` may be asked. */
  readonly offline: boolean
  /** Absent when the folder is in no git repository. */
  readonly history: History | undefined

  constructor(
    folder: string,
    private readonly tables: ShellTables,
    { base, offline = false }: { base?: string; offline?: boolean } = {},
  ) {
    this.offline = offline
    const root = tryOrIgnore(() => realpathSync(folder))
    if (!root || !lstatSync(root).isDirectory()) throw new Error(`the worktree ${folder} is not a folder`)
    this.root = root
    const repository = tryOrIgnore(() => new Snapshot(root))
    this.history = repository && new History(repository, (path) => this.addedLines(repository.root, path), base)
  }

  /** From the root, with forward slashes. Nothing for a path that leads outside, by a link too. */
  inner(written: string): string | undefined {
    if (written.startsWith('~') || written.startsWith('$') || (/^[a-z]:[\\/]/i.test(written) && !isAbsolute(written)))
      return undefined
    const path = resolve(this.root, written.replaceAll('\\', '/'))
    if (!this.holds(path)) return undefined
    let existing = path
    while (!tryOrIgnore(() => lstatSync(existing))) existing = resolve(existing, '..')
    return this.holds(tryOrIgnore(() => realpathSync(existing)) ?? existing)
      ? relative(this.root, path).replaceAll(sep, '/')
      : undefined
  }

  exists(inner: string): boolean {
    return !!tryOrIgnore(() => lstatSync(join(this.root, inner)))
  }

  /** Why neither the disk nor this repository can speak for a path, if so. */
  outOfSight(inner: string): string | undefined {
    try {
      lstatSync(join(this.root, inner))
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code !== 'ENOENT' && code !== 'ENOTDIR') return `${inner} cannot be reached (${code})`
    }
    const { history } = this
    if (!history) return undefined
    const path = this.inRepository(inner)
    for (let folder = posix.dirname(inner); folder !== '.'; folder = posix.dirname(folder)) {
      if (this.exists(`${folder}/.git`) || history.submodules().includes(this.inRepository(folder)))
        return `${inner} is in another repository`
      if (tryOrIgnore(() => lstatSync(join(this.root, folder)).isSymbolicLink())) return `${inner} is behind a link`
    }
    return !this.exists(inner) && history.repository.tryGit('ls-files', '-t', '--', path)?.startsWith('S ')
      ? `${inner} is outside the sparse checkout`
      : undefined
  }

  /** The files that a name may stand for: itself, else those that end in it. */
  find(inner: string): string[] {
    if (this.exists(inner)) return [inner]
    return (this.byName().get(posix.basename(inner)) ?? []).filter(
      (path) => path.endsWith(`/${inner}`) && this.inner(path) && this.exists(path),
    )
  }

  /** As git names it. */
  inRepository(inner: string): string {
    return relative(this.history?.repository.root ?? this.root, join(this.root, inner)).replaceAll(sep, '/')
  }

  isSecret(inner: string): boolean {
    const real = tryOrIgnore(() => relative(this.root, realpathSync(join(this.root, inner))).replaceAll(sep, '/'))
    return [inner, real ?? []]
      .flat()
      .some((path) => /(?:^|\/)\.git\//.test(path) || isSecretFile(path, createPlaceFinder()('/'), this.tables))
  }

  read(inner: string): Contents {
    if (this.isSecret(inner)) return { lack: `${inner} is a secret file, which is never opened` }
    const path = tryOrIgnore(() => realpathSync(join(this.root, inner)))
    const stats = path && this.holds(path) ? lstatSync(path) : undefined
    const text =
      stats?.isFile() && stats.size <= LARGEST_READ
        ? tryOrIgnore(() => readFileSync(path as string, 'utf8'))
        : undefined
    return text === undefined ? { lack: `${inner} is not a readable file of up to 16 MiB` } : { text }
  }

  private holds(path: string): boolean {
    const inner = relative(this.root, path)
    return inner !== '..' && !inner.startsWith(`..${sep}`) && !isAbsolute(inner)
  }

  private addedLines(top: string, path: string): number {
    const inner = this.inner(join(top, path))
    const contents = inner === undefined ? undefined : this.read(inner)
    return contents && contents.lack === undefined ? countLines(contents.text) : 0
  }

  /** Files and the folders above them, by their last name. */
  private readonly byName = once(() => {
    const listed = this.history?.repository.tryGit(
      '-C',
      this.root,
      'ls-files',
      '-z',
      '--cached',
      '--others',
      '--exclude-standard',
    )
    const paths = new Set(listed?.split('\0').filter(Boolean))
    for (const path of paths) if (path.includes('/')) paths.add(posix.dirname(path))
    const names = new Map<string, string[]>()
    for (const path of paths) if (!names.get(posix.basename(path))?.push(path)) names.set(posix.basename(path), [path])
    return names
  })
}

export const countLines = (text: string): number => text.split('\n').length - Number(text === '' || text.endsWith('\n'))
