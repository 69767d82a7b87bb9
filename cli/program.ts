import { Command, CommanderError } from 'commander'
import { escapeForTerminal } from '../util/terminal-escape.ts'
import { type AddCommand, type Context, EXIT, type Result, type Surroundings, type ToAction } from './command.ts'
import { createContext, type WatchRun } from './context.ts'
import { refuseQuestionAsPath, respellPaths } from './flags/paths.ts'
import { writeLedgerLine } from './ledger-entry.ts'

/** The commands of one bundle: the whole `bouncer` command, or the few that the plugin ships. */
export interface Program {
  commands: AddCommand[]
  /** Shows a run's progress. A program whose commands make no runs leaves it out. */
  watchRun?: WatchRun
}

/** The keys that a command's JSON document has even when the command could not start. */
const KEYS_ON_ERROR: Record<string, object> = {
  judge: { run_id: null, items: 0, judged: 0, stopped_because: 'error', manifest: null },
}

/** Runs the command that the arguments name in this process, and then ends the process. */
export async function runAndExit(program: Program, args: string[] = process.argv.slice(2)): Promise<void> {
  const { stdout, stderr, env } = process
  let hasWriteFailed = false
  for (const stream of [stdout, stderr]) {
    stream.on('error', (error) => {
      if (isBrokenPipe(error)) return
      hasWriteFailed = true
      if (stream === stdout) stderr.write(`error: cannot write the output: ${error.message}\n`)
    })
  }
  const status = await runCommand(program, args, {
    openStdin: () => process.stdin,
    stdout,
    stderr,
    env,
    cwd: process.cwd(),
  })
  // The exit is explicit, so that a source still waiting on its input cannot keep a stopped run alive.
  // A failed write is reported a tick after its callback, so the exit waits for that.
  const exit = (): unknown => setImmediate(() => process.exit(hasWriteFailed ? EXIT.failed : status))
  stdout.write('', () => stderr.write('', exit))
}

/** Runs the command that the arguments name, prints its result and notes it in the log of events. Gives the exit status. */
export async function runCommand(program: Program, args: string[], surroundings: Surroundings): Promise<number> {
  const { context, runIds } = createContext(surroundings, program.watchRun)
  const parser = new Command('bouncer').exitOverride().configureOutput({
    writeOut: (text) => context.stdout.write(text),
    writeErr: (text) => context.stderr.write(text),
    // A bad flag is printed below, like any other error.
    outputError: () => {},
  })
  let result: Result = {}
  // Commander drops what an action returns, so each command is wrapped to keep its result here.
  const toAction: ToAction =
    (run) =>
    async (...given) => {
      result = await run(context, ...given)
    }
  for (const add of program.commands) add(parser, toAction)

  // `flags` stays undefined unless the arguments parse and a command starts.
  let flags: { json?: boolean; dryRun?: boolean } | undefined
  parser.hook('preAction', (_, command) => {
    flags = command.opts()
    respellPaths(command)
    refuseQuestionAsPath(command)
  })
  let hasThrown = false
  try {
    await parser.parseAsync(args, { from: 'user' })
  } catch (error) {
    if (isBrokenPipe(error) || (error instanceof CommanderError && error.exitCode === 0)) return EXIT.passed
    hasThrown = true
    result = { json: KEYS_ON_ERROR[args[0] ?? ''] ?? {}, error: describeError(error) }
  }

  // When the flags could not be parsed, only the arguments tell whether JSON was wanted.
  const wantsJson = flags ? flags.json : args.includes('--json')
  printResult(result, wantsJson ? 'json' : 'text', context)
  const status = result.status ?? (result.error ? EXIT.failed : EXIT.passed)
  if (flags && !flags.dryRun)
    writeLedgerLine(context.home, parser.args[0] as string, { ...result, status, runIds, hasThrown })
  return status
}

function printResult({ json, text, error }: Result, format: 'json' | 'text', { stdout, say }: Context): void {
  if (format === 'json' && json !== undefined)
    stdout.write(`${JSON.stringify(error ? { ...(json as object), error } : json)}\n`)
  if (format === 'text' && text) stdout.write(`${escapeForTerminal(text)}\n`)
  if (error) say(`error: ${error}`)
}

function describeError(error: unknown): string {
  if (error instanceof CommanderError && error.code === 'commander.help') return 'name a command'
  return (error instanceof Error ? error.message : String(error))
    .replace(/^error: /, '')
    .replace(/^command-argument value '(.*)' is invalid for argument '(.*?)'/, '"$1" is not a valid $2')
}

/** A reader that has seen enough, such as `head`, closes the pipe. That is no fault. */
function isBrokenPipe(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'EPIPE'
}
