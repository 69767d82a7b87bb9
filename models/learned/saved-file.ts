// A saved learner's bytes. docs/cascade.md describes the format, and what a release wrote must always open.

import { hash } from 'node:crypto'
import { gunzipSync, gzipSync } from 'node:zlib'
import * as z from 'zod'
import type { Question } from '../../policy/types.ts'
import { BUCKETS } from './features.ts'
import { listLabels, QuestionModel } from './question-model.ts'

/** By the name that each question had in training. The models share one `idf`. */
export type NamedModels = Map<string, QuestionModel>

export interface SavedLearner {
  /** A digest of all that shapes its answers. */
  hash: string
  models: NamedModels
}

const FORMAT = 1
const FIRST_LINE = /^bouncer-learner (\d{1,9})\n/
export const LARGEST_BYTES = 2 ** 30
/** A weight is stored as a whole number of these, which moves a score by a few thousandths and compresses well. */
const WEIGHT_STEP = 1 / 128
const LARGEST_STEPS = 2 ** 15 - 1
/** A bucket's distance from the one before, and its idf. */
const NGRAM_BYTES = 8
const WEIGHT_BYTES = 2
/** The intercept's feature follows the n-grams'. */
const INTERCEPT = BUCKETS

const instructions = z.string()
const HEADER = z.object({
  ngrams: z.int().min(0).max(BUCKETS),
  questions: z
    .array(
      z.object({
        name: z.string(),
        question: z.discriminatedUnion('type', [
          z.object({ type: z.literal('noul'), instructions, criteria: z.record(z.string(), z.string()).optional() }),
          z.object({ type: z.literal('choice'), instructions, criteria: z.record(z.string(), z.string().nullable()) }),
          z.object({ type: z.literal('score'), instructions, criteria: z.array(z.string()) }),
        ]),
        curve: z.object({ intercept: z.number(), slope: z.number() }),
      }),
    )
    .min(1),
})

const digest = (body: Buffer): string => hash('sha256', body).slice(0, 16)

function countTableBytes(ngrams: number, questions: Question[]): number {
  const labels = questions.reduce((total, question) => total + listLabels(question).length, 0)
  return ngrams * NGRAM_BYTES + (ngrams + 1) * labels * WEIGHT_BYTES
}

export function encodeLearner(models: NamedModels): { bytes: Buffer; hash: string } {
  const all = [...models.values()]
  const { idf } = all[0] as QuestionModel
  const buckets = [...idf.keys()].filter((bucket) => (idf[bucket] as number) > 0)
  const questions = [...models].map(([name, { question, curve }]) => ({ name, question, curve }))
  const tables = Buffer.alloc(
    countTableBytes(
      buckets.length,
      all.map(({ question }) => question),
    ),
  )
  let at = 0
  for (const [index, bucket] of buckets.entries()) {
    at = tables.writeUInt32LE(bucket - (buckets[index - 1] ?? 0), at)
    at = tables.writeFloatLE(idf[bucket] as number, at)
  }
  for (const { rows, weights, classes } of all.map(({ linear }) => linear)) {
    for (const feature of [...buckets, INTERCEPT]) {
      for (let label = 0; label < classes; label++) {
        const steps = Math.round((weights[(rows[feature] as number) * classes + label] as number) / WEIGHT_STEP)
        at = tables.writeInt16LE(Math.max(-LARGEST_STEPS, Math.min(steps, LARGEST_STEPS)), at)
      }
    }
  }
  const body = Buffer.concat([Buffer.from(`${JSON.stringify({ ngrams: buckets.length, questions })}\n`), tables])
  return { bytes: Buffer.concat([Buffer.from(`bouncer-learner ${FORMAT}\n`), gzipSync(body)]), hash: digest(body) }
}

/** `path` names the file in errors. */
export function decodeLearner(bytes: Buffer, path: string): SavedLearner {
  const start = bytes.toString('latin1', 0, 32)
  const [line, format] = FIRST_LINE.exec(start) ?? []
  if (Number(format) > FORMAT)
    throw new Error(`${path} has format ${format}, and this Bouncer reads up to format ${FORMAT}; upgrade Bouncer`)
  if (!line && !'bouncer-learner '.startsWith(start.slice(0, 16)))
    throw new Error(`${path} is not a saved learner; "bouncer learn" makes one`)
  try {
    const body = gunzipSync(bytes.subarray(line?.length), { maxOutputLength: LARGEST_BYTES })
    return { hash: digest(body), models: readModels(body) }
  } catch {
    throw new Error(`${path} is damaged or cut short; copy it again as a binary file, or train it again`)
  }
}

function readModels(body: Buffer): NamedModels {
  let at = body.indexOf('\n') + 1
  const { ngrams, questions } = HEADER.parse(JSON.parse(body.toString('utf8', 0, at)))
  const asked = questions.map(({ question }) => question)
  if (body.length !== at + countTableBytes(ngrams, asked)) throw new RangeError('the tables have the wrong length')
  const idf = new Float32Array(BUCKETS)
  const features: number[] = []
  for (let bucket = 0; features.length < ngrams; at += NGRAM_BYTES) {
    bucket += body.readUInt32LE(at)
    if (bucket >= BUCKETS) throw new RangeError('an n-gram is out of range')
    idf[bucket] = body.readFloatLE(at + 4)
    features.push(bucket)
  }
  features.push(INTERCEPT)

  const models: NamedModels = new Map()
  for (const { name, question, curve } of questions) {
    const model = Object.assign(new QuestionModel(question, idf), { curve })
    const { linear } = model
    linear.weights = new Float32Array((features.length + 1) * linear.classes)
    for (const feature of features) {
      const row = linear.reserveRow(feature)
      for (let label = 0; label < linear.classes; label++, at += WEIGHT_BYTES)
        linear.weights[row + label] = body.readInt16LE(at) * WEIGHT_STEP
    }
    models.set(name, model)
  }
  return models
}
