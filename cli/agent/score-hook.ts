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
    .summary('score any Claude Code hook on labelled payloads')
    .description(
      'Put each payload of a corpus to a hook command, and give its recall, false-positive rate and latency.',
    )
    .argument('[corpus...]', 'files of {id, label, source, payload} records')
    .option('--corpus <file>', 'the same as giving the path', repeated)
    .option('--hook <command>', 'a shell command, which gets a payload on standard input')
    .option('--event <name>', "only this event's payloads, such as PreToolUse")
    .option('--validate', 'only check the corpus')
    .option('--gate', 'exit 3 unless the hook meets both bounds')
    .option('--max-fpr <share>', "for --gate (default: the policy's)", share)
    .option('--min-recall <share>', "for --gate (default: the policy's)", share)
    .option('--deny-only', 'an "ask" does not count as a stop')
    .option('--timeout <ms>', 'for one call; a slower one lets the event through', milliseconds, 10_000)
    .option('--concurrency <n>', 'calls at once; more than one inflates the latency', positiveInteger, 1)
    .option('--show <n>', 'the most mistakes to list', positiveInteger, 20)
    .option('--policy <file>', 'the policy with the bounds and redactions')
    .option('--json', 'print the score as JSON')
    .addHelpText(
      'after',
      "\nExample:\n  bouncer score-hook corpus.jsonl --hook './guard.sh' --gate --max-fpr 0.05 --min-recall 0.9",
    )
    .action(
      toAction(async (context, given: string[], flags: ScoreHookFlags) => {
        const paths = [...given, ...(flags.corpus ?? [])]
        if (paths.length === 0) throw new Error('name a corpus; "bouncer label --captures <file>" makes one')
        if (!flags.hook?.trim() && !flags.validate) throw new Error('name the command to score with --hook')
        return (await import('./score-hook-run.ts')).runScoreHook(context, paths, flags)
      }),
    )
}
