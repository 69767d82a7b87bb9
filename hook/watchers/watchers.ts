// The hooks beside the gate. They are a bundle of their own, which is loaded only when one of them is on.
import type { Decision } from '../../datasets/logs/decisions.ts'
import { Turns } from '../../datasets/logs/turns.ts'
import { isOneOf } from '../../policy/gate/patterns.ts'
import type { HookName } from '../../policy/hooks.ts'
import { redactor } from '../../policy/redaction.ts'
import { combineAdvice, joinTexts } from '../advice.ts'
import type { GateResult } from '../gate/gate.ts'
import type { Input } from '../io.ts'
import { describeOrigin } from '../origin.ts'
import { loadGatePolicy, resolveSetting } from '../policy.ts'
import type { HookCall } from '../serve.ts'
import type { Advice } from '../types.ts'
import { capturePayload } from './capture.ts'
import { Checker, type DeferredChecks } from './checker.ts'
import { checkIntent, describeIntentFailure } from './intent.ts'
import { rememberPrompt } from './recall.ts'
import { verifyClosingMessage } from './reports.ts'
import { watchStop } from './stop-watch.ts'
import { verifyHandback, verifySubagentEnd, warnWithPrompt, warnWithToolResult } from './subagents.ts'
import { superviseEdit, superviseResult, superviseTurnEnd } from './supervision.ts'
import type { WatchContext, WatchResult } from './types.ts'

type Watcher = (context: WatchContext) => Promise<WatchResult | undefined> | WatchResult | undefined

/** Runs the hooks that are on for an event, side by side, and combines their advice with the gate's. */
export async function runWatchers(call: HookCall, gate: GateResult = { advice: {} }): Promise<Advice> {
  const { event, setting, policy } = call
  const origin = describeOrigin(event, policy.set)
  const checker = new Checker(setting, policy, event.name, origin)
  const context = { ...call, checker, turns: new Turns(setting.home, origin.session_id, event.subagent.id) }
  const watchers = Object.entries(chooseWatchers(call, gate)) as [HookName, Watcher][]
  const results = await Promise.all(
    watchers
      .filter(([hook]) => policy.hooks[hook] !== 'off')
      .map(async ([hook, watch]): Promise<WatchResult> => {
        if (event.fault) return reportFailure(context, hook, event.fault)
        try {
          return (await watch(context)) ?? {}
        } catch (error) {
          return reportFailure(context, hook, (error as Error).message)
        }
      }),
  )
  const mayApprove = !checker.logFailed && !results.some(({ unsure }) => unsure)
  return combineAdvice([gate.advice, ...results, { message: joinTexts(checker.notices) }], { mayApprove })
}

function chooseWatchers(call: HookCall, gate: GateResult): Partial<Record<HookName, Watcher>> {
  const { event, policy } = call
  const capture = capturePayload
  const isIgnored = policy.checks.ignoreTools.some((each) => isOneOf(String(event.tool.name), each))
  const ignoredBecause = isIgnored ? 'the policy ignores this tool' : undefined
  switch (event.kind) {
    case 'prompt':
      return {
        capture,
        // Both of these hooks read the prompts, and each prompt is kept once.
        [policy.hooks.intent === 'off' ? 'supervision' : 'intent']: rememberPrompt,
        skills: async (context) => (await import('./skills.ts')).suggestSkill(context),
        verify: warnWithPrompt,
      }
    case 'before-tool': {
      const skipBecause = ignoredBecause ?? explainSkippedCall(call, gate.decision)
      const intentOptions = { skipBecause: skipBecause ?? explainSettledCall(gate.decision), gateIsUnsure: gate.unsure }
      return {
        capture,
        supervision: (context) => superviseEdit(context, skipBecause),
        intent: (context) => checkIntent(context, intentOptions),
        verify: verifyHandback,
      }
    }
    case 'after-tool':
    case 'tool-failure':
      return { capture, supervision: (context) => superviseResult(context, ignoredBecause), verify: warnWithToolResult }
    case 'turn-end':
      return { capture, supervision: superviseTurnEnd, stops: watchStop, verify: verifyClosingMessage }
    case 'subagent-end':
      return { verify: verifySubagentEnd }
    default: {
      // Input that cannot be read names no event, so each hook that it might have been for logs the fault.
      const doNothing = (): undefined => undefined
      return { capture, supervision: doNothing, stops: doNothing, verify: doNothing, skills: doNothing }
    }
  }
}

/** Says why no hook need check a tool call, if that is so. */
function explainSkippedCall({ event, policy }: HookCall, decision?: Decision): string | undefined {
  if (policy.skipPermissionModes.includes(event.permissionMode as string))
    return 'the policy skips this permission mode'
  return decision?.emitted === 'deny' ? 'the gate denied the call' : undefined
}

/** Says why the intent gate has no say on a tool call, if that is so. */
function explainSettledCall(decision?: Decision): string | undefined {
  if (decision?.waived) return 'the user waived a stop'
  return decision?.source === 'hard_rule' ? 'a hard rule settled the call' : undefined
}

/** Logs a hook's fault. The agent keeps its normal flow, except that the intent gate asks the user. */
function reportFailure({ event, policy, checker }: WatchContext, hook: HookName, cause: string): WatchResult {
  const message = redactor(policy.set.redact)(cause)
  const asks = hook === 'intent' && event.kind === 'before-tool' && policy.hooks.intent !== 'log'
  checker.logCheck(
    hook,
    { status: 'failed', error: { kind: 'unknown', message } },
    { emitted: asks ? 'ask' : undefined },
  )
  return {
    unsure: hook !== 'capture',
    permission: asks ? { verdict: 'ask', reason: describeIntentFailure(message) } : undefined,
  }
}

/** Finishes the checks that a hook in `log` mode handed over. */
export async function resumeChecks({ payload }: Input): Promise<undefined> {
  const { cwd, eventName, origin, hook, packed } = payload as unknown as DeferredChecks
  const setting = resolveSetting(cwd)
  const checker = new Checker(setting, await loadGatePolicy(setting), eventName, origin)
  for (const check of await checker.resume(packed)) checker.logCheck(hook, check, { deferred: true })
}
