import type { Command } from 'commander'
import type { ToAction } from '../command.ts'

export function policyCommand(program: Command, toAction: ToAction): void {
  const policy = program
    .command('policy')
    .description("check a policy, or print the policies' JSON Schema")
    .addHelpText('after', '\nExample:\n  bouncer policy check .bouncer.yaml')
  policy
    .command('check')
    .description('Name every fault and unknown key, with its line. It exits 1 if there is one, and sends nothing.')
    .summary('name every fault and unknown key, with its line')
    .argument('[file...]', "policy files (default: $BOUNCER_POLICY, else your own and the repository's)")
    .option('--policy <file>', 'the same as naming the file')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  bouncer policy check .bouncer.yaml')
    .action(
      toAction(async (context, files: string[], flags: { policy?: string; json?: boolean }) =>
        (await import('./policy-run.ts')).checkPolicies(context, files.concat(flags.policy ?? []), flags),
      ),
    )
  policy
    .command('schema')
    .description('print the JSON Schema, for completion in an editor')
    .option('--out <file>', 'write it to a file')
    .option('--json', 'changes nothing, since the schema is JSON')
    .addHelpText('after', '\nExample:\n  bouncer policy schema --out bouncer.schema.json')
    .action(toAction(async (_, { out }: { out?: string }) => (await import('./policy-run.ts')).showSchema(out)))
}
