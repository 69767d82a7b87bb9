import { policyFingerprints } from '../../policy/fingerprint.ts'
import type { Answer, Policy, QuestionSet, Questions } from '../../policy/types.ts'
import { escalationOf, type Stored } from './stored.ts'

/** Gives the function that turns a row into a line of the original Bouncer's judgment log, with a few keys added. */
export function logLine(policy: Policy, set: QuestionSet, backend: string, runId: string): (row: Stored) => object {
  const fingerprints = policyFingerprints(policy, set)
  return (row) => {
    const pick = (questions: Questions, key: keyof Answer): object | undefined => {
      const given = Object.keys(questions).map((name) => [name, row.answers[name]?.[key]])
      const present = given.filter(([, value]) => value !== undefined)
      return present.length > 0 ? Object.fromEntries(present) : undefined
    }
    const { reason = { kind: 'no-rule-matched' } } = row
    return {
      ts: row.ts,
      consumer: 'judge',
      run_id: runId,
      set: set.name,
      item: row.item,
      place: row.place,
      state_kind: set.gate && (row.state?.startsWith('{"tool":') ?? true) ? 'tool_call' : 'item',
      mode: policy.mode,
      backend,
      model: Object.values(row.answers)[0]?.model,
      policy: fingerprints,
      status: row.status,
      verdict: row.verdict,
      emitted: null,
      reason: reason.kind === 'rule' ? { ...reason, p: reason.p ?? null } : reason,
      source: row.source,
      answers: pick(set.questions, 'p'),
      choices: pick(set.questions, 'choice'),
      scores: pick(set.questions, 'score'),
      probes: pick(set.probes, 'p'),
      escalation: row.escalated ? escalationOf(row, set) : undefined,
      state: row.state,
      redacted_kinds: row.redacted_kinds.length > 0 ? row.redacted_kinds : undefined,
      truncated: row.truncated || undefined,
      latency_ms: { total: row.latency_ms, adapter: row.backend_ms },
      error: row.error,
    }
  }
}
