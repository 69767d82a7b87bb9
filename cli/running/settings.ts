// Maps flags to the engine's settings, name by name.

import type { SourceOptions } from '../../datasets/sources/index.ts'
import type { JudgeSettings, LimitSettings, QuestionSettings, ReasoningSettings } from '../../engine/settings.ts'
import { loadPolicy } from '../../policy/load.ts'
import type { Price } from '../../policy/types.ts'
import type { ReasoningFlags, TargetFlags } from '../flags/reasoning.ts'
import type { BackendFlags, RunFlags } from '../flags/run.ts'

export function toQuestionSettings({ policy, set, ask, parts, fields, id, label }: RunFlags): QuestionSettings {
  return { policy, set, ask, parts, fields, id, label }
}

export function toJudgeSettings(
  flags: BackendFlags & { limit?: number; dryRun?: boolean },
): JudgeSettings & LimitSettings {
  const { backend, model, timeout, concurrency, rate, limit, maxTokens, fresh, dryRun } = flags
  return { backend, model, timeoutMs: timeout, concurrency, rate, limit, maxTokens, fresh, dryRun }
}

export function toSourceOptions(flags: RunFlags & { changed?: string }): SourceOptions {
  const { include, exclude, records, extract, extractTimeout, delimiter, headerRow, header, encoding, changed } = flags
  return {
    include,
    exclude,
    records,
    extract,
    extractTimeout,
    delimiter,
    headerRow,
    header,
    encoding,
    changed,
    format: flags.inputFormat,
  }
}

/** The environment may name the reasoner. Throws for flags that would have no effect. */
export function toReasoningSettings(
  flags: ReasoningFlags & TargetFlags,
  env: NodeJS.ProcessEnv = process.env,
): ReasoningSettings {
  const { reasoningModel, reasoningConcurrency, reasoningTimeout, blind, target, delta, seed, draws } = flags
  const named = flags.reasoning ?? (env.BOUNCER_REASONING_CMD || undefined)
  const reasoning = named === false ? undefined : named
  function refuse(keys: (keyof typeof flags)[], needed: string): void {
    const idle = keys.find((key) => flags[key] !== undefined)
    if (idle) throw new Error(`--${idle.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} needs ${needed}`)
  }
  if (reasoning === undefined)
    refuse(['target', 'blind', 'reasoningModel', 'reasoningConcurrency', 'reasoningTimeout'], '--reasoning')
  if (!target?.recall) refuse(['draws'], '--target recall=<share>')
  if (!target) refuse(['delta', 'seed'], '--target')
  return {
    reasoning,
    reasoningModel,
    reasoningConcurrency,
    reasoningTimeoutMs: reasoningTimeout,
    blind,
    target: target && { ...target, delta, seed, draws },
  }
}

/** The policy's prices, and over them the flags'. */
export function pricesOf({ policy, price }: { policy?: string; price?: Record<string, Price> }): Record<string, Price> {
  if (price?.['*']) throw new Error('--price: say whose it is, as judge=0.04 or reasoning=3/15')
  return { ...loadPolicy({ path: policy }).prices, ...price }
}
