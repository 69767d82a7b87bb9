// Maps flags to the engine's settings, name by name.

import type { SourceOptions } from '../../datasets/sources/index.ts'
import type { LabelledInput, ScoringOptions } from '../../engine/calibrate/settings.ts'
import type { JudgeSettings, LimitSettings, QuestionSettings, ReasoningSettings } from '../../engine/settings.ts'
import type { Price } from '../../policy/types.ts'
import type { Context } from '../command.ts'
import type { ReasoningFlags, TargetFlags } from '../flags/reasoning.ts'
import type { BackendFlags, RunFlags } from '../flags/run.ts'
import { createConfirmer } from './confirm.ts'
import { toAsked } from './questions.ts'

export function toQuestionSettings(flags: RunFlags): QuestionSettings {
  const { policy, set, parts, fields, id, label } = flags
  return { policy, set, ask: toAsked(flags), parts, fields, id, label }
}

export function toJudgeSettings(
  flags: BackendFlags & { limit?: number; dryRun?: boolean },
): JudgeSettings & LimitSettings {
  const { backend, model, timeout, concurrency, rate, limit, maxTokens, maxCost, fresh, dryRun } = flags
  return { backend, model, timeoutMs: timeout, concurrency, rate, limit, maxTokens, maxCost, fresh, dryRun }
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
    extractConcurrency: flags.extractConcurrency,
    sheet: flags.sheet,
    format: flags.inputFormat,
  }
}

/** The environment may name the reasoner. Throws for flags that would have no effect. */
export function toReasoningSettings(flags: ReasoningFlags & TargetFlags, env: NodeJS.ProcessEnv): ReasoningSettings {
  const { reasoningModel, reasoningConcurrency, reasoningTimeout, blind, target, delta, seed, draws } = flags
  const named = flags.reasoning ?? (env.BOUNCER_REASONING_CMD || undefined)
  const reasoning = named === false ? undefined : named
  function refuseWithout(keys: (keyof typeof flags)[], needed: string): void {
    const given = keys.find((key) => flags[key] !== undefined)
    if (given) throw new Error(`--${given.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} needs ${needed}`)
  }
  if (reasoning === undefined)
    refuseWithout(
      ['target', 'blind', 'batch', 'reasoningModel', 'reasoningConcurrency', 'reasoningTimeout'],
      '--reasoning, which names the model for the hard items',
    )
  if (!target?.recall) refuseWithout(['draws'], '--target recall=<share>')
  if (!target) refuseWithout(['delta', 'seed'], '--target')
  return {
    reasoning,
    reasoningModel,
    reasoningConcurrency,
    reasoningTimeoutMs: reasoningTimeout,
    blind,
    batch: flags.batch,
    learn: flags.learn,
    target: target && { ...target, delta, seed, draws },
  }
}

/** What `calibrate` and `measure` share. */
export function toScoringOptions(
  context: Context,
  flags: RunFlags & { price?: Record<string, Price>; maxFailed?: number },
): ScoringOptions {
  const { home, signal, say, warn, watch } = context
  const { price, maxFailed } = flags
  const settings = { ...toQuestionSettings(flags), ...toJudgeSettings(flags), ...toSourceOptions(flags) }
  return { ...settings, price, maxFailed, confirm: createConfirmer(context, flags), home, signal, say, warn, watch }
}

/** With no path, the set's shipped fixtures are scored. */
export function toLabelledInput(paths: string[], { fixtures = [] }: { fixtures?: string[] }): LabelledInput {
  const all = [...paths, ...fixtures]
  return all.length > 0 ? all : undefined
}
