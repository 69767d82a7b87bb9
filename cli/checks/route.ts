import { type Command, Option } from 'commander'
import type { ToAction } from '../command.ts'
import { type InspectionFlags, withInspection } from '../flags/inspection.ts'
import { type BackendFlags, withBackendOptions } from '../flags/run.ts'
import { positiveInteger } from '../flags/values.ts'

export interface RouteFlags extends BackendFlags, InspectionFlags {
  catalog?: string
  skills?: boolean
  top?: number
}

export function routeCommand(program: Command, toAction: ToAction): void {
  const command = program
    .command('route')
    .summary('find the action or skill that fits a request')
    .description(
      'Find the entry of a catalog that fits a request. Its trigger phrases are tried first, and then the judge grades a shortlist.',
    )
    .argument('<request>', 'what someone asked for, in their words')
    .option('--catalog <file>', 'the entries to choose from, as {id, text, utterances, negatives, tags} records')
    .addOption(new Option('--skills', "use Claude Code's installed skills as the catalog").conflicts('catalog'))
    .option('--top <n>', "the most matches to print (default: the policy's)", positiveInteger)
    .option('--policy <file>', 'the policy with the set route')
  withInspection(
    withBackendOptions(command),
    '0 a match, 3 no match, 1 the judge failed or an error.',
    'bouncer route "turn this into slides" --skills',
  ).action(
    toAction(async (context, request: string, flags: RouteFlags) => {
      if (!flags.catalog && !flags.skills)
        throw new Error(
          'give what to choose from: a file of entries with --catalog, or the installed skills with --skills',
        )
      if (request.trim() === '') throw new Error('the request is empty')
      return (await import('./route-run.ts')).runRoute(context, request, flags)
    }),
  )
}
