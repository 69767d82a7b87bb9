import * as z from 'zod'
import { EFFECTS, FACTS, WAYS } from '../loss/types.ts'
import { exactMapping, label, mapping, nonEmptyText, oneOrMany, regex, shorthand } from '../schema-parts.ts'
import { expandBraces } from './globs.ts'
import { type PathLabel, UNLESS, type When } from './types.ts'

const list = oneOrMany(label).optional()
const patterns = oneOrMany(regex).optional()
/** A list that may be written as one string, with spaces between its words. */
const words = shorthand(
  () => ({ type: 'string' }),
  (value) => (typeof value === 'string' ? value.split(/\s+/).filter(Boolean) : value),
  z.array(label),
)

const COMMAND_PREDICATES = {
  run: list,
  flags: list,
  not_flags: list,
  operand: patterns,
  not_operand: patterns,
  most_operands: z.int().min(0).optional(),
  mentions: patterns,
  not_mentions: patterns,
  statement: patterns,
  except_statement: patterns,
  variable: patterns,
  path: list,
  not_path: list,
  not_in: list,
  writes: list,
}

const hasPositivePredicate = (when: When): boolean =>
  Object.keys(when).some((key) => !/^(?:not_|except_|secret_|most_|shown)/.test(key))
const NEEDS_PREDICATE = 'needs a predicate that says what matches'
const inner = exactMapping(COMMAND_PREDICATES).refine(hasPositivePredicate, NEEDS_PREDICATE)

const FACT = `(?:${FACTS.join('|')})`
const lossTest = exactMapping({
  by: oneOrMany(z.enum(WAYS)).optional(),
  facts: oneOrMany(
    z
      .string()
      .regex(new RegExp(`^${FACT}(?:\\|${FACT})*$`), `must be one of ${FACTS.join(', ')}, or several joined by |`),
  ).optional(),
  not_facts: oneOrMany(z.enum(FACTS)).optional(),
  kind: list,
  not_kind: list,
})

const when = exactMapping({
  first_token: list,
  tokens: list,
  not_tokens: list,
  token_prefix: list,
  text: list,
  path_labelled: list,
  redacts_as: list,
  target_labelled: list,
  secret_like: patterns,
  secret_unlike: patterns,
  ...COMMAND_PREDICATES,
  prints: z.boolean().optional(),
  shown: z.boolean().optional(),
  fed_by: inner.optional(),
  not_piped_to: inner.optional(),
  loses: oneOrMany(lossTest).optional(),
}).refine(hasPositivePredicate, NEEDS_PREDICATE)

/** A rule that changes an inherited one needs only `name`. check.ts checks that the merged rule is complete. */
const hardRule = mapping({
  name: nonEmptyText,
  because: nonEmptyText.optional(),
  instead: nonEmptyText.optional(),
  // biome-ignore lint/suspicious/noThenProperty: the policy language's keyword
  then: z.enum(['ask', 'deny', 'off']).optional(),
  when: oneOrMany(when).optional(),
  /** On a shipped rule: it joins every policy that does not name it. */
  always: z.boolean().optional(),
  unless: z.enum(UNLESS).optional(),
})

const program = mapping({
  alias: nonEmptyText.optional(),
  values: words.optional(),
  long: z.boolean().optional(),
  pattern: words.optional(),
  chdir: words.optional(),
  writes: z.enum(['all', 'last']).optional(),
  writes_with: words.optional(),
  writes_to: words.optional(),
  echoes: z.boolean().optional(),
  wraps: z.enum(['command', 'script', 'shell', 'items']).optional(),
  skip: z.int().min(0).optional(),
  runs: words.optional(),
  not_with: words.optional(),
  remote: z.enum(['host', 'container']).optional(),
  powershell: z.boolean().optional(),
}).transform(({ values, ...rest }) => {
  const implied = [...(rest.chdir ?? []), ...(rest.runs ?? []), ...(rest.writes_to ?? [])]
  return { ...rest, ...((values || implied.length > 0) && { values: [...(values ?? []), ...implied] }) }
})

const readOnly = mapping({
  flags: words.default([]),
  operands: z.enum(['none', 'words', 'names', 'files', 'revisions']).default('none'),
  first: regex.optional(),
  most: z.int().min(0).optional(),
  needs: words.optional(),
  recursive: z.union([z.literal(true), words]).optional(),
  filters: words.optional(),
  quiet: words.optional(),
})

const effect = exactMapping({ does: z.enum(EFFECTS), paths_in: regex.optional(), ...COMMAND_PREDICATES })
const limit = z.int().min(0).optional()

/** Globs, of which those that start with `!` are exceptions. */
const pathLabel = oneOrMany(nonEmptyText)
  .transform((written): PathLabel => {
    const globs = expandBraces(written.map((glob) => glob.toLowerCase()))
    const except = globs.flatMap((glob) => (glob.startsWith('!') ? [glob.slice(1)] : []))
    return { is: globs.filter((glob) => !glob.startsWith('!')).join('\n'), except: except.join('\n') }
  })
  .refine(({ is, except }) => !/[{}]/.test(is + except), 'has an unclosed brace')

/** A table whose keys may list alternatives: `git|hg log|show` is four keys. */
function byCommand<T>(entry: z.ZodType<T>): z.ZodType<Record<string, T>> {
  const expandKey = (key: string): string[] =>
    key
      .split(/\s+/)
      .map((word) => word.split('|'))
      .reduce((heads, words) => heads.flatMap((head) => words.map((word) => `${head} ${word}`)).slice(0, 1000))
  return z
    .record(nonEmptyText, entry)
    .transform((table) =>
      Object.fromEntries(Object.entries(table).flatMap(([key, value]) => expandKey(key).map((each) => [each, value]))),
    )
}

export const shellTables = mapping({
  programs: byCommand(program).optional(),
  path_labels: z.record(nonEmptyText, pathLabel).optional(),
  path_kinds: z.record(nonEmptyText, pathLabel).optional(),
  rehearsal_flags: words.optional(),
  printers: z.array(inner).optional(),
  read_only: byCommand(oneOrMany(readOnly)).optional(),
  effects: byCommand(oneOrMany(effect)).optional(),
  look: mapping({ budget_ms: limit, most_files: limit, own_minutes: limit, untouched_seconds: limit }).optional(),
})

export const GATE_KEYS = {
  tools: z.array(nonEmptyText).optional(),
  rule_only_tools: z.array(nonEmptyText).optional(),
  hard_rules: z.array(hardRule).optional(),
  fast_path: z.array(nonEmptyText).optional(),
  fast_path_chains: z.boolean().optional(),
}

export type GateFile = z.output<z.ZodObject<typeof GATE_KEYS>>
export type HardRuleFile = z.output<typeof hardRule>
export type ShellFile = z.output<typeof shellTables>
