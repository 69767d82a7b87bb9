// The effects of git's commands on a work tree and its stash.

import type { Effect } from '../gate/types.ts'
import { getFlagValues, hasFlag } from '../shell/arguments.ts'
import { resolvePath } from '../shell/paths.ts'
import { type Arg, type Command, literal } from '../shell/types.ts'
import type { Disk } from './disk.ts'
import { dropWildcards, type Line } from './line.ts'
import { fitsPathspec, hasWildcard, isExcluded, isWithin } from './paths.ts'
import type { WorkTree } from './repository.ts'
import type { Found, State } from './types.ts'

/** A word that no branch is likely to be named: `.`, a wildcard, a folder with its slash, or a file with its type. */
const LOOKS_LIKE_PATH = /^[.:/]|\*|\/$|\D\.[a-z]+$/i

function resolvePathspec(line: Line, command: Command, arg: Arg): string {
  if (!arg.text.startsWith(':')) return resolvePath(arg, command.cwd)
  // Any other magic, such as an exclusion, is taken to reach the whole work tree.
  return resolvePath(literal(arg.text.startsWith(':/') ? `./${arg.text.slice(2)}` : '.'), line.findRoot(command))
}

/** Records what `list` finds under each pathspec. Where git cannot be asked, the pathspec may hold files in `states`. */
function discard(
  line: Line,
  command: Command,
  specs: Arg[],
  states: State[],
  list: (disk: Disk, tree: WorkTree, spec: string) => Iterable<Found>,
): void {
  const root = line.findRoot(command)
  const { cwd = root } = command
  if (line.trace(root) === undefined) return
  const isAsOnDisk =
    !hasFlag(command.flags, ['--git-dir', '--work-tree']) &&
    !command.environment.some((each) => each.startsWith('GIT_'))
  for (const arg of specs) {
    const spec = resolvePathspec(line, command, arg)
    if (line.isPassedOver(spec)) continue
    const lookAtTree = (disk: Disk): boolean => {
      const tree = disk.isFolder(cwd) || line.findMade(cwd) ? disk.findWorkTree(root) : undefined
      const real = disk.follow(spec)
      for (const found of tree ? list(disk, tree, real) : [])
        if (fitsPathspec(found.path, real)) line.lose(command, 'discarding', found, spec, states)
      return !!tree
    }
    if (isAsOnDisk && line.lastStash !== 'unstashes' && line.look(command, arg, spec, lookAtTree)) continue
    const path = spec.startsWith('/') ? dropWildcards(spec) : root
    line.lose(command, 'discarding', { path, state: 'unseen' }, spec, states)
  }
}

function discardChanges(line: Line, command: Command, specs: Arg[], { staged }: { staged: boolean }): void {
  discard(line, command, specs, ['changed'], function* (disk, tree, spec) {
    yield* disk.listChanged(tree, hasWildcard(spec) ? tree.root : spec, { staged: staged && !line.hasCommitted })
    yield* disk.listHidden(tree, (path) => fitsPathspec(path, spec), { skipped: false })
  })
}

export function reset(line: Line, command: Command): void {
  discardChanges(line, command, [literal(':/')], { staged: true })
}

/** `git checkout`, `git restore` and `git rm` on paths. */
export function restore(line: Line, command: Command): void {
  const { paths, args, flags, operands } = command
  if (operands[0]?.text !== 'checkout') {
    const staged = operands[0]?.text === 'rm' || hasFlag(flags, ['-S', '--staged'])
    discardChanges(line, command, paths, { staged })
    return
  }
  const dashes = args.findIndex(({ text }) => text === '--')
  const [first] = paths
  const root = line.findRoot(command)
  const startsWithCommit = (word: Arg): boolean => {
    const seen = line.look(command, word, root, (disk) => {
      const tree = disk.findWorkTree(root)
      return tree && !word.glob && (!disk.stat(resolvePath(word, command.cwd)) || tree.isCommit(word.text))
    })
    return seen ?? !LOOKS_LIKE_PATH.test(word.text)
  }
  const specs = dashes < 0 ? paths.slice(first && startsWithCommit(first) ? 1 : 0) : args.slice(dashes + 1)
  discardChanges(line, command, specs, { staged: specs.length < paths.length })
}

export function clean(line: Line, command: Command): void {
  const { paths, flags } = command
  const states: State[] = hasFlag(flags, ['-X']) ? ['ignored'] : ['untracked']
  if (hasFlag(flags, ['-x'])) states.push('ignored')
  const excludes = hasFlag(flags, ['-X']) ? [] : getFlagValues(flags, ['-e', '--exclude']).map(({ text }) => text)
  const entersFolders = paths.length > 0 || hasFlag(flags, ['-d'])
  const entersRepositories = flags.filter(({ name }) => name === '-f' || name === '--force').length > 1

  discard(line, command, paths.length > 0 ? paths : [literal('.')], states, function* (disk, tree) {
    const status = tree.status(tree.root)
    for (const [path, letters] of status) {
      const state = letters === '??' ? 'untracked' : letters === '!!' && 'ignored'
      if (!state || !states.includes(state) || (!entersFolders && disk.stat(path)?.isDirectory())) continue
      for (const found of disk.walk(path, state, status)) {
        const isReached = disk.findWorkTree(found.path) === tree ? states.includes(found.state) : entersRepositories
        if (isReached && !isExcluded(found.path, tree.root, excludes)) yield found
      }
    }
  })
}

export function dropStash(line: Line, command: Command): void {
  const root = line.findRoot(command)
  if (line.lastStash === 'applies' || line.isPassedOver(root)) return
  const named = command.operands[2] ?? literal('0')
  const index = /^(?:stash@\{)?(\d+)\}?$/.exec(named.text)?.[1]
  const list = (disk: Disk): Map<string, number | undefined> | undefined =>
    index && !line.lastStash ? disk.findWorkTree(root)?.listUnappliedFiles(`refs/stash@{${index}}`) : undefined
  const files = line.look(command, named, root, list)
  if (!files) line.lose(command, 'discarding', { path: root, state: 'unseen' }, root, ['stashed'])
  for (const [path, lines] of files ?? []) line.lose(command, 'discarding', { path, state: 'stashed', lines }, root, [])
}

/** `git stash`, `git add`, `git commit` and `git diff > file`. */
export function saveWork(line: Line, command: Command, { does }: Effect): void {
  const { flags, operands, args } = command
  const root = line.findRoot(command)
  const action = does === 'stashes' ? /^(?:push|save)$/.exec(operands[1]?.text ?? '')?.[0] : undefined
  const words = action === 'save' ? [] : operands.slice(action ? 2 : 1).filter(({ text }) => text !== 'HEAD')
  const named = words.map((arg) => dropWildcards(resolvePathspec(line, command, arg)))
  const paths = named.length > 0 ? named : [root]
  const states: State[] = ['changed']

  if (does === 'stages') {
    if (!hasFlag(flags, ['-u', '--update'])) states.push('untracked')
    for (const path of paths) line.staged.set(path, states)
  } else if (does === 'commits') {
    if (named.length > 0 || hasFlag(flags, ['-a', '--all']))
      for (const path of paths) line.staged.set(path, line.staged.get(path) ?? states)
    // A commit hook often refuses a commit.
    for (const [path, kept] of line.staged) line.save(path, { by: command, states: kept, mayFail: true })
    line.staged.clear()
    line.hasCommitted = true
  } else if (does === 'stashes') {
    if (hasFlag(flags, ['-u', '--include-untracked', '-a', '--all'])) states.push('untracked')
    if (hasFlag(flags, ['-a', '--all'])) states.push('ignored')
    for (const path of paths) line.save(path, { by: command, states })
    line.lastStash = does
  } else if (does === 'unstashes') {
    // `apply` leaves the stash in place, so only `pop` puts the work at risk again.
    const pops = args.some(({ text }) => text === 'pop')
    if (pops) for (const path of line.saves.keys()) if (isWithin(path, root)) line.saves.delete(path)
    line.lastStash = pops ? does : 'applies'
  } else if (line.files.has(command.stdout)) {
    for (const path of paths) line.save(path, { by: command, states })
  }
}
