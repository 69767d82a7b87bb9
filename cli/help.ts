import type { Command } from 'commander'
import type { AddCommand, ToAction } from './command.ts'

/** Commands by the job that they do. The first group is the main one. */
export type Groups = Record<string, AddCommand[]>

const WIDTH = 80

/** Adds the commands, and an overview that fits one screen. `bouncer commands` is the long one. */
export function addGroups(program: Command, groups: Groups, toAction: ToAction): void {
  for (const [job, commands] of Object.entries(groups)) {
    program.commandsGroup(job)
    for (const add of commands) add(program, toAction)
  }
  const named = program.commands.filter((command) => program.createHelp().visibleCommands(program).includes(command))
  const listed = Object.keys(groups).map((job) => ({ job, commands: named.filter((each) => each.helpGroup() === job) }))
  const listSummaries = (commands: Command[]): string[] =>
    commands.map((each) => `  ${each.name().padEnd(12)}${each.summary() || each.description()}`)

  program
    .command('commands')
    .description('list every command, with what it does')
    .option('--json', 'print them as JSON')
    .addHelpText('after', '\nExample:\n  bouncer commands')
    .action(
      toAction(() => {
        const rows = named.map((each) => ({
          name: each.name(),
          group: each.helpGroup(),
          summary: each.summary() || each.description(),
        }))
        const text = listed.map(({ job, commands }) => [`${job}:`, ...listSummaries(commands)].join('\n'))
        return { json: { commands: rows }, text: text.join('\n\n') }
      }),
    )

  const [main, ...others] = listed
  const overview = [
    'Usage: bouncer <command> [options]',
    '',
    program.createHelp().boxWrap(program.description(), WIDTH),
    '',
    `${main?.job}:`,
    ...listSummaries(main?.commands ?? []),
    '',
    ...others.map(({ job, commands }) => `${job}:`.padEnd(14) + commands.map((each) => each.name()).join(', ')),
    '',
    'Example:',
    '  bouncer judge tickets.csv --ask "Is this about a refund?" --top 10',
    '',
    '"bouncer <command> --help" explains one, and "bouncer commands" lists them all.',
    '"bouncer --version" gives the version.',
  ]
  program.configureHelp({ formatHelp: () => `${overview.join('\n')}\n` })
}
