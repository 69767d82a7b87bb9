import type { Stage } from '../pipeline/stage.ts'
import { type Call, chooseGating } from '../policy/gate/call.ts'
import { findMatchingRules } from '../policy/gate/hard-rules.ts'
import type { Gate, HardRule } from '../policy/gate/types.ts'
import { redactor } from '../policy/redaction.ts'
import { type QuestionSet, strictness } from '../policy/types.ts'
import { type Item, settle } from './item/item.ts'

export interface HardRuleOptions {
  set: QuestionSet
  /** Whether a matched rule's `unless` holds. Only the hook can tell, since it needs the repository as it is now. */
  excuses?(rule: HardRule, call: Call): boolean
}

/** Deterministic stops. It runs before the fast path, so that no allowlist can hide one. */
export function hardRule(gate: Gate, { excuses, set }: HardRuleOptions): Stage<Item> {
  // A rule that asks must not hide one that denies.
  const hardRules = gate.hardRules.toSorted((a, b) => strictness(b) - strictness(a))
  return {
    name: 'hard-rule',
    run(item: Item): Item {
      const { call } = item
      if (!call || !chooseGating(call.tool, gate)) return item
      for (const { rule, lost } of findMatchingRules(call, { ...gate, hardRules })) {
        if (rule.unless && excuses?.(rule, call)) continue
        const { name, instead, unless, verdict } = rule
        const because = lost ? `${rule.because} At stake: ${redactor(set.redact)(lost)}.` : rule.because
        return settle(item, {
          status: 'ok',
          source: 'hard_rule',
          verdict,
          reason: { kind: 'hard-rule', name, because, instead, unless },
        })
      }
      return item
    },
  }
}
