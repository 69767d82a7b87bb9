import { spawnSync } from 'node:child_process'

const LARGEST_OUTPUT = 64 * 1024 * 1024

/** A git work tree, read without running anything that its settings name. */
export class Repository {
  readonly root: string

  constructor(cwd: string) {
    this.root = cwd
    this.root = this.git('rev-parse', '--show-toplevel').replace(/\n$/, '')
  }

  /** Throws with git's own words. */
  git(...args: string[]): string {
    return this.feed('', args)
  }

  feed(input: string, args: string[]): string {
    const settings = [
      '--literal-pathspecs',
      '--no-optional-locks',
      '-c',
      'core.fsmonitor=false',
      '-c',
      'log.showSignature=false',
    ]
    const options = { cwd: this.root, input, encoding: 'utf8', maxBuffer: LARGEST_OUTPUT, windowsHide: true } as const
    const { status, stdout, stderr, error } = spawnSync('git', [...settings, ...args], options)
    if (status === 0) return stdout
    const said = stderr?.split('\n')[0]?.replace(/^(?:fatal|error): /, '')
    throw new Error(said || (error ? `cannot run git: ${error.message}` : `git ${args[0]} failed`))
  }

  /** Trimmed, or nothing if git fails. */
  maybe(...args: string[]): string | undefined {
    try {
      return this.git(...args).trim()
    } catch {
      return undefined
    }
  }

  commitOf(ref: string): string | undefined {
    return this.maybe('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`)
  }

  /** Nothing on a detached head. */
  branch(): string | undefined {
    return this.maybe('symbolic-ref', '--quiet', '--short', 'HEAD')
  }

  isShallow(): boolean {
    return this.maybe('rev-parse', '--is-shallow-repository') === 'true'
  }
}
