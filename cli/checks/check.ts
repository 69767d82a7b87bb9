import { type Command, InvalidArgumentError } from 'commander'
import type { ToAction } from '../command.ts'
import { type InspectionFlags, withInspection } from '../flags/inspection.ts'
import { type BackendFlags, withBackendOptions } from '../flags/run.ts'
import { startStoreEarly } from '../running/store.ts'

export interface CheckFlags extends BackendFlags, InspectionFlags {
  set?: string
  worktree: string
  moneyLimit?: number
}

function parseSum(written: string): number {
  const sum = /^\$?(\d{1,15}(?:\.\d{1,2})?)$/.exec(written)?.[1]
  if (sum === undefined) throw new InvalidArgumentError('It must be a sum of 0 or more, such as 1500 or 49.99.')
  return Number(sum)
}

export function checkCommand(program: Command, toAction: ToAction): void {
  const command = program
    .command('check')
    .summary('judge one item, and give the verdict as the exit status')
    .description(
      'Judge one item, for a script. "--set permit" asks whether an action is safe without approval, and "--set chain" whether a case has the documents that it needs.',
    )
    .argument('<item>', 'a file, a JSON object, plain text, or - for standard input')
    .option('--set <name>', 'the set of questions to ask, from your policy or a shipped one such as content')
    .option('--policy <file>', 'the policy file to use')
    .option('--worktree <folder>', "with --set permit: the folder that the target's path starts from", '.')
    .option(
      '--money-limit <sum>',
      "with --set permit: a larger sum than this needs approval (default: the policy's)",
      parseSum,
    )
  withInspection(
    withBackendOptions(command),
    '0 allow or warn, 3 ask, 4 deny, 1 no verdict or an error.',
    `bouncer check '{"action":"delete","target":"notes.md"}' --set permit && rm notes.md`,
  ).action(
    toAction(async (context, item: string, flags: CheckFlags) => {
      await startStoreEarly(context)
      return (await import('./check-run.ts')).runCheck(context, item, flags)
    }),
  )
}
