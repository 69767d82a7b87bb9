import { extendGate } from './gate/merge.ts'
import type { Layer } from './parse.ts'
import type { SetFile } from './schema.ts'
import { type Condition, type Rule, strictness } from './types.ts'

/** `extends`: the file's own keys win, questions merge by name, and redactions add up. */
export function extendLayer(base: Layer, own: Layer): Layer {
  const sets = { ...base.sets }
  for (const [name, set] of Object.entries(own.sets)) {
    sets[name] = Object.hasOwn(base.sets, name) ? extendSet(base.sets[name] as SetFile, set) : set
  }
  const calibration = { ...base.settings.calibration, ...own.settings.calibration }
  const redact = [...(base.settings.redact ?? []), ...(own.settings.redact ?? [])]
  return { settings: { ...base.settings, ...own.settings, calibration, redact }, sets }
}

function extendSet(base: SetFile, own: SetFile): SetFile {
  const questions = { ...base.questions, ...own.questions }
  const stillAsked = (when: Condition[]): boolean => when.every(({ question }) => questions[question] !== null)
  return {
    ...base,
    ...own,
    ...extendGate(base, own),
    questions,
    rank: own.rank ? { ...base.rank, ...own.rank } : base.rank,
    facts: own.facts ? { ...base.facts, ...own.facts } : base.facts,
    probe_questions: { ...base.probe_questions, ...own.probe_questions },
    rules: extendRules(base.rules?.filter((rule) => stillAsked(rule.when)) ?? [], own.rules ?? []),
    escalate: own.escalate ?? base.escalate?.filter(stillAsked),
    redact: [...(base.redact ?? []), ...(own.redact ?? [])],
  }
}

/**
 * Merges a file's rules into the inherited ones. A rule replaces one with the same questions and verdict, and a default
 * replaces the default. A new `allow` is an exception, so it goes first. Any other new rule goes after those that are
 * at least as strict.
 */
function extendRules(inherited: Rule[], own: Rule[]): Rule[] {
  const subject = ({ when, verdict }: Rule): string =>
    when.length === 0 ? 'default' : `${verdict} ${when.map(({ question, is }) => `${question} ${is}`).sort()}`
  const rules = [...inherited]
  const added: Rule[] = []
  for (const rule of own) {
    const at = rules.findIndex((other) => inherited.includes(other) && subject(other) === subject(rule))
    if (at >= 0) rules[at] = rule
    else if (rule.when.length === 0) rules.push(rule)
    else added.push(rule)
  }
  const exceptions = added.filter((rule) => rule.verdict === 'allow')
  const others = added.filter((rule) => rule.verdict !== 'allow')
  return [...exceptions, ...addRules(rules, others)]
}

/** Puts each rule after the last one that is at least as strict, and before the default. */
export function addRules(rules: Rule[], added: Rule[]): Rule[] {
  const all = [...rules]
  for (const rule of added) {
    const last = all.findLastIndex((other) => other.when.length > 0 && strictness(other) >= strictness(rule))
    all.splice(last + 1, 0, rule)
  }
  return all
}
