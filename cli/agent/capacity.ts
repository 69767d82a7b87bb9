import type { Command } from 'commander'
import { recentDecisions } from '../../datasets/logs/decisions.ts'
import { recentEvents } from '../../datasets/logs/events.ts'
import { estimateCapacity, renderCapacity, summarizeUsage } from '../../reports/agent/capacity.ts'
import { countNoun } from '../../util/terminal.ts'
import type { Context, Result, ToAction } from '../command.ts'
import { pastTime, positiveNumber } from '../flags/values.ts'

interface CapacityFlags {
  baselineMs: number
  candidateMs?: number
  calls?: number
  minutes: number
  tokensPerSecond?: number
  days: number
  since?: Date
  json?: boolean
}

export function capacityCommand(program: Command, toAction: ToAction): void {
  program
    .command('capacity')
    .summary('work out how much time a faster permission check saves')
    .description(
      "Work out how much of an agent's working day is saved when a fast permission check replaces a slow one.",
    )
    .option('--baseline-ms <ms>', 'how long the slow check takes for one call', positiveNumber, 4000)
    .option('--candidate-ms <ms>', 'how long the fast check takes (default: the mean in your log)', positiveNumber)
    .option('--calls <n>', 'how many checks a day has (default: the mean in your log)', positiveNumber)
    .option('--minutes <n>', 'the minutes of work in a day, without the checks', positiveNumber, 480)
    .option('--tokens-per-second <n>', "the agent's speed, to give the saving in tokens", positiveNumber)
    .option('--days <n>', 'working days in a month', positiveNumber, 22)
    .option('--since <time>', 'how much of the log to use (default: the 30 days that are kept)', pastTime)
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  bouncer capacity --baseline-ms 4000 --candidate-ms 263.9 --calls 500 --minutes 480',
    )
    .action(toAction(runCapacity))
}

function runCapacity({ home }: Context, flags: CapacityFlags, command: Command): Result {
  const log = flags.candidateMs && flags.calls ? undefined : readLoggedUsage(home, flags.since)
  const candidate_ms = flags.candidateMs ?? log?.ms
  const calls = flags.calls ?? log?.calls
  if (candidate_ms === undefined || calls === undefined)
    throw new Error(
      'the gate has not asked a judge yet, so there are no times to go by; give --candidate-ms (the time of one check) and --calls (checks a day)',
    )
  const markDefault = (flag: string): string | undefined =>
    command.getOptionValueSource(flag) === 'default' ? 'assumed' : undefined
  const origins = {
    baseline_ms: markDefault('baselineMs'),
    minutes: markDefault('minutes'),
    candidate_ms: flags.candidateMs ? undefined : log?.origin,
    calls: flags.calls ? undefined : log?.origin,
  }
  const { baselineMs: baseline_ms, minutes, tokensPerSecond: tokens_per_second, days: days_a_month } = flags
  const capacity = estimateCapacity({ baseline_ms, candidate_ms, calls, minutes, tokens_per_second, days_a_month })
  return { json: { ...capacity, origins }, text: renderCapacity(capacity, origins) }
}

/** Measures the logged calls of the intent gate, else those of the gate. The mock takes no time, so it does not count. */
function readLoggedUsage(
  home: string,
  since: Date | undefined,
): { ms: number; calls: number; origin: string } | undefined {
  const intents = [...recentEvents(home, 'check', since)].filter(
    ({ hook, backend }) => hook === 'intent' && backend !== 'mock',
  )
  const intent = summarizeUsage(intents.map(({ ts, backend_ms }) => ({ ts, ms: backend_ms })))
  const decisions = intent ? [] : [...recentDecisions(home, since)].filter(({ backend }) => backend !== 'mock')
  const usage = intent ?? summarizeUsage(decisions.map(({ ts, latency_ms }) => ({ ts, ms: latency_ms?.adapter })))
  return usage && { ...usage, origin: `from ${countNoun(usage.n, 'call')} of the ${intent ? 'intent gate' : 'gate'}` }
}
