// The plugin's commands. A skill passes what the user typed on standard input, so that no shell reads it.
import { readFileSync } from 'node:fs'
import { GATE_COMMANDS } from './gate-commands.ts'
import { runAndExit } from './program.ts'

const [name = '', option] = process.argv.slice(2)

if (option === '--from-skill') {
  // Claude Code shows a failed skill as an error of its own, around the message.
  process.once('exit', () => {
    process.exitCode = 0
  })
  runAndExit({ commands: GATE_COMMANDS }, [name, ...splitArguments(readFileSync(0, 'utf8').trim())])
} else runAndExit({ commands: GATE_COMMANDS })

/** All that follows `--command` is the command, quoted or not. */
function splitArguments(typed: string): string[] {
  const [, before = typed, command] = /^(.*?)--command[ =]\s*(.*)$/s.exec(typed) ?? []
  const words = before.split(/\s+/).filter(Boolean)
  return command === undefined ? words : [...words, '--command', command.replace(/^(['"])(.*)\1$/s, '$2')]
}
