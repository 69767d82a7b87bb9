import { isDeepStrictEqual } from 'node:util'
import type { QuestionSet } from '../types.ts'

export interface PolicyDifference {
  part: string
  added: string[]
  missing: string[]
  changed: string[]
}

/** How a gate differs from the shipped one. A policy copied long ago misses what has been added since. */
export function listDifferences(own: QuestionSet, shipped: QuestionSet): PolicyDifference[] {
  const ours = listParts(own)
  const theirs = listParts(shipped)
  return Object.entries(ours).flatMap(([part, mine]) => {
    const other = theirs[part] ?? {}
    const shared = Object.keys(mine).filter((name) => Object.hasOwn(other, name))
    const added = Object.keys(mine).filter((name) => !Object.hasOwn(other, name))
    const missing = Object.keys(other).filter((name) => !Object.hasOwn(mine, name))
    const changed = shared.filter((name) => !isDeepStrictEqual(mine[name], other[name]))
    return added.length + missing.length + changed.length > 0 ? [{ part, added, missing, changed }] : []
  })
}

/**
 * Lists the entries of each part by name. The set goes through JSON first, so that it compares equal to a cached one.
 */
function listParts(set: QuestionSet): Record<string, Record<string, unknown>> {
  const { gate, questions, rules } = JSON.parse(JSON.stringify(set)) as QuestionSet
  const byName = (names: string[] = []): Record<string, true> => Object.fromEntries(names.map((name) => [name, true]))
  const ruleTexts = rules.map(({ when, verdict }) => {
    const tests = when.map(({ question, criterion }) => `${question} ${criterion}`)
    return `${tests.join(' and ') || 'default'}: ${verdict}`
  })
  return {
    'hard rules': Object.fromEntries(gate?.hardRules.map((rule) => [rule.name, rule]) ?? []),
    rules: byName(ruleTexts),
    questions,
    tools: byName(gate && [...gate.tools, ...gate.ruleOnlyTools]),
    'fast path': byName(gate && [...gate.fastPath, ...(gate.fastPathChains ? ['read-only chains'] : [])]),
    'shell tables': { ...gate?.shell },
  }
}
