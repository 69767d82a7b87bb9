import { createSkippedCheck, runChecks } from '../../checks/supervision/several-sets.ts'
import { Conversation } from '../../datasets/logs/conversations.ts'
import type { Origin } from '../../datasets/logs/decisions.ts'
import { appendEvent, type CheckLine, type EventLine } from '../../datasets/logs/events.ts'
import { Turns } from '../../datasets/logs/turns.ts'
import { isBackend, type Judge } from '../../models/backend.ts'
import { createDeadlineGovernor } from '../../models/deadline.ts'
import type { HookName } from '../../policy/hooks.ts'
import type { QuestionSet } from '../../policy/types.ts'
import type { GraphOptions } from '../../stages/graph.ts'
import { deferringGraph, type Graph, resumingGraph } from '../../stages/graph.ts'
import type { Check } from '../../stages/item/check.ts'
import { type Item, isSkipped, newItem } from '../../stages/item/item.ts'
import type { Fields } from '../../util/fields.ts'
import { originOf } from '../agents/claude-code/payload.ts'
import type { Reply } from '../agents/claude-code/reply.ts'
import { openHookJudge } from '../backend.ts'
import { Breaker } from '../gate/breaker.ts'
import { type Built, builtPart, handOver, resumed } from '../later.ts'
import type { GatePolicy, Setting } from '../policy.ts'

export interface Said {
  reply?: Reply
  /** A check that could have stopped the call was not made in full, so nobody may approve it. */
  unsure?: boolean
}

/** Checks that a second process is to finish. All but `cwd` is redacted. */
export interface Postponed {
  cwd: string
  origin: Origin & { hook_event_name: string }
  hook: HookName
  work: { set: string; item: Built }[]
}

/** One of Claude Code's events, with what the hooks beside the gate need to check it and log the result. */
export class Occasion {
  readonly origin: Origin
  readonly turns: Turns
  /** For the user, such as that the log cannot be written. */
  readonly notices: string[] = []
  /** A line could not be written, so nothing may be approved. */
  unlogged = false
  private readonly conversation: Conversation

  constructor(
    readonly event: string,
    readonly payload: Fields,
    readonly setting: Setting,
    readonly policy: GatePolicy,
    origin?: Origin,
  ) {
    this.origin = origin ?? originOf(payload, policy.set)
    this.turns = new Turns(setting.home, this.origin.session_id, String(payload.agent_id ?? ''))
    this.conversation = new Conversation(setting.home, `${this.origin.session_id ?? ''} (checks)`)
  }

  /** Gives the checks that the agent has waited for, which the caller logs. In `log` mode another process takes them. */
  async check(
    hook: HookName,
    names: readonly string[],
    fields: Fields,
    waits = this.policy.hooks[hook] !== 'log',
  ): Promise<Check[]> {
    const work = names.map((name) => ({
      set: this.setOf(name),
      item: newItem({ kind: 'record', place: this.event, fields }, 1),
    }))
    if (waits || !isBackend(this.backend())) return this.judge(work)

    const early = await this.judge(work, (options) => deferringGraph(options, async () => true))
    const rest = work
      .filter(({ item }) => isSkipped(item))
      .map(({ set, item }) => ({ set: set.name, item: builtPart(item) }))
    const postponed: Postponed = {
      cwd: this.setting.cwd,
      origin: { ...this.origin, hook_event_name: this.event },
      hook,
      work: rest,
    }
    const handedOver = rest.length === 0 || (await handOver(this.setting.home, postponed, 'event'))
    return [
      ...early.filter((_, at) => !isSkipped(work[at]?.item as Item)),
      ...(handedOver ? [] : await this.finish(rest)),
    ]
  }

  /** One set on several items, waited for. */
  checkEach(name: string, items: Fields[]): Promise<Check[]> {
    return this.judge(
      items.map((fields) => ({
        set: this.setOf(name),
        item: newItem({ kind: 'record', place: this.event, fields }, 1),
      })),
    )
  }

  /** From the judge stage on. */
  finish(work: Postponed['work']): Promise<Check[]> {
    const items = work.map(({ set, item }) => ({ set: this.setOf(set), item: resumed(item) }))
    return this.judge(items, resumingGraph)
  }

  skip(hook: HookName, names: readonly string[], because: string): Said {
    for (const name of names) this.logCheck(hook, createSkippedCheck(name, because))
    return {}
  }

  logCheck(hook: HookName, check: Partial<Check> & Pick<Check, 'status'>, more: Partial<CheckLine> = {}): void {
    const context = { hook, hook_event: this.event, mode: this.policy.hooks[hook], backend: this.backend().name }
    this.log({ ts: new Date().toISOString(), event: 'check', ...context, ...this.origin, ...check, ...more })
  }

  log(line: EventLine): void {
    try {
      appendEvent(this.setting.home, line)
    } catch (error) {
      if (!this.unlogged)
        this.notices.push(...this.conversation.untold([`Bouncer cannot write its log: ${(error as Error).message}.`]))
      this.unlogged = true
    }
  }

  private setOf(name: string): QuestionSet {
    return this.policy.checkSets[name] as QuestionSet
  }

  private backend(): Judge {
    return openHookJudge({ ...this.policy, timeoutMs: this.policy.checks.timeoutMs }, this.setting.env)
  }

  private async judge(
    work: { set: QuestionSet; item: Item }[],
    build?: (options: GraphOptions) => Graph,
  ): Promise<Check[]> {
    const [backend, breaker] = [this.backend(), new Breaker(this.conversation)]
    const govern = createDeadlineGovernor(this.policy.checks.timeoutMs, () => breaker.admit())
    const checks = await runChecks(work, { backend, govern }, build)
    breaker.record(checks.find(({ error }) => error && error.kind !== 'bad_item')?.error?.message, false)
    this.notices.push(...breaker.notices())
    return checks
  }
}
