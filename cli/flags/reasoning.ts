import { type Command, InvalidArgumentError } from 'commander'
import type { Target } from '../../engine/cascade/aims.ts'
import { REASONER_NAMES, REASONING_CONCURRENCY, REASONING_TIMEOUT_MS } from '../../models/providers.ts'
import { commaList, milliseconds, positiveInteger, share, wholeNumber } from './values.ts'

export interface ReasoningFlags {
  reasoning?: string | false
  reasoningModel?: string
  reasoningConcurrency?: number
  reasoningTimeout?: number
  blind?: boolean
  batch?: boolean
}

export interface TargetFlags extends Pick<Target, 'delta' | 'seed' | 'draws'> {
  target?: Target
  learn?: boolean
}

export function withReasoningOptions(command: Command): Command {
  return command
    .optionsGroup('Reasoning model:')
    .option(
      '--reasoning <name>',
      `the stronger model, which gets the hard items: ${REASONER_NAMES.join(', ')} or a shell command (default: $BOUNCER_REASONING_CMD)`,
    )
    .option('--reasoning-model <name>', "which of that provider's models to use")
    .option(
      '--reasoning-concurrency <n>',
      `the most reasoning calls at once (default: ${REASONING_CONCURRENCY}, or as many as a hosted provider accepts)`,
      positiveInteger,
    )
    .option(
      '--reasoning-timeout <ms>',
      `how long to wait for one reasoning call (default: ${REASONING_TIMEOUT_MS})`,
      milliseconds,
    )
    .option('--batch', "use Anthropic's or OpenAI's batch API: about half the price, but it can take a day")
    .option('--blind', 'do not tell the reasoning model why an item was sent to it')
}

export function withTargetOptions(command: Command): Command {
  return command
    .option('--no-reasoning', 'use no reasoning model, even if $BOUNCER_REASONING_CMD is set')
    .option(
      '--target <share>',
      'promise this much agreement with the reasoning model, such as 0.95 or precision=0.9,recall=0.9, and ask it only as often as that needs',
      targets,
    )
    .option('--no-learn', "with --target: train no learner, and test the judge's own answers")
    .option('--delta <chance>', 'the chance that you accept of missing the target (default: 0.05)', openShare)
    .option('--seed <n>', "the seed of the target's random sample (default: 0)", wholeNumber)
    .option(
      '--draws <n>',
      'how many items to sample for a recall target (default: estimated, or 1000 with no learner)',
      positiveInteger,
    )
}

function targets(written: string, earlier: Target = {}): Target {
  const named = commaList(written).map((each) => {
    const [, metric = 'agreement', amount = each] =
      /^(agreement|accuracy|precision|recall)(?:>?=|:)(.*)$/i.exec(each) ?? []
    return [metric.toLowerCase().replace('accuracy', 'agreement'), openShare(amount)]
  })
  return { ...earlier, ...Object.fromEntries(named) }
}

function openShare(written: string): number {
  if (share(written) % 1 === 0) throw new InvalidArgumentError('It must be a share between 0 and 1, such as 0.95.')
  return share(written)
}
