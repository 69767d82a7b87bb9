import { existsSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, relative, resolve, sep } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { tryGit } from '../../util/git.ts'

/** The patterns of one ignore file. `down` is the current folder's path, relative to the folder where they apply. */
interface Patterns {
  rules: Ignore
  down: string
}

interface Repository {
  ignoresCase: boolean
  /** The absolute paths of the tracked files that match a pattern, and of their folders. Git does not ignore them. */
  tracked: Set<string>
}

const NO_REPOSITORY: Repository = { ignoresCase: false, tracked: new Set() }

/** What git ignores in one folder, as gitignore(5) describes. Outside a repository, `.gitignore` files still count. */
export class GitIgnore {
  private constructor(
    private readonly folder: string,
    private readonly repository: Repository,
    /** The ignore files that apply here, in order of precedence. */
    private readonly files: Patterns[],
    /** `ignoresAll` is set in an ignored folder that was entered for the sake of a tracked file. */
    private readonly options: { ignoresAll?: boolean } = {},
  ) {}

  /** The rules in a folder that the user named. Those from above do not apply when they ignore that very folder. */
  static forNamedFolder(path: string): GitIgnore {
    const folder = resolve(path)
    let top = folder
    while (!isWorkTree(top)) {
      if (top === dirname(top)) return GitIgnore.forFolderAlone(folder)
      top = dirname(top)
    }
    let rules = GitIgnore.forWorkTree(top)
    for (const name of relative(top, folder).split(sep).filter(Boolean)) rules = rules.enter(name)
    return rules.options.ignoresAll ? GitIgnore.forFolderAlone(folder) : rules
  }

  private static forFolderAlone(folder: string): GitIgnore {
    return new GitIgnore(folder, NO_REPOSITORY, readPatterns(join(folder, '.gitignore'), NO_REPOSITORY))
  }

  private static forWorkTree(top: string): GitIgnore {
    const ignoresCase = tryGit(['config', '--type=bool', 'core.ignoreCase'], { cwd: top }) === 'true'
    const repository = { ignoresCase, tracked: listTrackedMatches(top) }
    const paths = [join(top, '.gitignore'), join(findCommonFolder(top), 'info', 'exclude'), findUserExcludes(top)]
    const files = paths.flatMap((path) => readPatterns(path, repository))
    return new GitIgnore(top, repository, files)
  }

  /** The rules in a subfolder. A nested repository has only its own. */
  enter(name: string): GitIgnore {
    const folder = join(this.folder, name)
    if (this.matches(`${name}/`)) return new GitIgnore(folder, this.repository, [], { ignoresAll: true })
    if (isWorkTree(folder)) return GitIgnore.forWorkTree(folder)
    const inherited = this.files.map(({ rules, down }) => this.reinclude({ rules, down: `${down}${name}/` }))
    const own = readPatterns(join(folder, '.gitignore'), this.repository)
    return new GitIgnore(folder, this.repository, [...own, ...inherited])
  }

  /** `name` is an entry of this folder, and ends in a slash if it is a folder. */
  ignores(name: string): boolean {
    return this.matches(name) && !this.repository.tracked.has(resolve(this.folder, name))
  }

  /** The first ignore file with a matching pattern decides. */
  private matches(name: string): boolean {
    for (const { rules, down } of this.files) {
      const { ignored, unignored } = rules.test(down + name)
      if (ignored || unignored) return ignored
    }
    return this.options.ignoresAll ?? false
  }

  /** When a nearer ignore file re-includes a folder, the outer file that ignored it must not ignore its contents either. */
  private reinclude({ rules, down }: Patterns): Patterns {
    if (!rules.ignores(down)) return { rules, down }
    const exception = `!/${down.replace(/[\\*?[\]]/g, '\\$&')}`
    return { rules: ignore({ ignorecase: this.repository.ignoresCase }).add(rules).add(exception), down }
  }
}

function isWorkTree(folder: string): boolean {
  return existsSync(join(folder, '.git'))
}

function readPatterns(path: string, { ignoresCase }: Repository): Patterns[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return []
  return [{ rules: ignore({ ignorecase: ignoresCase }).add(readFileSync(path, 'utf8')), down: '' }]
}

/** The folder that holds `info/exclude`. In a linked work tree or a submodule, `.git` is a file that leads to it. */
function findCommonFolder(top: string): string {
  const dotGit = join(top, '.git')
  if (statSync(dotGit).isDirectory()) return dotGit
  const own = resolve(top, readFileSync(dotGit, 'utf8').replace('gitdir:', '').trim())
  const pointer = join(own, 'commondir')
  return existsSync(pointer) ? resolve(own, readFileSync(pointer, 'utf8').trim()) : own
}

function findUserExcludes(top: string): string {
  const configured = tryGit(['config', '--type=path', 'core.excludesFile'], { cwd: top })
  return resolve(top, configured ?? join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'ignore'))
}

function listTrackedMatches(top: string): Set<string> {
  const names = tryGit(['ls-files', '-z', '--cached', '--ignored', '--exclude-standard'], { cwd: top }) ?? ''
  const tracked = new Set<string>()
  for (const name of names.split('\0').filter(Boolean)) {
    for (let path = resolve(top, name); !tracked.has(path); path = dirname(path)) tracked.add(path)
  }
  return tracked
}
