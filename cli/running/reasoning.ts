import { listAims } from '../../engine/cascade/aims.ts'
import type { CascadeOptions } from '../../engine/cascade/reasoner.ts'
import type { Backend } from '../../models/backend.ts'
import { openReasoner } from '../../models/reasoners/registry.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { toOneLine } from '../../util/terminal.ts'
import type { ReasoningFlags, TargetFlags } from '../flags/reasoning.ts'
import { say } from '../io.ts'

type Flags = ReasoningFlags & TargetFlags

/** The reasoner that the flags or the environment name. Throws for flags that would have no effect. */
export function reasonerName(flags: Flags, set: QuestionSet): string | undefined {
  const name =
    flags.reasoning === false ? undefined : (flags.reasoning ?? (process.env.BOUNCER_REASONING_CMD || undefined))
  function refuse(keys: (keyof Flags)[], needed: string): void {
    const idle = keys.find((key) => flags[key] !== undefined)
    if (idle) throw new Error(`--${idle.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} needs ${needed}`)
  }
  if (name === undefined)
    refuse(['target', 'blind', 'reasoningModel', 'reasoningConcurrency', 'reasoningTimeout'], '--reasoning')
  if (!flags.target?.recall) refuse(['draws'], '--target recall=<share>')
  if (flags.target) listAims(flags.target, set)
  else refuse(['delta', 'seed'], '--target')
  return name
}

export async function cascadeOf(name: string, flags: Flags, judge: Backend): Promise<CascadeOptions> {
  const { reasoningModel: model, reasoningTimeout: timeoutMs, blind, target, delta, seed, draws } = flags
  const backend = await openReasoner(name, { model, timeoutMs, judge: judge.name })
  say(`Reasoning by ${toOneLine(backend.name, 100)}${model ? ` (${model})` : ''}`)
  return {
    backend,
    concurrency: flags.reasoningConcurrency,
    blind,
    target: target && { ...target, delta, seed, draws },
  }
}
