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
    .summary("hold a report's claims against facts")
    .description(
      'Split a report or draft into claims, and give each CLEAN, READ or REJECT. Facts come first, then the judge.',
    )
    .argument('[report]', 'a text or Markdown file, or - for standard input')
    .option('--claims <file>', 'typed claims as JSON, beside a report or in its place')
    .option('--reasoning <name>', 'a reasoning model that finds the typed claims in the report, as "judge" names one')
    .option('--reasoning-model <name>', 'its model')
    .option('--evidence <files...>', 'what it quotes and rests on: files, folders or globs')
    .option('--worktree <folder>', 'the work that it describes (default: this folder, unless there is evidence)')
    .option('--test-cmd <command>', 'runs the tests in the worktree')
    .option('--test-timeout <ms>', 'for the test command', milliseconds, 600_000)
    .option('--base <ref>', 'where the work began (default: the merge base with the default branch)')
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
