import type { Command } from 'commander'
import type { ToAction } from '../command.ts'
import { type BackendFlags, withBackendOptions } from '../flags/run.ts'

export interface ReadyFlags extends BackendFlags {
  base?: string
  head?: string
  enforce?: boolean
  dryRun?: boolean
  json?: boolean
}

export function readyCommand(program: Command, toAction: ToAction): void {
  const command = program
    .command('ready')
    .summary('check whether a git branch looks finished')
    .description(
      "Look for unfinished work in a branch's commits, and print READY or HOLD. When it cannot check, it says so and exits 0.",
    )
    .argument('[remote]', 'git gives this to a pre-push hook; the pushed branches are then read from standard input')
    .argument('[url]', 'git gives this too')
    .option(
      '--base <ref>',
      "the branch that it will be merged into (default: the remote's default branch, else main or master)",
    )
    .option('--head <ref>', 'the branch or commit to check (default: HEAD)')
    .option('--enforce', 'exit 3 on HOLD')
    .option('--policy <file>', 'the policy with the sets push and push_file (default: $BOUNCER_PUSH_POLICY)')
    .option('--dry-run', 'count the calls and tokens, and send nothing')
    .option('--json', 'print the result as JSON')
  withBackendOptions(command)
    .addHelpText('after', '\nExample:\n  bouncer ready --base main --enforce')
    .action(
      toAction(async (context, remote: string | undefined, url: string | undefined, flags: ReadyFlags) => {
        if (remote !== undefined && url === undefined)
          throw new Error(`name the base with --base, as in --base ${remote}`)
        return (await import('./ready-run.ts')).runReady(context, { ...flags, isHook: remote !== undefined })
      }),
    )
}
