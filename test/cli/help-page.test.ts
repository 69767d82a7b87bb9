// Builds the last section of docs/cli.md from the commands' own help. `npm run docs:cli` writes it.
import { Command, type Option } from 'commander'
import { expect, test } from 'vitest'
import { BOUNCER } from '../../cli/commands.ts'
import { textOf } from '../support/manual.ts'

const HEADING = '## Commands\n'
/** A command that has fewer of `judge`'s flags than this explains them itself. */
const FEWEST_SHARED = 5

const program = new Command('bouncer')
for (const add of BOUNCER.commands) add(program, () => async () => {})

function printHelp(command: Command): string {
  let text = ''
  command.configureOutput({ writeOut: (part) => (text += part), getOutHelpWidth: () => 120 }).outputHelp()
  return `\`\`\`text\n${text}\`\`\``
}

/** The flags that mean the same here as they do for `judge`. */
function findShared(command: Command): Option[] {
  const judge = program.commands.find((each) => each.name() === 'judge') as Command
  const shared = command.options.filter(({ flags, description }) =>
    judge.options.some((each) => each.flags === flags && each.description === description),
  )
  return command === judge || shared.length < FEWEST_SHARED ? [] : shared
}

function describeCommands(parent: Command, prefix = ''): string[] {
  const visible = parent.createHelp().visibleCommands(parent)
  return parent.commands
    .filter((command) => visible.includes(command))
    .flatMap((command) => {
      const name = prefix + command.name()
      if (command.commands.length > 0) return describeCommands(command, `${name} `)
      const shared = findShared(command).map((option) => `\`${option.hideHelp().long}\``)
      const others =
        shared.length > 0 ? [`It also takes these flags of [\`judge\`](#judge): ${shared.join(', ')}.`] : []
      return [`### ${name}`, printHelp(command.helpOption(false)), ...others]
    })
}

test('docs/cli.md has the present help; if not, run "npm run docs:cli"', async () => {
  const [written] = textOf('docs/cli.md').split(HEADING)
  const note = 'This section is what `bouncer <command> --help` prints. `npm run docs:cli` writes it.'
  const page = `${written}${HEADING}\n${[note, ...describeCommands(program)].join('\n\n')}\n`
  await expect(page).toMatchFileSnapshot('../../docs/cli.md')
})
