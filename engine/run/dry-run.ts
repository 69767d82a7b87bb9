import { join } from 'node:path'
import { DiskMap } from '../../datasets/store/disk-map.ts'
import type { AnswerCache } from '../../models/answerer.ts'
import type { Backend, Request } from '../../models/backend.ts'
import { describeCostLimit, type Meter } from '../../models/meter.ts'
import type { Stop } from '../../models/stop.ts'
import { estimateTokens } from '../../models/tokens.ts'
import type { Stage } from '../../pipeline/stage.ts'
import type { Questions } from '../../policy/types.ts'
import { type Item, settle, skip } from '../../stages/item/item.ts'
import { omitSpared } from '../../stages/judge.ts'
import { makeUniqueName } from '../../util/owner.ts'
import type { LimitSettings } from '../settings.ts'
import type { CostEstimate } from './cost-estimate.ts'
import type { Summary } from './types.ts'

const SAMPLE_SIZE = 3

interface CounterSetting extends Pick<LimitSettings, 'maxTokens' | 'maxCost'> {
  backend: Backend
  cache: AnswerCache
  meter?: Meter
  scratch: string
  stop: Stop
}

/** Takes the judge's place in a dry run. It counts the calls that the cache cannot spare, and keeps the first requests. */
export class CallCounter implements Stage<Item> {
  readonly name = 'judge'
  readonly sample: Request[] = []
  /** How many items would need no call. */
  spared = 0
  /** What the calls would cost. Null when the judge's price is unknown. */
  dollars: number | null = 0
  private tokens = 0
  /** By state, the questions that an earlier item of this run would have asked. */
  private readonly counted: DiskMap

  constructor(private readonly setting: CounterSetting) {
    this.counted = new DiskMap(join(setting.scratch, makeUniqueName('counted')))
  }

  run(item: Item): Item {
    const { backend, stop, meter, maxTokens = Infinity, maxCost = Infinity } = this.setting
    const requests = (item.parts ?? [item.state as string]).flatMap((state) =>
      this.listRequests(state, omitSpared(item, state, this.setting.cache)),
    )
    const inputTokens = backend.usesNoTokens ? 0 : requests.reduce((sum, request) => sum + estimateTokens(request), 0)
    this.tokens += inputTokens
    if (this.tokens > maxTokens) stop.request('max_tokens', `another call would pass the limit of ${maxTokens} tokens`)
    const dollars = requests.reduce(
      (sum, request) => sum + (meter?.estimateDollars(request) ?? NaN),
      this.dollars ?? NaN,
    )
    if (dollars > maxCost) stop.request('max_cost', describeCostLimit(maxCost))
    if (stop.requested.aborted) return skip(item, 'stopped')
    this.dollars = Number.isNaN(dollars) ? null : dollars
    this.sample.push(...requests.slice(0, SAMPLE_SIZE - this.sample.length))
    if (requests.length === 0) this.spared++
    item.usage = { calls: requests.length, inputTokens }
    return settle(item, { status: 'incomplete', reason: { kind: 'dry-run' } })
  }

  close(): void {
    this.counted.close()
  }

  private listRequests(state: string, questions: Questions): Request[] {
    const { backend, cache } = this.setting
    const key = cache.makeKey(state)
    const known = new Set([...Object.keys(cache.get(key)), ...this.counted.get(key)])
    const open = Object.entries(questions).filter(([name]) => !known.has(name))
    for (const [name] of open) this.counted.add(key, name)
    const groups = backend.singly ? open.map((question) => [question]) : [open]
    return groups.filter((group) => group.length > 0).map((group) => ({ state, questions: Object.fromEntries(group) }))
  }
}

/** What a dry run found. */
export interface Plan
  extends Pick<
    Summary,
    | 'set'
    | 'backend'
    | 'model'
    | 'items'
    | 'empty'
    | 'calls'
    | 'cache_hits'
    | 'failures'
    | 'skips'
    | 'redacted'
    | 'fields'
    | 'stopped_because'
  > {
  dry_run: true
  run_id: null
  judged: 0
  estimated_tokens: number
  estimated_dollars: CostEstimate
  /** With a reasoning model: the items that could reach it. */
  most_reasoning_calls?: number
  /** Under a target: what a cheap tier that is never wrong would need, with nothing cached or remembered. A measurement needs all. */
  fewest_reasoning_calls?: number
  /** The first requests, exactly as they would be sent. */
  sample: (Request & { model: string })[]
}

export function toPlan(summary: Summary, counter: CallCounter | undefined, estimate: CostEstimate): Plan {
  const { set, backend, model, items, calls, failures, skips, redacted, stopped_because } = summary
  return {
    dry_run: true,
    run_id: null,
    judged: 0,
    set,
    backend,
    model,
    items,
    empty: summary.empty,
    calls,
    cache_hits: counter?.spared ?? 0,
    redacted,
    failures,
    skips,
    stopped_because,
    fields: summary.fields,
    estimated_tokens: summary.input_tokens,
    estimated_dollars: estimate,
    sample: (counter?.sample ?? []).map((request) => ({ model, ...request })),
  }
}
