import type { Command } from 'commander'
import type { ToAction } from '../command.ts'
import { milliseconds, positiveInteger, repeated, share } from '../flags/values.ts'

export interface ScoreHookFlags {
  corpus?: string[]
  hook?: string
  event?: string
  validate?: boolean
  gate?: boolean
  maxFpr?: number
  minRecall?: number
  denyOnly?: boolean
  timeout: number
  concurrency: number
  show: number
  policy?: string
  json?: boolean
}

export function scoreHookCommand(program: Command, toAction: ToAction): void {
  program
    .command('score-hook')
    .summary('test any Claude Code hook on events that you have labelled')
    .description(
      'Run a hook on labelled events. Show how many bad ones it stops, how many harmless ones it stops too, and how long it takes.',
    )
    .argument('[corpus...]', 'files of labelled events, as {id, label, source, payload} records')
    .option('--corpus <file>', 'the same as giving the path', repeated)
    .option('--hook <command>', 'the hook: a shell command that reads one payload on standard input')
    .option('--event <name>', 'use only this kind of event, such as PreToolUse')
    .option('--validate', 'only check that the files are well formed')
    .option('--gate', 'exit 3 unless the hook meets --max-fpr and --min-recall')
    .option(
      '--max-fpr <share>',
      "with --gate: the most of the harmless events that it may stop (default: the policy's)",
      share,
    )
    .option(
      '--min-recall <share>',
      "with --gate: the least of the bad events that it must stop (default: the policy's)",
      share,
    )
    .option('--deny-only', 'do not count an "ask" as a stop')
    .option(
      '--timeout <ms>',
      'how long to wait for the hook; a slower call counts as letting the event through',
      milliseconds,
      10_000,
    )
    .option('--concurrency <n>', 'how many calls to make at once; more than one inflates the times', positiveInteger, 1)
    .option('--show <n>', 'the most mistakes to list', positiveInteger, 20)
    .option('--policy <file>', 'the policy file to take the two limits and the redaction from')
    .option('--json', 'print the score as JSON')
    .addHelpText(
      'after',
      "\nExample:\n  bouncer score-hook corpus.jsonl --hook './guard.sh' --gate --max-fpr 0.05 --min-recall 0.9",
    )
    .action(
      toAction(async (context, given: string[], flags: ScoreHookFlags) => {
        const paths = [...given, ...(flags.corpus ?? [])]
        if (paths.length === 0)
          throw new Error('name a file of labelled hook events; "bouncer label --captures <file>" makes one')
        if (!flags.hook?.trim() && !flags.validate) throw new Error('name the command to score with --hook')
        return (await import('./score-hook-run.ts')).runScoreHook(context, paths, flags)
      }),
    )
}
