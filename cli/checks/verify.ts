import type { Command } from 'commander'
import type { ToAction } from '../command.ts'
import { type InspectionFlags, withInspection } from '../flags/inspection.ts'
import { type BackendFlags, withBackendOptions } from '../flags/run.ts'
import { milliseconds } from '../flags/values.ts'

export interface VerifyFlags extends BackendFlags, InspectionFlags {
  claims?: string
  reasoning?: string
  reasoningModel?: string
  evidence?: string[]
  worktree?: string
  testCmd?: string
  testTimeout: number
  base?: string
}

export function verifyCommand(program: Command, toAction: ToAction): void {
  const command = program
    .command('verify')
    .summary("check an agent's report against git, tests and evidence")
    .description(
      'Check each claim of a report against git, the tests and any evidence, and ask the judge about the rest. A claim is CLEAN (borne out), READ (check it yourself) or REJECT (contradicted).',
    )
    .argument('[report]', 'a text or Markdown file, or - for standard input')
    .option('--claims <file>', 'a JSON list of claims to check, with a report or in its place')
    .option('--reasoning <name>', 'a reasoning model to find the claims in the report, named as for "bouncer judge"')
    .option('--reasoning-model <name>', "which of that provider's models to use")
    .option('--evidence <files...>', 'the sources that the report quotes: files, folders or globs')
    .option(
      '--worktree <folder>',
      'the git checkout that the report is about (default: this folder, unless you give --evidence)',
    )
    .option('--test-cmd <command>', 'the command that runs the tests there')
    .option('--test-timeout <ms>', 'how long the tests may take', milliseconds, 600_000)
    .option('--base <ref>', 'the commit at which the work began (default: where the branch left the default branch)')
    .option('--policy <file>', 'the policy with the set verify')
  withInspection(
    withBackendOptions(command),
    '0 CLEAN, 3 READ, 4 REJECT, 1 an error.',
    "bouncer verify report.md --worktree . --test-cmd 'npm test'",
  ).action(
    toAction(async (context, report: string | undefined, flags: VerifyFlags) =>
      (await import('./verify-run.ts')).runVerify(context, report, flags),
    ),
  )
}
