// The gate judges a tool call before the agent makes it. When the judge's answer cannot change the advice, as in
// `observe` mode, a second process asks the judge and logs the decision, so that the agent does not wait.

import { Conversation } from '../../datasets/logs/conversations.ts'
import { appendLine, type Decision, type Origin } from '../../datasets/logs/decisions.ts'
import { hashCall, takeWaiver } from '../../datasets/logs/waivers.ts'
import { isBackend, type Judge } from '../../models/backend.ts'
import { BACKGROUND_TIMEOUT_MS, createDeadlineGovernor } from '../../models/deadline.ts'
import { type Call, chooseGating } from '../../policy/gate/call.ts'
import { applyMode, isStop, judgeMatters } from '../../policy/gate/modes.ts'
import type { HardRule } from '../../policy/gate/types.ts'
import { deferringGraph, type GraphOptions, graph, resumingGraph } from '../../stages/graph.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { type Item, isSkipped, newItem } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { toLogLine } from '../../stages/item/log-line.ts'
import { openHookJudge } from '../backend.ts'
import type { Input } from '../io.ts'
import { handOver, type PackedItem, packItem, unpackItem } from '../later.ts'
import { describeOrigin } from '../origin.ts'
import { type GatePolicy, loadGatePolicy, resolveSetting, type Setting } from '../policy.ts'
import type { HookCall } from '../serve.ts'
import type { Advice } from '../types.ts'
import { Breaker } from './breaker.ts'
import { openHistory } from './history.ts'
import { branchesAreMerged } from './unless.ts'
import { adviseOnDecision } from './wording.ts'

export interface GateResult {
  advice: Advice
  decision?: Decision
  /** The gate's verdict was not `allow`, so the intent gate must not approve the call. */
  unsure?: boolean
}

/** What a second process needs to finish a call. It is redacted, except for `cwd`, which only chooses the policy. */
interface DeferredCall {
  cwd: string
  origin: Origin
  item: PackedItem
  /** The fields of the log line that were fixed when the agent made the call. */
  atCallTime: Pick<Decision, 'ts' | 'mode' | 'hard_rule_waived'>
  waitedMs: number
}

/** The hook is a new process for each call, so its uptime is how long the agent has waited. */
const uptimeMs = (): number => Math.round(process.uptime() * 1000)

/** Runs the graph on a tool call that is about to happen, logs the decision, and gives the advice. */
export async function runGate(hookCall: HookCall): Promise<GateResult> {
  const { agent, event, setting, policy } = hookCall
  const { set, timeoutMs } = policy
  const origin = describeOrigin(event, set)
  const gating = origin.tool ? chooseGating(origin.tool, set.gate) : 'judge'
  if (!gating || policy.skipPermissionModes.includes(origin.permission_mode as string)) return { advice: {} }

  const { conversation, breaker, options, finishCall } = openGate(setting, policy, origin, timeoutMs)
  const atCallTime: DeferredCall['atCallTime'] = { ts: new Date().toISOString(), mode: policy.mode }
  let merged: boolean | undefined
  /** A hard rule's only `unless` condition is that the branches which the call deletes are merged. Git is asked once. */
  function excuses({ name, unless }: HardRule, call: Call): boolean {
    merged ??= branchesAreMerged(call, set.gate, timeoutMs)
    if (merged) atCallTime.hard_rule_waived ??= { rule: name, unless: unless as string }
    return merged
  }

  function defer(item: Item): Promise<boolean> {
    const deferred: DeferredCall = { cwd: setting.cwd, origin, item: packItem(item), atCallTime, waitedMs: uptimeMs() }
    return handOver(setting.home, deferred, 'pretooluse')
  }
  const verdicts = set.rules.map(({ verdict }) => verdict)
  const item = newItem(toEntry(hookCall), 1)
  // In `full` mode the intent gate needs this judge's answer, because it approves nothing that the judge doubts.
  const waitsForJudge = judgeMatters(policy, verdicts) || policy.hooks.intent === 'full' || !isBackend(options.backend)
  const liveOptions = {
    ...options,
    live: true,
    excuses,
    history: openHistory(conversation, event.session.transcriptPath),
  }
  const row = await (waitsForJudge ? graph(liveOptions) : deferringGraph(liveOptions, defer))(item)
  const handedOver = isSkipped(item)

  const decision = { ...finishCall(row, uptimeMs()), ...atCallTime }
  decision.emitted = chooseEmitted(row, policy)
  if (agent.cannotAsk && decision.emitted === 'ask') decision.emitted = 'deny'
  // `bouncer allow` finds a stopped call by its hash in the log, and grants a waiver that lets the call through once.
  if (item.call && (isStop(decision.emitted) || isStop(row.verdict))) {
    decision.call = hashCall(item.call)
    decision.waived = isStop(decision.emitted) ? takeWaiver(setting.home, decision.call) : undefined
    if (decision.waived) decision.emitted = null
  }
  const policyFaults = policy.broken.map((fault) => `Bouncer is ${fault}`)
  const notices = conversation.takeUntold(policyFaults, policy.version)
  if (row.source !== 'hard_rule' && row.source !== 'fast_path') notices.push(...breaker.takeNotices())
  // Reading is most of what an agent does, so only a read that a rule matches is logged.
  if (!handedOver && row.reason?.kind !== 'not-gated')
    notices.push(...conversation.takeUntold(logDecision(setting, decision)))
  const advice = adviseOnDecision(decision, notices, agent.allowCommand)
  return { advice, decision, unsure: !handedOver && row.verdict !== 'allow' }
}

/** Finishes a call that `runGate` handed over, from the judge stage on. */
export async function resumeGate({ payload }: Input): Promise<undefined> {
  const { cwd, origin, item, atCallTime, waitedMs } = payload as unknown as DeferredCall
  const setting = resolveSetting(cwd)
  const policy = await loadGatePolicy(setting)
  const { options, finishCall } = openGate(setting, policy, origin, Math.max(policy.timeoutMs, BACKGROUND_TIMEOUT_MS))
  const row = await resumingGraph(options)(unpackItem(item))
  logDecision(setting, { ...finishCall(row, waitedMs), ...atCallTime, deferred: true })
}

/** Gives the tool call as the line that `judge --set gate` would read. */
function toEntry({ agent, event, setting }: HookCall): Entry {
  const place = 'stdin'
  const { id, name: tool, input } = event.tool
  if (!tool) return { kind: 'broken', place, cause: event.fault ?? `the hook's input has no "${agent.keys.toolName}"` }
  const cwd = event.cwd || setting.cwd
  const fields = { id, tool, input, cwd, permission_mode: event.permissionMode, agent_type: event.subagent.type }
  return { kind: 'record', place, fields }
}

interface OpenGate {
  conversation: Conversation
  breaker: Breaker
  options: GraphOptions & { backend: Judge }
  /** Tells the circuit breaker how the call went, and gives the log line, which is not yet written. */
  finishCall(row: Judgment, waitedMs: number): Decision
}

function openGate({ home, env }: Setting, policy: GatePolicy, origin: Origin, timeoutMs: number): OpenGate {
  const { set, mode, fingerprints } = policy
  const backend = openHookJudge({ ...policy, timeoutMs }, env)
  const conversation = new Conversation(home, origin.session_id)
  const breaker = new Breaker(conversation)
  return {
    conversation,
    breaker,
    options: { set, backend, govern: createDeadlineGovernor(timeoutMs, () => breaker.admit()) },
    finishCall(row, waitedMs) {
      breaker.record({ failure: row.error?.message, overBudget: waitedMs > policy.timeoutMs })
      const { ts, ...line } = toLogLine(row, set, { mode, backend: backend.name, policy: fingerprints })
      const latency_ms = { total: waitedMs, adapter: row.backend_ms }
      return { ts, ...origin, ...line, latency_ms, warmup: breaker.warmup || undefined }
    },
  }
}

/** Gives the verdict that the agent is told. `on_error` covers the judge's faults, and never those of the input. */
export function chooseEmitted(row: Judgment, { mode, onError, hooks }: GatePolicy): Decision['emitted'] {
  // An intent gate that enforces also turns on the hard rules, even though the gate itself only observes.
  if (mode === 'observe' && row.source === 'hard_rule' && ['guard', 'full'].includes(hooks.intent))
    return row.verdict ?? null
  const judgeFailed = row.status === 'failed' && row.error?.kind !== 'bad_item'
  return applyMode(mode, judgeFailed && onError === 'deny' ? { verdict: 'deny' } : row) ?? null
}

/** Writes the log line. If that fails, it withdraws the decision's `allow` and gives a notice for the user. */
function logDecision({ home }: Setting, decision: Decision): string[] {
  try {
    appendLine(home, decision)
    return []
  } catch (error) {
    if (decision.emitted === 'allow') decision.emitted = null
    return [`Bouncer cannot write its log: ${(error as Error).message}. Its rules still apply.`]
  }
}
