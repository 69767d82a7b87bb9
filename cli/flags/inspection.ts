import type { Command } from 'commander'

export interface InspectionFlags {
  json?: boolean
  dryRun?: boolean
  explain?: boolean
}

export const EXIT = { allow: 0, warn: 0, ask: 3, deny: 4 } as const

/** The three ways to look at a command, and the end of its help. */
export function withInspection(command: Command, exits: string, example: string): Command {
  return command
    .optionsGroup('Output:')
    .option('--json', 'print the result as JSON')
    .option('--dry-run', 'show what it would do; nothing is run, sent or stored')
    .option('--explain', 'show what the result rests on')
    .addHelpText('after', `\nExit status: ${exits}\n\nExample:\n  ${example}`)
}
