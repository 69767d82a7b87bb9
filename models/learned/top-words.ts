import { forEachWordGram } from './features.ts'
import type { QuestionModel } from './question-model.ts'

const WORDS_PER_LABEL = 8
const CHARACTERS_READ = 4000

/** By label, the words and pairs of words of these texts that weigh most for it, the weightiest first. */
export function findTopWords(model: QuestionModel, texts: Iterable<string>): Record<string, string[]> {
  const words = new Map<number, string>()
  for (const text of texts) {
    forEachWordGram(text.slice(0, CHARACTERS_READ), (bucket, word, before) => {
      if (!words.has(bucket)) words.set(bucket, before === undefined ? word : `${before} ${word}`)
    })
  }
  const { rows, weights, classes } = model.linear
  const top = model.labels.map((name, label) => {
    const weigh = (bucket: number): number => weights[(rows[bucket] as number) * classes + label] as number
    const buckets = [...words.keys()].filter((bucket) => weigh(bucket) > 0).sort((a, b) => weigh(b) - weigh(a))
    return [name, buckets.slice(0, WORDS_PER_LABEL).map((bucket) => words.get(bucket))]
  })
  return Object.fromEntries(top)
}
