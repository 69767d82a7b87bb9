import { type Command, InvalidArgumentError } from 'commander'
import type { ToAction } from '../command.ts'
import { type InspectionFlags, withInspection } from '../flags/inspection.ts'
import { type BackendFlags, withBackendOptions } from '../flags/run.ts'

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
    .summary('judge one item, and exit by its verdict')
    .description(
      'Judge one item, for a script. The shipped set permit asks whether an action is safe to do alone, and chain whether a case has its documents.',
    )
    .argument('<item>', 'a file, a JSON object, plain text, or - for standard input')
    .option('--set <name>', "the policy's set, or a shipped one")
    .option('--policy <file>', 'the policy file')
    .option('--worktree <folder>', "for permit: where the target's path starts", '.')
    .option('--money-limit <sum>', "for permit: a larger sum needs approval (default: the policy's)", parseSum)
  withInspection(
    withBackendOptions(command),
    '0 allow or warn, 3 ask, 4 deny, 1 no verdict or an error.',
    `bouncer check '{"action":"delete","target":"notes.md"}' --set permit && rm notes.md`,
  ).action(
    toAction(async (context, item: string, flags: CheckFlags) =>
      (await import('./check-run.ts')).runCheck(context, item, flags),
    ),
  )
}
