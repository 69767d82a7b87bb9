import { Command, CommanderError } from 'commander'
import { respellPaths } from './flags/paths.ts'
import { print, say } from './io.ts'
import { enter, newEntry } from './ledger-entry.ts'

export type AddCommand = (program: Command) => void

/** Runs the command that the arguments name, and ends the process. */
export function runProgram(commands: AddCommand[], args: string[] = process.argv.slice(2)): void {
  // A reader that has seen enough, such as `head`, is no fault.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') return
      process.exitCode = 1
      if (stream === process.stdout) say(`error: cannot write the output: ${error.message}`)
    })
  }
  // A source still waiting on its input must not keep a stopped run alive.
  // A failed write is reported a tick after its callback, so the exit waits for that.
  const exit = (): unknown => setImmediate(() => process.exit())
  run(commands, args).then(() => process.stdout.write('', () => process.stderr.write('', exit)))
}

/** Every failure exits 1. Claude Code reads 2 as a block, so it is never used. */
export async function run(commands: AddCommand[], args: string[]): Promise<void> {
  const program = new Command('bouncer').exitOverride()
  for (const add of commands) add(program)
  newEntry()
  let ran: string | undefined
  let message: string | undefined
  program.hook('preAction', (_, command) => {
    ran = command.opts().dryRun ? undefined : program.args[0]
    respellPaths(command)
  })
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE' || (error instanceof CommanderError && error.exitCode === 0))
      return
    message = (error instanceof Error ? error.message : String(error)).replace(/^error: /, '')
    if (!(error instanceof CommanderError)) say(`error: ${message}`)
    if (args.includes('--json'))
      print(JSON.stringify({ run_id: null, judged: 0, stopped_because: 'error', error: message }))
    process.exitCode = 1
  }
  if (ran) enter(ran, message)
}
