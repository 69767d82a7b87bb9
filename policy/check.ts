import { suggestName } from '../util/nearest.ts'
import { checkHardRules } from './gate/check.ts'
import { GATE_KEYS } from './gate/schema.ts'
import { type Layer, type ParsedFile, PolicyError } from './parse.ts'
import { isFact } from './rules.ts'
import type { SetFile } from './schema.ts'
import type { Condition, Question } from './types.ts'

export type ReportFault = (message: string, ...keys: PropertyKey[]) => void

/** Throws unless the file's sets make sense once merged with what they inherit. */
export function checkPolicyFile(file: ParsedFile, merged: Layer): void {
  const faults: string[] = []
  if (Object.keys(merged.sets).length === 0) {
    faults.push(`${file.path}: has no set; add "policies", "gate" or "extends: default"`)
  }
  for (const [name, own] of Object.entries(file.sets)) {
    const report: ReportFault = (message, ...keys) => faults.push(`${file.placeIn(name, ...keys)}: ${message}`)
    const whole = merged.sets[name] ?? own
    checkQuestions(own, whole, report)
    checkFacts(own, whole, report)
    checkRules(own, whole, report)
    if (own.rank && Object.keys(whole.rank ?? {}).length < 4) report('needs by, shortlist, margin and top', 'rank')
    else if (own.rank && !whole.questions?.[whole.rank?.by as string]) report('no such question', 'rank', 'by')
    checkHardRules(own, whole, report)
    for (const key of Object.keys(GATE_KEYS))
      if (name !== 'gate' && key in own) report('belongs to the gate set alone', key)
  }
  if (faults.length > 0) throw new PolicyError([...faults, ...file.warnings].join('\n'))
}

function checkQuestions(own: SetFile, whole: SetFile, report: ReportFault): void {
  if (!Object.values(whole.questions ?? {}).some(Boolean)) report('needs at least one question', 'questions')
  for (const key of ['questions', 'probe_questions'] as const) {
    for (const [name, written] of Object.entries(own[key] ?? {})) {
      if (name === 'any' || name in Object.prototype) report('this name is reserved', key, name)
      if (!written && whole === own) report('needs "instructions"', key, name)
      if (whole.questions?.[name] && whole.probe_questions?.[name]) report('is both a question and a probe', key, name)
    }
  }
}

function checkFacts(own: SetFile, whole: SetFile, report: ReportFault): void {
  for (const name of Object.keys(own.facts ?? {})) {
    if (name === 'any' || name in Object.prototype) report('this name is reserved', 'facts', name)
    else if (whole.questions?.[name] || whole.probe_questions?.[name])
      report('is both a fact and a question', 'facts', name)
  }
  for (const [name, written] of Object.entries(own.questions ?? {})) {
    for (const condition of written?.baseline ?? []) {
      const fault = isFact(condition, whole) ? findConditionFault(condition, whole) : 'a baseline tests facts'
      if (fault) report(fault, 'questions', name, 'baseline', condition.question)
    }
  }
}

function checkRules(own: SetFile, whole: SetFile, report: ReportFault): void {
  if (!whole.rules) report('is missing; write "rules: []" to allow everything', 'rules')
  if ((own.rules ?? []).filter((rule) => rule.when.length === 0).length > 1) report('has two defaults', 'rules')
  const checkAll = (conditions: Condition[], ...keys: PropertyKey[]): void => {
    for (const condition of conditions) {
      const fault = findConditionFault(condition, whole)
      if (fault) report(fault, ...keys, condition.question)
    }
  }
  for (const [index, rule] of (own.rules ?? []).entries()) checkAll(rule.when, 'rules', index, 'when')
  for (const [index, conditions] of (own.escalate ?? []).entries()) checkAll(conditions, 'escalate', index)
}

function findConditionFault(condition: Condition, set: SetFile): string | undefined {
  const { question: name, p, is, level, value } = condition
  if (isFact(condition, set)) return p || level ? 'a fact is tested with "is" or "value"' : undefined
  if (set.probe_questions?.[name]?.question) return 'a probe cannot be used in a rule'
  const question: Question | undefined =
    name === 'any' ? { type: 'noul', instructions: name } : set.questions?.[name]?.question
  if (!question) return `no such question${suggestName(name, Object.keys({ ...set.questions, ...set.facts }))}`
  if (value) return '"value" tests a fact'
  if (level && question.type !== 'score') return '"level" tests a score question'
  if (level && question.type === 'score' && Object.values(level).some((end) => end > question.criteria.length - 1)) {
    return `its levels run from 0 to ${question.criteria.length - 1}`
  }
  if (!is) return undefined
  if (question.type !== 'choice') return '"is" tests a choice question'
  const labels = Object.keys(question.criteria)
  const stray = is.find((label) => !labels.includes(label))
  return stray && `no such label "${stray}"${suggestName(stray, labels)}`
}

export function warnOfUnreachableRules(file: ParsedFile, merged: Layer): string[] {
  return Object.entries(file.sets).flatMap(([name, { rules = [] }]) => {
    const last = merged.sets[name]?.rules?.at(-1)
    const at = rules.findIndex(({ when }) => when.length === 0)
    if (at < 0 || !last?.when.length) return []
    return `${file.placeIn(name, 'rules', at)}: no rule after the default can decide; put it last`
  })
}

export function warnOfUnknownSkips({ path, settings }: ParsedFile, sets: Layer['sets']): string[] {
  const known = Object.entries(sets).flatMap(([name, { questions = {} }]) => [
    name,
    ...Object.keys(questions).flatMap((question) => [question, `${name}.${question}`]),
  ])
  const stray = settings.checks?.skip?.filter((name) => !known.includes(name)) ?? []
  return stray.map((name) => `${path}: checks.skip: no set or question is named "${name}"${suggestName(name, known)}`)
}
