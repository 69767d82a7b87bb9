// The shape of one policy file. What depends on other files, such as the questions that a rule names, is in check.ts.
import * as z from 'zod'
import { suggestName } from '../util/nearest.ts'
import { GATE_KEYS, shellTables } from './gate/schema.ts'
import { HOOKS, type Hooks } from './hooks.ts'
import { optionalKinds } from './redaction.ts'
import { label, mapping, nonEmptyText, oneOrMany, regex, reject, shorthand } from './schema-parts.ts'
import {
  BUILDERS,
  type Condition,
  MODES,
  MOST_LABELS,
  MOST_LEVELS,
  PARTS,
  type Question,
  type Rule,
  type StateField,
  type Test,
  VERDICTS,
} from './types.ts'

const share = z.number().min(0).max(1)

const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)`
const COMPARISON = new RegExp(`^(>=|<=|>|<)${NUMBER}$`)
const RANGE = new RegExp(String.raw`^${NUMBER}\.\.${NUMBER}$`)
const BOUND: Record<string, keyof Test> = { '>': 'above', '>=': 'atLeast', '<': 'below', '<=': 'atMost' }
const TEST_FORMS = 'must be a quoted test: ">=x", ">x", "<=x", "<x" or "a..b"'

const test = z
  .string(TEST_FORMS)
  .meta({ examples: ['>=0.8', '<0.2', '0.4..0.8'] })
  .transform((written, context): { test: Test; words: string } => {
    const compact = written.replace(/\s/g, '')
    const [, sign, bound] = COMPARISON.exec(compact) ?? []
    if (sign) return { test: { [BOUND[sign] as string]: Number(bound) }, words: `${sign}${Number(bound)}` }
    const [, low, high] = RANGE.exec(compact) ?? []
    if (!low) return reject(context, TEST_FORMS)
    if (Number(low) > Number(high)) return reject(context, 'the range must run from low to high')
    return { test: { atLeast: Number(low), atMost: Number(high) }, words: `${Number(low)}..${Number(high)}` }
  })

const tests = mapping({
  p: test.refine(({ test }) => Object.values(test).every((end) => end <= 1), 'must lie in 0..1').optional(),
  is: oneOrMany(label).optional(),
  level: test.optional(),
  value: test.optional(),
}).refine(({ p, is, level, value }) => p || is || level || value, 'needs a test: p, is or level')

const when = z
  .record(z.string(), tests)
  .refine((byQuestion) => Object.keys(byQuestion).length > 0, 'must name a question')
  .transform((byQuestion): Condition[] =>
    Object.entries(byQuestion).map(([question, { p, is, level, value }]) => {
      const words = [is && `is ${is.join(' or ')}`, level && `level ${level.words}`, p?.words, value?.words]
      const criterion = words.filter(Boolean).join(', ')
      return { question, p: p?.test, is, level: level?.test, value: value?.test, criterion }
    }),
  )

const verdict = z.enum(VERDICTS)

const rule = mapping({
  when: when.optional(),
  // biome-ignore lint/suspicious/noThenProperty: the policy language's keyword
  then: verdict.optional(),
  default: verdict.optional(),
  because: nonEmptyText.optional(),
}).transform(({ when, then, default: fallback, because }, context): Rule => {
  if (fallback && !when && !then) return { when: [], verdict: fallback, because }
  if (when && then && !fallback) return { when, verdict: then, because }
  return reject(context, 'a rule has "when" and "then", or "default" alone')
})

const questionKeys = {
  instructions: nonEmptyText,
  needs: oneOrMany(nonEmptyText).optional(),
  parts: z.enum(PARTS).optional(),
}

const question = z
  .discriminatedUnion(
    'type',
    [
      mapping({
        type: z.literal('noul').optional(),
        ...questionKeys,
        baseline: when.optional(),
        criteria: mapping({ true: z.string().optional(), false: z.string().optional() }).optional(),
      }),
      mapping({
        type: z.literal('choice'),
        ...questionKeys,
        parts: z.literal('any', 'must be "any" for a choice, since its labels have no order').optional(),
        criteria: shorthand(
          () => ({ type: 'array', minItems: 2 }),
          (labels) => (Array.isArray(labels) ? Object.fromEntries(labels.map((name) => [name, null])) : labels),
          z.record(nonEmptyText, z.string().nullable(), 'must list the labels, or map each to its description'),
        )
          .refine((labels) => Object.keys(labels).length >= 2, 'needs at least 2 labels')
          .refine((labels) => Object.keys(labels).length <= MOST_LABELS, `takes at most ${MOST_LABELS} labels`),
      }),
      mapping({
        type: z.literal('score'),
        ...questionKeys,
        criteria: z.array(label, 'must list the levels, lowest first').min(2).max(MOST_LEVELS),
      }),
    ],
    { error: (issue) => (issue.code === 'invalid_union' ? 'must be noul, choice or score' : undefined) },
  )
  .transform((written) => {
    const { type = 'noul', needs, parts, baseline, ...wording } = { baseline: undefined, ...written }
    return { question: { type, ...wording } as Question, needs, parts, baseline }
  })

/** Null removes an inherited question. */
const questions = z.record(z.string(), question.nullable())

const caps = z.record(z.string(), z.int().positive().nullable())
const state = oneOrMany(z.union([nonEmptyText, caps], 'must be a field, or "field: characters"')).transform((fields) =>
  fields.flatMap((field): StateField[] =>
    typeof field === 'string'
      ? [{ name: field }]
      : Object.entries(field).map(([name, cap]) => ({ name, cap: cap ?? undefined })),
  ),
)

const redaction = shorthand(
  () => ({ enum: optionalKinds() }),
  (entry) => (typeof entry === 'string' ? { kind: entry } : entry),
  mapping({ kind: z.string().regex(/^[\w-]+$/, 'must be one word'), pattern: regex.optional() }),
).superRefine(({ kind, pattern }, context) => {
  if (!pattern && !optionalKinds().includes(kind)) {
    reject(context, `"${kind}" is no built-in kind and has no pattern${suggestName(kind, optionalKinds())}`)
  }
})

const fact = mapping({
  field: nonEmptyText,
  matches: regex.optional(),
  says: z
    .union([nonEmptyText, z.record(z.string(), nonEmptyText)], 'must be a sentence, or a sentence for each value')
    .optional(),
})

const hooks = mapping(
  Object.fromEntries(Object.entries(HOOKS).map(([name, { modes }]) => [name, z.enum(modes).optional()])),
) as z.ZodType<Partial<Hooks>>

const milliseconds = z.number().min(50).max(30_000)

/** Valid in a set, or at the top for every set. */
const handling = {
  long: z.enum(['cut', 'split']).optional(),
  redact: z.array(redaction).optional(),
  store_state: z.boolean().optional(),
}

const set = mapping({
  extends: z.literal('default', 'must be "default"').optional(),
  builder: z.enum(BUILDERS).optional(),
  facts: z.record(z.string(), fact).optional(),
  rank: mapping({ by: nonEmptyText, shortlist: z.int().min(1).max(255), margin: share, top: z.int().min(1) })
    .partial()
    .optional(),
  questions: questions.optional(),
  probe_questions: questions.optional(),
  rules: z.array(rule).optional(),
  escalate: oneOrMany(when).optional(),
  state: state.optional(),
  ...handling,
  ...GATE_KEYS,
})

const MARGINS = ['brier', 'friction', 'ece', 'auc', 'polarity', 'rephrase', 'injection'].map((of) => `${of}_within`)

export const policyFile = mapping({
  version: z.literal(1, 'must be 1'),
  extends: z.literal('default', 'must be "default"').optional(),
  backend: nonEmptyText.optional(),
  model: nonEmptyText.optional(),
  mode: z.enum(MODES).optional(),
  timeout_ms: milliseconds.optional(),
  on_error: z.enum(['passthrough', 'deny']).optional(),
  skip_permission_modes: z.array(nonEmptyText).optional(),
  hooks: hooks.optional(),
  constraints: z
    .union([nonEmptyText.transform((one) => [one]), z.array(nonEmptyText)], 'must list sentences')
    .optional(),
  checks: mapping({
    timeout_ms: milliseconds.optional(),
    skip: z.array(nonEmptyText).optional(),
    ignore_tools: z.array(nonEmptyText).optional(),
    go_ahead: regex.optional(),
  }).optional(),
  calibration: mapping({
    confidence_floor: share.min(0.5).optional(),
    accuracy_bar: share.optional(),
    min_confident_rows: z.int().min(1).optional(),
    class_recall_bar: share.optional(),
    agreement_floor: share.optional(),
    max_fpr: share.optional(),
    min_recall: share.optional(),
    no_false_allows: z.array(nonEmptyText).optional(),
    injection_min_n: z.int().min(1).optional(),
    ...Object.fromEntries(MARGINS.map((margin) => [margin, share.optional()])),
  }).optional(),
  prices: z
    .record(
      nonEmptyText,
      mapping({
        input: z.number().min(0),
        output: z.number().min(0).optional(),
        cache_read: z.number().min(0).optional(),
        cache_write: z.number().min(0).optional(),
        batch: share.optional(),
      }),
    )
    .optional(),
  confirm_above_dollars: z.number().min(0).optional(),
  ...handling,
  shell: shellTables.optional(),
  gate: set.optional(),
  policies: z.record(z.string(), set).optional(),
})

export type PolicyFile = z.output<typeof policyFile>
export type SetFile = z.output<typeof set>
