import type { Command } from 'commander'

export function policyCommand(program: Command): void {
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
    .action(async (files: string[], { policy, json }: { policy?: string; json?: boolean }) =>
      (await import('./policy-run.ts')).runCheck(files.concat(policy ?? []), json),
    )
  policy
    .command('schema')
    .description('print the JSON Schema, for completion in an editor')
    .option('--out <file>', 'write it to a file')
    .option('--json', 'it is JSON either way')
    .addHelpText('after', '\nExample:\n  bouncer policy schema --out bouncer.schema.json')
    .action(async ({ out }: { out?: string }) => (await import('./policy-run.ts')).runSchema(out))
}
