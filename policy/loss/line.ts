import { posix } from 'node:path'
import { tryOrIgnore } from '../../util/files.ts'
import { relativeTo, resolvePath } from '../shell/paths.ts'
import { type Arg, type Channel, type Command, type Condition, literal, type Place } from '../shell/types.ts'
import type { Disk } from './disk.ts'
import { isWithin, listUpwards } from './paths.ts'
import type { Found, Loss, State, Way } from './types.ts'

/** A copy of some files that an earlier command of the line takes. */
export interface Save {
  by: Command
  /** The states that it covers. Absent, it covers all. */
  states?: State[]
  /** Where the copy is, if not in git. */
  at?: string
  /** It counts only for a command that waits for its success. */
  mayFail?: boolean
}

/** How far back in a chain of `&&` and `||` a condition is looked for. */
const MOST_CONDITIONS = 64
const MOST_SAVES = 8

/** What the commands of one line have done so far, and what each has lost. */
export class Line {
  readonly losses = new Map<Command, Loss[]>()
  /** The paths that the line has filled itself, each with the path whose contents it moved there, if any. */
  readonly made = new Map<string, string | undefined>()
  /** Of those, the ones that were seen not to exist before. */
  readonly created: string[] = []
  /** The folders that the line has made work trees of. */
  readonly clones = new Set<string>()
  /** The files that an earlier command has read into a pipe or another file. */
  readonly read = new Set<string>()
  readonly saves = new Map<string, Save[]>()
  /** What `git add` has staged for the next commit. */
  readonly staged = new Map<string, State[]>()
  /** The first command that writes to each channel, and the channels that end in a file. */
  readonly writers = new Map<Channel, Command>()
  readonly files = new Set<Channel>()
  /** The last stash command. After one, the stash and the work tree are no longer as the disk shows them. */
  lastStash?: 'stashes' | 'unstashes' | 'applies'
  hasCommitted = false
  /** A `cd` to a folder that is not there, after which the shell stays where it was. */
  private failedMove?: { by: Command; to: string }
  private stopsOnError = false

  constructor(
    readonly place: Place,
    private readonly disk: Disk | undefined,
    readonly isPassedOver: (path: string) => boolean,
  ) {}

  /** Follows what a command reads and where the shell is, and gives the command as it would really run. */
  follow(command: Command): Command {
    const { name, paths, cwd, stdout, flags } = command
    if (!stdout.toAgent && command.writes.length === 0) for (const path of paths) this.read.add(resolvePath(path, cwd))
    if (name === 'set' && flags.some((flag) => flag.name === '-e')) this.stopsOnError = true
    const failed = this.failedMove
    const outcome = failed && findOutcome(command, failed.by)
    if (outcome === false && ['exit', 'return'].includes(name)) this.failedMove = undefined
    if (name === 'cd' && paths[0] && !this.stopsOnError) {
      const to = resolvePath(paths[0], cwd)
      const isMissing = this.look(command, paths[0], to, (disk) => !paths[0]?.glob && !disk.isFolder(to))
      if (isMissing && !this.findMade(to)) this.failedMove ??= { by: command, to }
    }
    return failed && !outcome && cwd && isWithin(cwd, failed.to) ? { ...command, cwd: failed.by.cwd } : command
  }

  /** Asks the disk about a path. It gives nothing if the path is unknown or on another machine, or the look fails. */
  look<T>(command: Command, arg: Arg, path: string, ask: (disk: Disk) => T): T | undefined {
    const { disk } = this
    const isVisible = disk && !command.remote && arg.known && path.startsWith('/') && !path.includes('${')
    // Once the time is up, an error for each of a long line's paths would cost more than the look did.
    return isVisible && !disk.isOutOfTime() ? tryOrIgnore(() => ask(disk)) : undefined
  }

  /** The path at or above this one that the line has made. */
  findMade(path: string): string | undefined {
    return listUpwards(path).find((each) => this.made.has(each))
  }

  /** Where a path's contents are now, before the line runs. Those that the line makes itself are nowhere. */
  trace(path: string): string | undefined {
    const made = this.findMade(path)
    if (made === undefined) return path
    const source = this.made.get(made)
    return source && source + relativeTo(path, made)
  }

  /** Notes a path that a command makes, unless it is there already. Unseen, it is taken to be new only if `isNew`. */
  make(command: Command, arg: Arg, path: string, { isNew }: { isNew: boolean }): void {
    const isMissing = this.look(command, arg, path, (disk) => !disk.stat(path))
    if (isMissing) this.created.push(path)
    if ((isMissing ?? isNew) && !this.made.has(path)) this.made.set(path, undefined)
  }

  save(path: string, save: Save): void {
    this.saves.set(path, [...(this.saves.get(path) ?? []), save].slice(-MOST_SAVES))
  }

  /** Records a loss, unless the line has saved it first. `needs` are the states that an unseen path may hold. */
  lose(command: Command, by: Way, found: Found, target: string, needs: State[]): void {
    const states = found.state === 'unseen' ? needs : [found.state]
    const saves = (this.saves.size > 0 ? listUpwards(found.path) : [])
      .flatMap((each) => this.saves.get(each) ?? [])
      .filter(
        (save) =>
          !(found.isHidden && save.states) &&
          (findOutcome(command, save.by) ?? (this.stopsOnError || !save.mayFail)) &&
          !(save.at && isWithin(save.at, target)),
      )
    if (states.every((state) => saves.some((save) => save.states?.includes(state) ?? true))) return
    const facts = [found.state, ...(found.facts ?? [])]
    if (command.remote) facts.push('remote')
    if (!facts.includes('remote') && found.path.startsWith('/') && !isWithin(found.path, this.place.project))
      facts.push('outside')
    const losses = this.losses.get(command) ?? []
    losses.push({ ...found, by, facts })
    this.losses.set(command, losses)
  }

  /** The top of the work tree in which a git command runs. Unseen, it is the project or else the command's folder. */
  findRoot(command: Command): string {
    const cwd = resolvePath(literal('.'), command.cwd)
    const root = this.look(command, literal(cwd), cwd, (disk) => disk.findWorkTree(disk.follow(cwd))?.root)
    const made = this.findMade(cwd)
    const isInProject = isWithin(cwd, this.place.project)
    // In a plain new folder, git goes on up to the project.
    if (made && (!isInProject || listUpwards(cwd).some((each) => this.clones.has(each)))) return made
    return root ?? (isInProject ? this.place.project : cwd)
  }
}

function listConditions({ condition }: Command): Condition[] {
  const conditions: Condition[] = []
  for (let each = condition; each && conditions.length < MOST_CONDITIONS; each = each.outer) conditions.push(each)
  return conditions
}

/** Whether a command runs only after an earlier one has succeeded (true) or failed (false). */
function findOutcome(command: Command, earlier: Command): boolean | undefined {
  // Words are compared, since `follow` may have copied either command.
  return listConditions(command).find((each) => each.command.args === earlier.args)?.succeeded
}

/** Whether a command runs only when a test has found nothing at this path, as in `[ -f .env ] || cp …`. */
export function runsOnlyIfMissing(command: Command, path: string): boolean {
  return listConditions(command).some(({ command: { name, args, cwd }, succeeded }) => {
    const words = args.map(({ text }) => text)
    const isTest = ['test', '['].includes(name)
      ? words.some((word) => /^-[efsdr]$/.test(word))
      : /^(?:ls|stat)$/.test(name)
    return isTest && succeeded === words.includes('!') && args.some((arg) => resolvePath(arg, cwd) === path)
  })
}

/** A path with each wildcard that stands for a whole folder, or for any ending, taken off. */
export function dropWildcards(path: string): string {
  return posix.normalize(path.replace(/(?:\/\.?\*+(?:\.\*)?)+$|(?<=\w)\*$/, '') || '/')
}
