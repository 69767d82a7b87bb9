import { Command, CommanderError } from 'commander'
import manifest from '../package.json' with { type: 'json' }
import { initCommand } from './init.ts'
import { print, say } from './io.ts'
import { judgeCommand } from './judge.ts'
import { sqlCommand } from './sql.ts'
import { trustCommand } from './trust.ts'

const COMMANDS = [judgeCommand, sqlCommand, initCommand, trustCommand]

/** Every failure exits 1. Claude Code reads 2 as a block, so it is never used. */
async function main(): Promise<void> {
  const program = new Command('bouncer').description(manifest.description).version(manifest.version).exitOverride()
  for (const add of COMMANDS) add(program)
  try {
    await program.parseAsync()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE' || (error instanceof CommanderError && error.exitCode === 0))
      return
    const message = (error instanceof Error ? error.message : String(error)).replace(/^error: /, '')
    if (!(error instanceof CommanderError)) say(`error: ${message}`)
    if (process.argv.includes('--json'))
      print(JSON.stringify({ run_id: null, judged: 0, stopped_because: 'error', error: message }))
    process.exitCode = 1
  }
}

// A reader that has seen enough, such as `head`, is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = 1
  })
}

// A source still waiting on its input must not keep a stopped run alive.
main().then(() => process.stdout.write('', () => process.stderr.write('', () => process.exit())))
