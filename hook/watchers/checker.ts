import { type Observation, planMoment } from '../../checks/supervision/moments.ts'
import { createSkippedCheck, type PlannedCheck, planCheck, runChecks } from '../../checks/supervision/several-sets.ts'
import { Conversation } from '../../datasets/logs/conversations.ts'
import type { Origin } from '../../datasets/logs/decisions.ts'
import { appendEvent, type CheckLine, createCheckLine, type EventLine } from '../../datasets/logs/events.ts'
import { isBackend, type Judge } from '../../models/backend.ts'
import type { HookName } from '../../policy/hooks.ts'
import { listMomentSets, type Moment } from '../../policy/supervision.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { deferringGraph, type Graph, type GraphOptions, resumingGraph } from '../../stages/graph.ts'
import type { Check } from '../../stages/item/check.ts'
import { isSkipped } from '../../stages/item/item.ts'
import type { Fields } from '../../util/fields.ts'
import { openHookJudge } from '../backend.ts'
import { Breaker } from '../gate/breaker.ts'
import { handOver, type PackedItem, packItem, unpackItem } from '../later.ts'
import type { GatePolicy, Setting } from '../policy.ts'
import { takeUncheckedNotice } from './unchecked.ts'

/** Checks that a second process is to finish. All but `cwd` is redacted, and that only chooses the policy. */
export interface DeferredChecks {
  cwd: string
  eventName: string
  origin: Origin
  hook: HookName
  packed: { set: string; item: PackedItem }[]
}

/** Runs and logs the checks of one event, under the conversation's breaker. */
export class Checker {
  /** Messages for the user, such as that the log cannot be written. */
  readonly notices: string[] = []
  /** A line could not be written, so nothing may be approved. */
  logFailed = false
  /** Hooks whose check of this event repeats a fuller one, so that its gaps are not worth a notice. */
  readonly rechecking = new Set<HookName>()
  private readonly conversation: Conversation

  constructor(
    private readonly setting: Setting,
    private readonly policy: GatePolicy,
    private readonly eventName: string,
    readonly origin: Origin,
  ) {
    this.conversation = new Conversation(setting.home, `${origin.session_id ?? ''} (checks)`)
  }

  /** Gives the checks that were made here, which the caller logs. In `log` mode, a second process asks the judge. */
  async checkMoment(hook: HookName, moment: Moment, observation: Observation): Promise<Check[]> {
    const sets = listMomentSets(moment).map((name) => this.getSet(name))
    const planned = planMoment(moment, sets, observation)
    // At a turn's end nobody is kept waiting, and the session may end before a second process would.
    const waits = this.policy.hooks[hook] !== 'log' || moment === 'turn-end'
    if (waits || !isBackend(this.openJudge())) return this.run(planned)

    const checks = await this.run(planned, (options) => deferringGraph(options, async () => true))
    const wasDeferred = planned.map(({ item }) => isSkipped(item))
    const settled = checks.filter((_, at) => !wasDeferred[at])
    const packed = planned
      .filter((_, at) => wasDeferred[at])
      .map(({ set, item }) => ({ set: set.name, item: packItem(item) }))
    const deferred: DeferredChecks = {
      cwd: this.setting.cwd,
      eventName: this.eventName,
      origin: this.origin,
      hook,
      packed,
    }
    if (packed.length === 0 || (await handOver(this.setting.home, deferred, 'event'))) return settled
    return [...settled, ...(await this.resume(packed))]
  }

  /** Checks several items with one set, and waits for the judge. */
  checkEach(name: string, items: Fields[]): Promise<Check[]> {
    return this.run(items.map((fields) => planCheck(this.getSet(name), fields, this.eventName)))
  }

  /** Finishes deferred checks, from the judge stage on. */
  resume(packed: DeferredChecks['packed']): Promise<Check[]> {
    const planned = packed.map(({ set, item }) => ({ set: this.getSet(set), item: unpackItem(item) }))
    return this.run(planned, resumingGraph)
  }

  logSkipped(hook: HookName, sets: readonly string[], because: string): undefined {
    for (const name of sets) this.logCheck(hook, createSkippedCheck(name, because))
  }

  logCheck(hook: HookName, check: Partial<Check> & Pick<Check, 'status'>, more: Partial<CheckLine> = {}): undefined {
    const context = { hook, hook_event: this.eventName, mode: this.policy.hooks[hook], backend: this.openJudge().name }
    this.log(createCheckLine({ ...context, ...this.origin, ...check, ...more }))
    // When the intent gate asks, its question already gives the cause.
    const isExplained = (hook === 'intent' && more.emitted === 'ask') || this.rechecking.has(hook)
    if (context.mode !== 'log' && !isExplained)
      this.notices.push(...takeUncheckedNotice(this.conversation, hook, check))
  }

  log(line: EventLine): undefined {
    try {
      appendEvent(this.setting.home, line)
    } catch (error) {
      const notice = `Bouncer cannot write its log: ${(error as Error).message}.`
      if (!this.logFailed) this.notices.push(...this.conversation.takeUntold([notice]))
      this.logFailed = true
    }
  }

  private getSet(name: string): QuestionSet {
    return this.policy.checkSets[name] as QuestionSet
  }

  private openJudge(): Judge {
    return openHookJudge({ ...this.policy, timeoutMs: this.policy.checks.timeoutMs }, this.setting.env)
  }

  private async run(planned: PlannedCheck[], createGraph?: (options: GraphOptions) => Graph): Promise<Check[]> {
    const breaker = new Breaker(this.conversation)
    const { timeoutMs } = this.policy.checks
    const checks = await runChecks(planned, {
      backend: this.openJudge(),
      timeoutMs,
      admit: () => breaker.admit(),
      createGraph,
    })
    breaker.record({ failure: checks.find(({ error }) => error && error.kind !== 'bad_item')?.error?.message })
    this.notices.push(...breaker.takeNotices())
    return checks
  }
}
