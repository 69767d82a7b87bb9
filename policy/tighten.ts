import { isDeepStrictEqual } from 'node:util'
import { addRules } from './merge.ts'
import type { Layer, Settings } from './parse.ts'
import type { SetFile } from './schema.ts'
import { type Mode, type Rule, strictness } from './types.ts'

/**
 * By the user's mode, the modes that a repository may switch to. `guard` and `seatbelt` each stop something that the
 * other does not, so neither may replace the other.
 */
const STRICTER_MODES: Partial<Record<Mode, Mode[]>> = { observe: ['guard', 'seatbelt'], full: ['guard'] }

// biome-ignore lint/suspicious/noThenProperty: the policy language's keyword
const DENY = { then: 'deny' } as const

/**
 * Applies a file that the user has not trusted: it may add sets, questions, rules and constraints, and nothing that loosens or
 * redirects what the user has. Gives the result, and the keys that were left out.
 */
export function tightenLayer(base: Layer, repo: Layer): { layer: Layer; ignored: string[] } {
  const ignored: string[] = []
  const sets = { ...base.sets }
  for (const [name, set] of Object.entries(repo.sets)) {
    if (Object.hasOwn(base.sets, name)) {
      sets[name] = tightenSet(base.sets[name] as SetFile, set, (key) => ignored.push(`${name}.${key}`))
    } else {
      const { long, redact = [] } = repo.settings
      sets[name] = { long, ...set, redact: [...redact, ...(set.redact ?? [])] }
    }
  }
  const { long: _, constraints = [], ...settings } = repo.settings
  const added = { constraints: [...(base.settings.constraints ?? []), ...constraints] }
  const stricter = STRICTER_MODES[base.settings.mode as Mode]?.includes(settings.mode as Mode)
    ? { mode: settings.mode }
    : {}
  return {
    layer: {
      settings: tightenKeys<Settings>({ ...base.settings, ...stricter, ...added }, settings, (key) =>
        ignored.push(key),
      ),
      sets,
    },
    ignored,
  }
}

function tightenSet(base: SetFile, repo: SetFile, ignore: (key: string) => void): SetFile {
  const { questions, probe_questions, rules = [], hard_rules = [], extends: _, ...rest } = repo
  const set = tightenKeys<SetFile>(base, rest, ignore)
  // A hard rule settles a call before the judge does, so one that only asked could hide a judge's deny.
  const denies = base.rules?.some(({ verdict }) => verdict === 'deny')
  for (const rule of hard_rules) {
    const known = base.hard_rules?.find(({ name }) => name === rule.name)
    const merged = { ...known, ...rule }
    if (isDeepStrictEqual(known, merged)) continue
    if (rule.when && merged.because && merged.then !== 'off')
      set.hard_rules = [...(set.hard_rules ?? []), { ...merged, ...(denies && DENY) }]
    else ignore(`hard_rules.${rule.name}`)
  }
  for (const [key, added] of [['questions', questions] as const, ['probe_questions', probe_questions] as const]) {
    for (const [name, question] of Object.entries(added ?? {})) {
      const known = base.questions?.[name] ?? base.probe_questions?.[name]
      if (!known && !base.facts?.[name]) set[key] = { ...set[key], [name]: question }
      else if (!isDeepStrictEqual(known, question && { ...question, parts: question.parts ?? known?.parts }))
        ignore(`${key}.${name}`)
    }
  }

  const inherited = base.rules ?? []
  const floor = strictness(inherited.find((rule) => rule.when.length === 0) ?? { verdict: 'allow' })
  const newRules = rules.filter((rule) => !inherited.some((other) => isSameRule(other, rule)))
  const stricter = newRules.filter(
    (rule) =>
      rule.when.length > 0 &&
      strictness(rule) >= Math.max(floor, strictness({ verdict: 'warn' })) &&
      rule.when.every(({ question }) => question === 'any' || set.questions?.[question] || set.facts?.[question]),
  )
  for (const rule of newRules) if (!stricter.includes(rule)) ignore(`rules[${rules.indexOf(rule) + 1}]`)
  return { ...set, rules: addRules(inherited, stricter) }
}

function isSameRule(a: Rule, b: Rule): boolean {
  return a.verdict === b.verdict && isDeepStrictEqual(a.when, b.when)
}

/**
 * Applies only the keys that store less or redact more. A redaction pattern is ignored, since it could hide evidence
 * from the judge.
 */
function tightenKeys<T extends Settings | SetFile>(base: T, repo: T, ignore: (key: string) => void): T {
  const { redact = [], store_state, ...rest } = repo
  for (const [key, value] of Object.entries(rest)) if (!isDeepStrictEqual(base[key as keyof T], value)) ignore(key)
  const kinds = redact.filter(({ pattern }) => !pattern)
  if (kinds.length < redact.length) ignore('redact patterns')
  return {
    ...base,
    redact: [...(base.redact ?? []), ...kinds],
    store_state: store_state === false ? false : base.store_state,
  }
}
