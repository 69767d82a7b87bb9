import { type ChildProcess, type SpawnOptions, type StdioOptions, spawn } from 'node:child_process'
import { closeSync, openSync } from 'node:fs'

/** In an error's message, what follows this is a program's own output, which may quote its input. */
export const STDERR = '; stderr: '

export class ProcessError extends Error {
  /** The program does not exist, so running it again is no use. */
  isMissing = false

  constructor(
    readonly kind: 'unavailable' | 'timeout' | 'malformed_response',
    message: string,
  ) {
    super(message)
  }
}

export interface ProcessOptions extends Pick<SpawnOptions, 'shell' | 'env' | 'cwd'> {
  program: string
  args?: string[]
  /** Item text goes here, and never in an argument or a variable. */
  input: string | { file: string }
  timeoutMs: number
  signal?: AbortSignal
  /** Merges standard error into standard output. Output over the limit is then no error, and only its end is kept. */
  allOutput?: boolean
  /** The most that it may print, in bytes. By default, 1 MiB. */
  largestOutput?: number
}

export interface ProcessResult {
  stdout: string
  status: number | null
  /** How it ended, unless that was with status 0. */
  failure?: string
  /** An error for this job, with the end of its standard error. */
  fault(kind: ProcessError['kind'], message: string): ProcessError
}

const LARGEST_OUTPUT = 1024 * 1024
const KEPT_STDERR = 16 * 1024
const SHOWN_STDERR = 1000
/** How long to wait for output after the program exits, since a process outside its group may hold the pipe open. */
const DRAIN_MS = 1000
/** The shell's status for a command that does not exist. */
const NOT_FOUND = 127
const HAS_GROUPS = process.platform !== 'win32'

/** Runs programs in process groups of their own, and leaves none of a group behind. */
export class Processes {
  private readonly groups = new Set<number>()
  private reaper: ChildProcess | undefined

  /** `clean` removes secrets from standard error, before it is cut to length. */
  constructor(private readonly clean: (text: string) => string) {}

  run({
    program,
    args = [],
    input,
    timeoutMs,
    signal,
    allOutput,
    largestOutput = LARGEST_OUTPUT,
    ...options
  }: ProcessOptions): Promise<ProcessResult> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted()
      const stdin = typeof input === 'string' ? 'pipe' : openSync(input.file, 'r')
      const stdio: StdioOptions = [stdin, 'pipe', 'pipe']
      const child = spawn(program, args, { ...options, stdio, detached: HAS_GROUPS, windowsHide: true })
      if (stdin !== 'pipe') closeSync(stdin)
      const stdout: Buffer[] = []
      let size = 0
      let stderr = ''
      /** Set when the program was stopped or never started. It makes the error to reject with. */
      let makeError: (() => unknown) | undefined

      const fault = (kind: ProcessError['kind'], message: string): ProcessError => {
        const shown = this.clean(stderr).trim().slice(-SHOWN_STDERR).toWellFormed()
        const error = new ProcessError(kind, shown ? `${message}${STDERR}${shown}` : message)
        return Object.assign(error, { isMissing: child.exitCode === NOT_FOUND })
      }
      const stop = (why: () => unknown): void => {
        makeError ??= why
        this.kill(child)
      }
      const onAbort = (): void => stop(() => signal?.reason)
      let timer = setTimeout(() => stop(() => fault('timeout', `it gave no answer in ${timeoutMs} ms`)), timeoutMs)
      signal?.addEventListener('abort', onAbort)
      this.watch(child)

      const collect = (chunk: Buffer): void => {
        size += chunk.length
        stdout.push(chunk)
        if (size > largestOutput && !allOutput)
          stop(() => fault('malformed_response', `it wrote over ${largestOutput / 2 ** 20} MiB`))
        while (size > 4 * largestOutput) size -= stdout.shift()?.length as number
      }
      child.stdout?.on('data', collect)
      child.stderr?.setEncoding('utf8').on('data', (text: string) => {
        if (allOutput) collect(Buffer.from(text))
        stderr = (stderr + text).slice(-KEPT_STDERR)
      })
      // A program may answer without reading its input.
      child.stdin?.on('error', () => {}).end(input)
      child.on('error', ({ code }: NodeJS.ErrnoException) => {
        makeError ??= () =>
          Object.assign(new ProcessError('unavailable', `cannot start ${program}: ${code}`), {
            isMissing: code === 'ENOENT',
          })
      })
      child.on('exit', () => {
        this.kill(child)
        clearTimeout(timer)
        timer = setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe?.destroy()), DRAIN_MS)
      })
      child.on('close', (status, killer) => {
        clearTimeout(timer)
        signal?.removeEventListener('abort', onAbort)
        if (makeError) return reject(makeError())
        const ending = killer ? `it was ended by ${killer}` : `it exited with status ${status}`
        const failure = status === 0 ? undefined : ending
        resolve({ stdout: Buffer.concat(stdout).toString(), status, failure, fault })
      })
    })
  }

  close(): void {
    this.reaper?.stdin?.end()
  }

  private kill(child: ChildProcess): void {
    if (!HAS_GROUPS) child.kill('SIGKILL')
    if (!this.groups.delete(child.pid as number)) return
    try {
      process.kill(-(child.pid as number), 'SIGKILL')
    } catch {
      // The whole group has already ended.
    }
    this.tellReaper()
  }

  private watch({ pid }: ChildProcess): void {
    if (!HAS_GROUPS || pid === undefined) return
    this.groups.add(pid)
    this.tellReaper()
  }

  /**
   * Sends the list of live groups to the reaper, a shell that kills them when its input closes. That happens even if
   * this process is killed.
   */
  private tellReaper(): void {
    if (!this.reaper) {
      const script = 'while read line; do groups=$line; done; kill -s KILL -- $groups'
      this.reaper = spawn('/bin/sh', ['-c', script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] })
      this.reaper.on('error', () => {}).stdin?.on('error', () => {})
    }
    this.reaper.stdin?.write(`${[...this.groups].map((group) => -group).join(' ')}\n`)
  }
}
