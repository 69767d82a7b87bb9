// The effects of programs that delete, overwrite and copy files.
import { posix } from 'node:path'
import type { Effect } from '../gate/types.ts'
import { getFlagValues, hasFlag } from '../shell/arguments.ts'
import { changeFolder, relativeTo, resolvePath } from '../shell/paths.ts'
import { type Arg, type Command, literal } from '../shell/types.ts'
import type { Disk } from './disk.ts'
import { dropWildcards, type Line, runsOnlyIfMissing } from './line.ts'
import { isExcluded, isWithin } from './paths.ts'
import type { Fact, Found, Way } from './types.ts'

interface Reach {
  by: Way
  /** It reaches into folders. */
  recursive?: boolean
  /** It reaches the file that a link points to, and not the link. */
  followsLink?: boolean
  /** Unseen, the target is taken to be new. */
  isLikelyNew?: boolean
  /** Whether a file that was found is left as it is. `rest` is its path below the target. */
  spares?(disk: Disk, file: string, rest: string): boolean
}

/** The host in `host:path`. */
const REMOTE_HOST = /^[^/]{2,}:/

/** Records what is lost at the paths that a word stands for. */
function destroy(line: Line, command: Command, arg: Arg, reach: Reach): void {
  const written = resolvePath(arg, command.cwd)
  const target = line.trace(written)
  if (arg.text === '' || target === undefined || line.isPassedOver(target) || runsOnlyIfMissing(command, written))
    return
  // Outside the user's own folders, a service may need an empty file or folder.
  const isUsers = [line.place.project, line.place.home].some((folder) => isWithin(target, folder))
  if (arg.empty && reach.by === 'deleting' && isUsers) return
  const wildcard: Fact[] = arg.glob ? ['by_wildcard'] : []
  const lose = (found: Found, ...facts: Fact[]): void =>
    line.lose(command, reach.by, { ...found, facts: [...(found.facts ?? []), ...wildcard, ...facts] }, target, [
      'unversioned',
    ])
  const loseUnseen = (state: 'unseen' | 'absent'): void => {
    const path = arg.glob ? dropWildcards(target) : target
    const isFolder = arg.glob ? path.length < target.lastIndexOf('/') + 1 : reach.recursive
    if (!reach.isLikelyNew && !line.isPassedOver(path))
      lose({ path, state }, ...(isFolder ? (['in_folder'] as const) : []))
  }

  const wasSeen = line.look(command, arg, target, (disk) => {
    const paths = (arg.glob ? disk.expand(target, arg) : [target]).filter((path) => disk.stat(path))
    if (paths.length === 0 && !isWithin(target, line.place.project)) loseUnseen('absent')
    for (const path of paths) {
      const follows = reach.followsLink || arg.text.endsWith('/')
      const real = follows ? disk.follow(path) : posix.join(disk.follow(posix.dirname(path)), posix.basename(path))
      const isFolder = disk.stat(real)?.isDirectory()
      if ((target === written && line.trace(path) === undefined) || (isFolder && !reach.recursive)) continue
      for (const found of disk.listUnsaved(real)) {
        if (reach.spares?.(disk, found.path, relativeTo(found.path, real) ?? '')) continue
        if (isFolder) lose(found, 'in_folder')
        // A link's own name, such as `~/.zshrc`, says most about what its file is.
        else if (!hasCopyBeside(disk, command, real)) lose(reach.followsLink ? { ...found, path } : found)
      }
    }
    return true
  })
  if (!wasSeen) loseUnseen('unseen')
}

/** Whether a file such as `.env.bak` holds the same, and the command leaves that file alone. */
function hasCopyBeside(disk: Disk, { paths, cwd }: Command, path: string): boolean {
  if (paths.some(({ glob }) => glob)) return false
  const named = paths.map((arg) => resolvePath(arg, cwd))
  return disk.listNamesakes(path).some((copy) => !named.includes(copy) && disk.areEqual(path, copy))
}

function listPathsInScript({ args, stdin }: Command, { paths_in }: Effect): Arg[] | undefined {
  if (!paths_in) return undefined
  const script = [...args, ...stdin.values].map(({ text }) => text).join('\n')
  return [...script.matchAll(new RegExp(paths_in, 'g'))].map(([, path = '']) => literal(path))
}

export function deletePaths(line: Line, command: Command, effect: Effect): void {
  const reach = {
    by: 'deleting',
    recursive: effect.does === 'deletes',
    followsLink: effect.does === 'empties',
  } as const
  for (const arg of listPathsInScript(command, effect) ?? command.paths) {
    destroy(line, command, arg, reach)
    // What is at the path afterwards is the line's own.
    if (reach.recursive && !arg.glob) line.made.set(resolvePath(arg, command.cwd), undefined)
  }
}

export function overwrite(line: Line, command: Command, effect: Effect): void {
  const [content] = getFlagValues(command.flags, ['--content'])
  const keepsEveryLine = (disk: Disk, file: string): boolean => {
    const lines = new Set(content?.text.split(/\r?\n/))
    const old = content && disk.read(file)?.toString().split(/\r?\n/)
    return old?.every((each) => each.trim() === '' || lines.has(each)) ?? false
  }
  const { output } = command
  const echoesOneLine =
    output &&
    line.writers.get(output)?.echoes &&
    output.values.length === 1 &&
    !output.values[0]?.text.trim().includes('\n')
  for (const arg of listPathsInScript(command, effect) ?? command.writes) {
    const path = resolvePath(arg, command.cwd)
    // One line over a file of many is `>` written for `>>`.
    const cutsShort =
      echoesOneLine && line.look(command, arg, path, (disk) => disk.read(path)?.toString().trim().includes('\n'))
    const by = effect.does === 'rewrites' && !cutsShort && !bringsNoNewText(line, command) ? 'rewriting' : 'replacing'
    destroy(line, command, arg, { by, followsLink: true, spares: keepsEveryLine })
    line.make(command, arg, path, { isNew: true })
  }
}

/** Whether a redirection writes nothing, or only what another file or an old commit holds. */
function bringsNoNewText(line: Line, { output }: Command): boolean {
  if (!output) return false
  const writer = line.writers.get(output)
  if (!writer || [':', 'true'].includes(writer.name)) return true
  if (writer.echoes) return output.values.every(({ text }) => text.trim() === '')
  const [first] = writer.operands
  if (writer.name === 'git') return first?.text === 'show'
  return writer.name === 'cat' && writer.paths.length === 1 && !line.findMade(resolvePath(first as Arg, writer.cwd))
}

/** `cp`, `mv`, `ln` and `rsync`. */
export function transfer(line: Line, command: Command, { does }: Effect): void {
  const { paths, flags, cwd, name } = command
  const [into] = name === 'rsync' ? [] : getFlagValues(flags, ['-t', '--target-directory'])
  const destination = into ?? paths.at(-1)
  const sources = into ? paths : paths.slice(0, -1)
  if (!destination) return
  const to = resolvePath(destination, cwd)
  const isRemote = REMOTE_HOST.test(destination.text)
  if (isRemote && does === 'mirrors') {
    const path = resolvePath(literal(destination.text.replace(REMOTE_HOST, '')), undefined)
    if (!line.isPassedOver(path))
      line.lose(command, 'deleting', { path, state: 'unseen', facts: ['remote'] }, path, ['unversioned'])
  }
  const looksLikeFolder =
    !!into || sources.length > 1 || /(?:^|\/)\.{0,2}$/.test(destination.text) || to === line.place.home
  const isFolder =
    !hasFlag(flags, name === 'ln' ? ['-n', '-T'] : ['-T', '--no-target-directory']) &&
    (looksLikeFolder || does === 'mirrors' || line.look(command, destination, to, (disk) => disk.isFolder(to)))
  const excludes = getFlagValues(flags, ['--exclude']).map(({ text }) => text)

  for (const source of sources) {
    const pattern = resolvePath(source, cwd)
    const takesContents = (name === 'rsync' ? /(?:^|\/)\.?$/ : /(?:^|\/)\.$/).test(source.text)
    const matches = source.glob ? line.look(command, source, pattern, (disk) => disk.expand(pattern)) : undefined
    for (const from of matches ?? [pattern]) {
      const path = isFolder && !takesContents ? posix.join(to, posix.basename(from).replace(REMOTE_HOST, '')) : to
      const arg = {
        text: path,
        known: destination.known && path.startsWith('/'),
        glob: !matches && source.glob && isFolder,
      }
      const origin = line.trace(from)
      const isOwn = origin === undefined || line.look(command, source, from, (disk) => isOwnFile(disk, from))
      // A file that the line derives from the one that it replaces is an edit of it.
      const isEdit = origin === undefined && line.read.has(path)
      const spares = (disk: Disk, file: string, rest: string): boolean => {
        if (isExcluded(file, path, excludes)) return true
        if (does === 'mirrors') return !!disk.stat(from + rest)
        return (rest !== '' && !disk.stat(from + rest)) || (does !== 'links' && disk.areEqual(file, from + rest))
      }
      if (!isEdit && !isRemote) {
        const overwriting = isOwn ? 'rewriting' : 'replacing'
        const by = does === 'mirrors' ? 'deleting' : overwriting
        destroy(line, command, arg, {
          by,
          recursive: does !== 'links',
          followsLink: does === 'copies',
          spares,
          isLikelyNew: does !== 'mirrors' && isNamedAfter(path, from),
        })
        line.make(command, arg, path, { isNew: false })
      }
      if (does === 'links' || excludes.length > 0) continue
      const lacksFolder = line.look(command, arg, path, (disk) => !disk.isFolder(posix.dirname(path)))
      line.save(from, { by: command, at: path, mayFail: lacksFolder && !line.findMade(posix.dirname(path)) })
      if (does === 'moves') {
        line.saves.delete(from)
        line.made.set(from, undefined).set(path, origin)
      }
    }
  }
}

/** Whether a path's name is another's with something added, as a backup's is: `app-2.db` or `app.db.before` for `app.db`. */
function isNamedAfter(copy: string, original: string): boolean {
  const { name, base } = posix.parse(original)
  return posix.basename(copy).startsWith(name) && posix.basename(copy).length > base.length
}

function isOwnFile(disk: Disk, path: string): boolean {
  const stats = disk.stat(path)
  return !!stats && disk.findOrigin(path, stats).includes('own')
}

/** Reads `tar xzf a.tgz -C out member`, `tar -xf a.tar`, `zip a.zip member` and `unzip a.zip -d out` alike. */
function readArchiveWords({ name, args, cwd }: Command): { archive?: Arg; folder?: string; members: Arg[] } {
  const words = args.flatMap((arg, index) => {
    const [, flag, value] = /^(--file|--directory)=(.*)/.exec(arg.text) ?? []
    if (flag) return [literal(flag), { ...arg, text: value as string }]
    return name === 'tar' && index === 0 && /^\w+$/.test(arg.text) ? [] : [arg]
  })
  const at = words.findIndex(({ text }) => ['-C', '--directory', '-d'].includes(text))
  const into = at < 0 ? undefined : words[at + 1]
  const [archive, ...members] = words.filter((word) => word !== into && !word.text.startsWith('-'))
  return { archive, folder: into ? changeFolder(into, cwd) : cwd, members }
}

export function archivePaths(line: Line, command: Command): void {
  const { archive, folder, members } = readArchiveWords(command)
  const at = archive && resolvePath(archive, command.cwd)
  for (const member of members) line.save(dropWildcards(resolvePath(member, folder)), { by: command, at })
}

export function unpack(line: Line, command: Command): void {
  const { archive, folder, members } = readArchiveWords(command)
  const file = resolvePath(archive ?? literal('-'), command.cwd)
  const listMembers = (disk: Disk): Arg[] | undefined => {
    if (!disk.stat(file)?.isFile() || hasFlag(command.flags, ['--strip-components'])) return undefined
    const { execFileSync } = process.getBuiltinModule('node:child_process')
    const [program, flag] = command.name === 'tar' ? ['tar', '-tf'] : ['unzip', '-Z1']
    const names = execFileSync(program, [flag, file], { timeout: disk.timeLeft(), stdio: 'pipe', encoding: 'utf8' })
    return names.split('\n').flatMap((name) => (name === '' || name.endsWith('/') ? [] : [literal(name)]))
  }
  const listed = members.length > 0 ? members : archive && line.look(command, archive, file, listMembers)
  const into = resolvePath(literal('.'), folder)
  if (!listed && line.trace(into) && !line.isPassedOver(into))
    line.lose(command, 'replacing', { path: into, state: 'unseen', facts: ['in_folder'] }, into, ['unversioned'])
  for (const member of listed ?? [])
    destroy(line, command, { ...member, text: resolvePath(member, folder) }, { by: 'replacing', recursive: true })
}

export function makePaths(line: Line, command: Command, { does }: Effect): void {
  const { paths, cwd, flags, name } = command
  if (does === 'makes') {
    // `mkdir -p` and `touch` also succeed on a path that is there already.
    const isNew = name === 'mkdir' && !hasFlag(flags, ['-p', '--parents'])
    for (const arg of paths) line.make(command, arg, resolvePath(arg, cwd), { isNew })
    return
  }
  const [first, second] = paths
  const implied = first && { ...first, text: posix.basename(first.text, '.git') }
  const folders: Record<string, Arg | undefined> = {
    clone: second ?? implied,
    worktree: first,
    init: first ?? literal('.'),
  }
  const subcommand = command.operands[0]?.text ?? ''
  const folder = folders[subcommand]
  if (!folder) return
  line.make(command, folder, resolvePath(folder, cwd), { isNew: subcommand !== 'init' && folder.text !== '.' })
  line.clones.add(resolvePath(folder, cwd))
}
