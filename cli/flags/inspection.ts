import type { Command } from 'commander'

export interface InspectionFlags {
  json?: boolean
  dryRun?: boolean
  explain?: boolean
}

/** Adds --json, --dry-run and --explain, and ends the help with the exit statuses and an example. */
export function withInspection(command: Command, exits: string, example: string): Command {
  return command
    .optionsGroup('Output:')
    .option('--json', 'print the result as JSON')
    .option('--dry-run', 'show what it would do; nothing is run, sent or stored')
    .option('--explain', 'show the evidence behind the result')
    .addHelpText('after', `\nExit status: ${exits}\n\nExample:\n  ${example}`)
}
