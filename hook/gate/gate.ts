import { Conversation } from '../../datasets/logs/conversations.ts'
import { appendLine, type Decision, type Origin } from '../../datasets/logs/decisions.ts'
import { hashCall, takeWaiver } from '../../datasets/logs/waivers.ts'
import { isBackend, type Judge } from '../../models/backend.ts'
import { BACKGROUND_TIMEOUT_MS, createDeadlineGovernor } from '../../models/deadline.ts'
import { type Call, chooseGating } from '../../policy/gate/call.ts'
import { applyMode, isStop, judgeMatters } from '../../policy/gate/modes.ts'
import type { HardRule } from '../../policy/gate/types.ts'
import { deferringGraph, type GraphOptions, graph, resumingGraph } from '../../stages/graph.ts'
import { type Item, isSkipped, newItem } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { toLogLine } from '../../stages/item/log-line.ts'
import { entryOf, originOf } from '../agents/claude-code/payload.ts'
import { type Reply, replyTo } from '../agents/claude-code/reply.ts'
import { openHookJudge } from '../backend.ts'
import type { Input } from '../io.ts'
import { builtPart, type Handover, handOver, resumed } from '../later.ts'
import { type GatePolicy, loadGatePolicy, resolveSetting, type Setting } from '../policy.ts'
import { Breaker } from './breaker.ts'
import { branchesAreMerged } from './unless.ts'

const uptimeMs = (): number => Math.round(process.uptime() * 1000)

export interface Gated {
  decision?: Decision
  reply?: Reply
  /** The gate looked at the call and did not clear it. */
  unsure?: boolean
}

/** One PreToolUse call: the graph on one item, a line in the log, and what Claude Code is told. */
export async function gate(input: Input, setting: Setting, policy: GatePolicy): Promise<Gated> {
  const { payload = {} } = input
  const { set, timeoutMs } = policy
  const origin = originOf(payload, set)
  const gating = origin.tool ? chooseGating(origin.tool, set.gate) : 'judge'
  if (!gating || policy.skipPermissionModes.includes(origin.permission_mode as string)) return {}

  const { conversation, breaker, options, decisionOf } = prepare(setting, policy, origin, timeoutMs)
  const met: Handover['met'] = { ts: new Date().toISOString(), mode: policy.mode }
  let merged: boolean | undefined
  function excuses({ name, unless }: HardRule, call: Call): boolean {
    merged ??= branchesAreMerged(call, set.gate, timeoutMs)
    if (merged) met.hard_rule_waived ??= { rule: name, unless: unless as string }
    return merged
  }

  function defer(item: Item): Promise<boolean> {
    const handover: Handover = { cwd: setting.cwd, origin, item: builtPart(item), met, waitedMs: uptimeMs() }
    return handOver(setting.home, handover, 'pretooluse')
  }
  const verdicts = set.rules.map(({ verdict }) => verdict)
  const item = newItem(entryOf(input, setting), 1)
  // The intent gate approves nothing that this judge doubts.
  const waits = judgeMatters(policy, verdicts) || policy.hooks.intent === 'full' || !isBackend(options.backend)
  const live = { ...options, live: true, excuses }
  const row = await (waits ? graph(live) : deferringGraph(live, defer))(item)
  const handedOver = isSkipped(item)

  const decision = { ...decisionOf(row, uptimeMs()), ...met }
  decision.emitted = emitted(row, policy)
  if (item.call && (isStop(decision.emitted) || isStop(row.verdict))) {
    decision.call = hashCall(item.call)
    decision.waived = isStop(decision.emitted) ? takeWaiver(setting.home, decision.call) : undefined
    if (decision.waived) decision.emitted = null
  }
  const broken = policy.broken.map((fault) => `Bouncer is ${fault}`)
  const notices = conversation.untold(broken, policy.version)
  if (row.source !== 'hard_rule' && row.source !== 'fast_path') notices.push(...breaker.notices())
  // Reading is most of what an agent does, so only a read that a rule matches is logged.
  if (!handedOver && row.reason?.kind !== 'not-gated') notices.push(...conversation.untold(log(setting, decision)))
  return { decision, reply: replyTo(decision, notices), unsure: !handedOver && row.verdict !== 'allow' }
}

/** Finishes a call that `gate` handed over, from the judge stage on. */
export async function gateLater({ payload }: Input): Promise<undefined> {
  const { cwd, origin, item, met, waitedMs } = payload as unknown as Handover
  const setting = resolveSetting(cwd)
  const policy = await loadGatePolicy(setting)
  const { options, decisionOf } = prepare(setting, policy, origin, Math.max(policy.timeoutMs, BACKGROUND_TIMEOUT_MS))
  const row = await resumingGraph(options)(resumed(item))
  log(setting, { ...decisionOf(row, waitedMs), ...met, deferred: true })
}

interface Prepared {
  conversation: Conversation
  breaker: Breaker
  options: GraphOptions & { backend: Judge }
  /** Also counts the call for the breaker. */
  decisionOf(row: Judgment, waitedMs: number): Decision
}

function prepare({ home, env }: Setting, policy: GatePolicy, origin: Origin, timeoutMs: number): Prepared {
  const { set, mode, fingerprints } = policy
  const backend = openHookJudge({ ...policy, timeoutMs }, env)
  const conversation = new Conversation(home, origin.session_id)
  const breaker = new Breaker(conversation)
  return {
    conversation,
    breaker,
    options: { set, backend, govern: createDeadlineGovernor(timeoutMs, () => breaker.admit()) },
    decisionOf(row, waitedMs) {
      breaker.record(row.error?.message, waitedMs > policy.timeoutMs)
      const { ts, ...line } = toLogLine(row, set, { mode, backend: backend.name, policy: fingerprints })
      const latency_ms = { total: waitedMs, adapter: row.backend_ms }
      return { ts, ...origin, ...line, latency_ms, warmup: breaker.warmup || undefined }
    },
  }
}

/** `on_error` is about the judge. A fault of the input always leaves the normal flow. */
export function emitted(row: Judgment, { mode, onError, hooks }: GatePolicy): Decision['emitted'] {
  // Hard rules come before the intent gate, so they hold wherever it does.
  if (mode === 'observe' && row.source === 'hard_rule' && ['guard', 'full'].includes(hooks.intent))
    return row.verdict ?? null
  const judgeFailed = row.status === 'failed' && row.error?.kind !== 'bad_item'
  return applyMode(mode, judgeFailed && onError === 'deny' ? { verdict: 'deny' } : row) ?? null
}

/** Gives what to tell the user if the line could not be written. A call that leaves no record is not approved. */
function log({ home }: Setting, decision: Decision): string[] {
  try {
    appendLine(home, decision)
    return []
  } catch (error) {
    if (decision.emitted === 'allow') decision.emitted = null
    return [`Bouncer cannot write its log: ${(error as Error).message}. Its rules still apply.`]
  }
}
