export interface GitOptions {
  cwd: string
  input?: string
  timeoutMs?: number
  /** Variables to add to this process's own. */
  env?: Record<string, string>
}

/** One file of a diff. A binary file has no counts. */
export interface FileDiff {
  path: string
  /** The path before a rename or copy. */
  from?: string
  /** Git's status letter, such as `A` for added. */
  letter: string
  mode: string
  /** Git's names for its old and new contents. */
  blobs?: [string, string]
  added?: number
  removed?: number
}

export const DIFF = ['diff', '--find-renames', '--no-ext-diff', '--no-textconv', '--no-color', '--no-relative']
export const DEFAULT_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master']

const LARGEST_OUTPUT = 256 * 1024 * 1024
const SAFE_OPTIONS = [
  '--literal-pathspecs',
  '--no-optional-locks',
  '-c',
  'core.fsmonitor=false',
  '-c',
  'log.showSignature=false',
]

/** Runs git and returns its output. On failure it throws the first line of git's error. */
export function git(args: string[], { cwd, input = '', timeoutMs, env: added }: GitOptions): string {
  // Loaded late, since most hook calls start no process.
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  const env = { ...process.env, GIT_TERMINAL_PROMPT: '0', ...added }
  const options = {
    cwd,
    input,
    env,
    timeout: timeoutMs,
    encoding: 'utf8',
    maxBuffer: LARGEST_OUTPUT,
    windowsHide: true,
  } as const
  const { status, stdout, stderr, error } = spawnSync('git', [...SAFE_OPTIONS, ...args], options)
  if (status === 0) return stdout
  const reason = stderr?.split('\n')[0]?.replace(/^(?:fatal|error): /, '')
  throw new Error(reason || (error ? `cannot run git: ${error.message}` : `git ${args[0]} found nothing`))
}

/** Runs git and returns its trimmed output, or undefined if it fails. */
export function tryGit(args: string[], options: GitOptions): string | undefined {
  try {
    return git(args, options).trim()
  } catch {
    return undefined
  }
}

/** The work tree around a folder. Throws if there is none. */
export class Repository {
  readonly root: string

  constructor(cwd: string) {
    this.root = git(['rev-parse', '--show-toplevel'], { cwd }).replace(/\n$/, '')
  }

  git(...args: string[]): string {
    return git(args, { cwd: this.root })
  }

  tryGit(...args: string[]): string | undefined {
    return tryGit(args, { cwd: this.root })
  }

  resolveCommit(ref: string): string | undefined {
    return this.tryGit('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`)
  }

  /** The current branch's name, or undefined on a detached head. */
  branch(): string | undefined {
    // With --short, git would answer "heads/name" where a tag has the same name.
    return this.tryGit('symbolic-ref', '--quiet', 'HEAD')?.replace(/^refs\/heads\//, '')
  }

  isShallow(): boolean {
    return this.tryGit('rev-parse', '--is-shallow-repository') === 'true'
  }

  /** Lists the files that differ between two commits or, given one, between it and the working tree. */
  changes(...ends: string[]): FileDiff[] {
    // Git prints each file's raw record with one or two paths, and then each file's line counts in the same order.
    const words = this.git(...DIFF, '--raw', '--no-abbrev', '--numstat', '-z', '--end-of-options', ...ends, '--').split(
      '\0',
    )
    let at = 0
    const next = (): string => words[at++] as string
    const files: FileDiff[] = []
    while (words[at]?.startsWith(':')) {
      const [, mode = '', old = '', now = '', score = ''] = next().split(' ')
      const letter = score.charAt(0)
      files.push({ mode, letter, blobs: [old, now], from: 'RC'.includes(letter) ? next() : undefined, path: next() })
    }
    return files.map((file) => {
      const [added, removed] = next()
        .split('\t', 2)
        .map((count) => (count === '-' ? undefined : Number(count)))
      if (file.from !== undefined) at += 2
      return { ...file, added, removed }
    })
  }
}
