import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { openSource } from '../../datasets/sources/index.ts'
import { shippedFixtures } from '../../policy/locate.ts'
import type { Question, QuestionSet, Questions } from '../../policy/types.ts'
import { fingerprint } from '../../util/fingerprint.ts'
import { suggestName } from '../../util/nearest.ts'

export const REWORDINGS = ['r1', 'r2', 'r3'] as const
export type Wording = 'reversed' | (typeof REWORDINGS)[number]

const wording = {
  instructions: z.string().min(1),
  criteria: z.strictObject({ true: z.string().optional(), false: z.string().optional() }).optional(),
}
const shared = { question: z.string(), base: z.string().optional(), note: z.string().optional() }
const FILES = {
  polarity: z.strictObject({ ...shared, reversed: z.strictObject(wording) }),
  rephrase: z.strictObject({ ...shared, id: z.string(), ...wording }),
}

/** A question in other words: reversed in meaning (`polarity`), or with the same meaning (`rephrase`). */
export interface Variant {
  kind: keyof typeof FILES
  path: string
  place: string
  question: string
  /** The fingerprint of the wording that it was written for. */
  base?: string
  worded: Question
}

function fingerprintWording({ instructions, criteria }: Question): string {
  const sides = criteria as { true?: string; false?: string } | undefined
  return fingerprint(JSON.stringify([instructions, sides?.true ?? null, sides?.false ?? null]))
}

/** Reads a folder's `polarity.jsonl` and `rephrase.jsonl`. Only the shipped folder may name questions that the set lacks. */
export async function readVariants(set: QuestionSet, ownFolder?: string): Promise<Variant[]> {
  const folder = ownFolder ?? shippedFixtures('variants')
  const files = (['polarity', 'rephrase'] as const).map((kind) => ({ kind, path: join(folder, `${kind}.jsonl`) }))
  if (!files.some(({ path }) => existsSync(path))) throw new Error(`${folder} has no polarity.jsonl or rephrase.jsonl`)
  const variants: Variant[] = []
  for (const { kind, path } of files.filter(({ path }) => existsSync(path))) {
    for await (const entry of openSource([path])) {
      const { place } = entry
      if (entry.kind === 'broken') throw new Error(`${place} ${entry.cause}`)
      const { data, error } = FILES[kind].safeParse(entry.fields)
      if (!data)
        throw new Error(
          `${place}: ${error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`.trim()).join('; ')}`,
        )
      const { question, base } = data
      if (set.questions[question]?.type !== 'noul') {
        if (!ownFolder) continue
        throw new Error(
          `${place}: the set has no yes/no question "${question}"${suggestName(question, Object.keys(set.questions))}`,
        )
      }
      const { instructions, criteria } = 'reversed' in data ? data.reversed : data
      variants.push({ kind, path, place, question, base, worded: { type: 'noul', instructions, criteria } })
    }
  }
  return variants
}

export const isCurrent = ({ question, base }: Variant, set: QuestionSet): boolean =>
  base === fingerprintWording(set.questions[question] as Question)

/** The set with each question in another wording. One whose variant is missing, unstamped or stale is left out. */
export function rewordSet(set: QuestionSet, variants: Variant[], name: Wording): QuestionSet {
  const questions: Questions = {}
  const kind = name === 'reversed' ? 'polarity' : 'rephrase'
  const at = name === 'reversed' ? 0 : REWORDINGS.indexOf(name)
  for (const question of Object.keys(set.questions)) {
    const variant = variants.filter((each) => each.kind === kind && each.question === question)[at]
    if (variant && isCurrent(variant, set)) questions[question] = variant.worded
  }
  return { ...set, name: `${set.name}.${name}`, questions, probes: {}, rules: [], escalate: [] }
}

/** Records that these variants were written for today's wording. Every other line of their files stays as it is. */
export function writeStamps(variants: Variant[], set: QuestionSet): void {
  for (const path of new Set(variants.map((variant) => variant.path))) {
    const lines = new TextDecoder().decode(readFileSync(path)).split(/(?<=\n|\r(?!\n))/)
    for (const variant of variants.filter((each) => each.path === path)) {
      const at = Number(/\d+$/.exec(variant.place)?.[0]) - 1
      variant.base = fingerprintWording(set.questions[variant.question] as Question)
      lines[at] = (lines[at] ?? '').replace(/\{.*\}/s, (json) => {
        const { question, base: _, ...rest } = JSON.parse(json)
        return JSON.stringify({ question, base: variant.base, ...rest })
      })
    }
    writeFileSync(path, lines.join(''))
  }
}
