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
    .option('--reasoning <name>', `${REASONER_NAMES.join(', ')} or a shell command (default: $BOUNCER_REASONING_CMD)`)
    .option('--reasoning-model <name>', 'its model')
    .option(
      '--reasoning-concurrency <n>',
      `the most calls in flight (default: ${REASONING_CONCURRENCY}, or what a hosted provider takes)`,
      positiveInteger,
    )
    .option('--reasoning-timeout <ms>', `for one call (default: ${REASONING_TIMEOUT_MS})`, milliseconds)
    .option('--batch', "use Anthropic's or OpenAI's batch API: about half the price, but it can take a day")
    .option('--blind', "withhold the judge's signals from it")
}

export function withTargetOptions(command: Command): Command {
  return command
    .option('--no-reasoning', 'ignore $BOUNCER_REASONING_CMD')
    .option('--target <share>', 'escalate enough to agree with it on 0.95, or for precision=0.9,recall=0.9', targets)
    .option('--no-learn', "certify the judge's answers as they are, and train no learner on top")
    .option('--delta <chance>', 'that the target is missed (default: 0.05)', openShare)
    .option('--seed <n>', "of the target's sample (default: 0)", wholeNumber)
    .option(
      '--draws <n>',
      'the size of the sample for a recall target (default: estimated, or with no learner 1000)',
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
