// Asks before a dear run. The estimate is a dry run over the start of the input, which is kept in memory for the real run.

import { isBackend } from '../../models/backend.ts'
import { type Meter, TYPICAL_OUTPUT_TOKENS } from '../../models/meter.ts'
import { Stop } from '../../models/stop.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { countNoun, formatCount, formatDollars } from '../../util/terminal.ts'
import { withSession } from '../session.ts'
import type { Plan } from './dry-run.ts'
import { describeUnknownPrice, openMeters } from './meters.ts'
import { type InputSample, sampleSource } from './peek.ts'
import { Run } from './run.ts'
import type { RunOptions, SourceOpener } from './types.ts'

/** The part of a run's cost whose prices are known, in US dollars. */
interface CostRange {
  least: number
  most: number
}

const isPaid = (meter?: Meter): boolean => meter?.hasPrice === true && !meter.isFree

/**
 * Calls `confirm` if the run could cost more than the policy's `confirm_above_dollars`, and throws if the answer is no.
 * Gives the source that the run must read, since the start of the given one may have been taken.
 */
export async function confirmCost(options: RunOptions): Promise<SourceOpener> {
  const { confirm, asking, meters, dryRun, maxCost } = options
  if (!confirm || dryRun || maxCost !== undefined) return options.source
  warnOfUnknownPrices(options)
  if (!Object.values(meters).some(isPaid)) return options.source

  // With `new`, the limit counts only the new items, which may come anywhere in the input.
  const limit = options.limit ?? Infinity
  const sample = await sampleSource(options.source, options.new ? Infinity : limit)
  const count = sample.entries.length
  const total = Math.min(sample.total ?? Infinity, options.new ? count + limit : limit)
  const unread = total - count
  const threshold = asking.policy.confirmAboveDollars

  // The store is read only when the run would be dear without its cached answers.
  const uncached = await estimateEntries(
    { ...options, ignoresStore: true, new: false, limit: undefined },
    sample.entries,
  )
  if (uncached.most === 0 || (uncached.most / count) * total <= threshold) return sample.source
  const start = await estimateEntries(options, sample.entries)
  const share = Number.isFinite(unread) ? unread / count : 0
  const range = {
    least: start.least + (options.cascade?.all ? start.least : start.judge) * share,
    most: start.most + uncached.most * share,
  }
  if (Number.isFinite(unread) && range.most <= threshold) return sample.source
  if (await confirm(describeEstimate(options, sample, range, total))) return sample.source
  throw new Error('nothing was sent; --max-cost sets a limit, and --yes runs without this question')
}

/** A model on the user's own server has no listed price either, and needs no warning. */
function warnOfUnknownPrices({ session, judge, cascade, meters }: RunOptions): void {
  const backends = { judge: isBackend(judge) ? judge : undefined, reasoning: cascade?.backend }
  for (const tier of ['judge', 'reasoning'] as const) {
    const backend = backends[tier]
    if (backend?.pricedBy && !meters[tier]?.hasPrice) session.host.warn?.(describeUnknownPrice(tier, backend))
  }
}

function estimateEntries(options: RunOptions, entries: Entry[]): Promise<CostRange & { judge: number }> {
  // A session of its own keeps the dry run's warnings and progress from the user.
  return withSession({ home: options.session.home }, async (session) => {
    const { cascade } = options
    const dry = {
      ...options,
      session,
      dryRun: true,
      maxTokens: undefined,
      stages: undefined,
      cascade: undefined,
      plannedReasoner: cascade,
      source: () => entries,
      stop: new Stop(),
    }
    const run = new Run({ ...dry, meters: await openMeters(dry) })
    await run.drain()
    return toKnownPart(run.plan())
  })
}

/** A model whose price is unknown is left out, so that the other's cost is still asked about. */
function toKnownPart({
  estimated_dollars: dollars,
  most_reasoning_calls = 0,
  fewest_reasoning_calls = 0,
}: Plan): CostRange & { judge: number } {
  const judge = dollars.judge ?? 0
  const perCall = dollars.per_reasoning_call ?? 0
  return { judge, least: judge + perCall * fewest_reasoning_calls, most: judge + perCall * most_reasoning_calls }
}

function describeEstimate(options: RunOptions, sample: InputSample, { least, most }: CostRange, total: number): string {
  const { cascade, meters } = options
  const count = sample.entries.length
  const isOneFigure = formatDollars(least) === formatDollars(most)
  const amount = isOneFigure ? formatDollars(most) : `${formatDollars(least)} to ${formatDollars(most)}`
  const isPartial = Object.values(meters).some((meter) => meter && !meter.hasPrice)
  const items = total === count ? countNoun(count, 'item') : `about ${countNoun(total, 'item')}`
  return [
    Number.isFinite(total)
      ? `This run would cost about ${amount} for ${items}.`
      : `The first ${formatCount(count)} items would cost about ${amount}, and the size of the rest is unknown.`,
    !isOneFigure && cascade && !cascade.all && 'The higher figure has every item go to the reasoning model.',
    isPaid(meters.reasoning) &&
      `A reasoning call is taken to write ${TYPICAL_OUTPUT_TOKENS.reasoning} tokens, and long thinking costs more.`,
    (cascade || total > count) && 'Answers that are already cached will make it less.',
    isPartial && 'That leaves out the model whose price is unknown.',
  ]
    .filter(Boolean)
    .join('\n')
}
