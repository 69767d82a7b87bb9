// The hooks beside the gate. They are a bundle of their own, which is loaded only when one of them is on.
import { isOneOf } from '../../policy/gate/patterns.ts'
import type { HookName } from '../../policy/hooks.ts'
import { redactor } from '../../policy/redaction.ts'
import { combined, notify, type Reply, specific } from '../agents/claude-code/reply.ts'
import type { Gated } from '../gate/gate.ts'
import type { Input } from '../io.ts'
import { type GatePolicy, loadGatePolicy, resolveSetting, type Setting } from '../policy.ts'
import { capture } from './capture.ts'
import { checkIntent } from './intent.ts'
import { Occasion, type Postponed, type Said } from './occasion.ts'
import { rememberPrompt } from './recall.ts'
import { afterCall, verifyClosing } from './reports.ts'
import { watchStop } from './stop-watch.ts'
import { superviseEdit, superviseResult, superviseTurnEnd } from './supervision.ts'

type Handler = () => unknown

export async function watch(
  event: string,
  input: Input,
  setting: Setting,
  policy: GatePolicy,
  gated: Gated = {},
): Promise<Reply | undefined> {
  const occasion = new Occasion(event, input.payload ?? {}, setting, policy)
  const handlers = Object.entries(handlersOf(occasion, gated)) as [HookName, Handler][]
  const said = await Promise.all(
    handlers
      .filter(([hook]) => policy.hooks[hook] !== 'off')
      .map(async ([hook, handle]): Promise<Said> => {
        try {
          if (!input.payload) throw new Error(input.fault)
          return ((await handle()) as Said | undefined) ?? {}
        } catch (error) {
          return failed(occasion, hook, redactor(policy.set.redact)((error as Error).message))
        }
      }),
  )
  const mayApprove = !occasion.unlogged && !said.some(({ unsure }) => unsure)
  return combined([gated.reply, ...said.map(({ reply }) => reply), notify(occasion.notices)], mayApprove)
}

function handlersOf(occasion: Occasion, gated: Gated): Partial<Record<HookName, Handler>> {
  const { payload, policy, event } = occasion
  const always = { capture: () => capture(occasion) }
  const ignored = policy.checks.ignoreTools.some((each) => isOneOf(String(payload.tool_name), each))
  const skip = ignored ? 'the policy ignores this tool' : undefined
  switch (event) {
    case 'UserPromptSubmit':
      return {
        ...always,
        [policy.hooks.intent === 'off' ? 'supervision' : 'intent']: () => rememberPrompt(occasion),
        skills: async () => (await import('./skills.ts')).suggestSkill(occasion),
      }
    case 'PreToolUse': {
      const { emitted, source, waived } = gated.decision ?? {}
      const passed = policy.skipPermissionModes.includes(payload.permission_mode as string)
      const early =
        skip ??
        (passed ? 'the policy skips this permission mode' : emitted === 'deny' ? 'the gate denied the call' : undefined)
      const ruled = waived
        ? 'the user waived a stop'
        : source === 'hard_rule'
          ? 'a hard rule settled the call'
          : undefined
      return {
        ...always,
        supervision: () => superviseEdit(occasion, early),
        intent: () => checkIntent(occasion, early ?? ruled, !gated.unsure),
      }
    }
    case 'PostToolUse':
    case 'PostToolUseFailure':
      return { ...always, supervision: () => superviseResult(occasion, skip), verify: () => afterCall(occasion) }
    case 'Stop':
      return {
        ...always,
        supervision: () => superviseTurnEnd(occasion),
        stops: () => watchStop(occasion),
        verify: () => verifyClosing(occasion),
      }
    case 'SubagentStop':
      return { verify: () => verifyClosing(occasion) }
    default:
      // Input that cannot be read names no event, and each hook that it might have been for logs that.
      return event === ''
        ? { ...always, supervision: () => {}, stops: () => {}, verify: () => {}, skills: () => {} }
        : always
  }
}

/** A fault leaves Claude Code's normal flow, except that the intent gate asks. */
function failed(occasion: Occasion, hook: HookName, message: string): Said {
  const asks = hook === 'intent' && occasion.event === 'PreToolUse' && occasion.policy.hooks.intent !== 'log'
  occasion.logCheck(
    hook,
    { status: 'failed', error: { kind: 'unknown', message } },
    { emitted: asks ? 'ask' : undefined },
  )
  const permissionDecisionReason = `Bouncer (intent) could not check this call: ${message}.`
  return {
    unsure: hook !== 'capture',
    reply: asks ? specific('PreToolUse', { permissionDecision: 'ask', permissionDecisionReason }) : undefined,
  }
}

/** Finishes the checks that a hook in `log` mode handed over. */
export async function watchLater({ payload }: Input): Promise<undefined> {
  const {
    cwd,
    origin: { hook_event_name, ...origin },
    hook,
    work,
  } = payload as unknown as Postponed
  const setting = resolveSetting(cwd)
  const occasion = new Occasion(hook_event_name, {}, setting, await loadGatePolicy(setting), origin)
  for (const check of await occasion.finish(work)) occasion.logCheck(hook, check, { deferred: true })
}
