import { readFile } from 'node:fs/promises'
import type { ModelFiles } from './files.ts'

const MAX_TOKENS = 512
const SAMPLES = 20
const SAMPLE_TOKENS = 50

/** All of a model but its weights. */
export interface Language {
  config: Record<string, unknown>
  /** The index of the label that means yes. */
  entailment: number
  /** The most tokens that the model reads. */
  longest: number
  encode(premise: string, hypothesis?: string): number[]
  /** Stretches of the vocabulary as text, evenly spread over it. */
  sampleVocabulary(): string[]
}

export async function readLanguage(files: ModelFiles): Promise<Language> {
  async function json(name: string): Promise<Record<string, unknown>> {
    const path = await files(name)
    if (!path) throw new Error(`it has no ${name}`)
    return JSON.parse(await readFile(path, 'utf8'))
  }
  const config = await json('config.json')
  const label = Object.entries(config.id2label ?? {}).find(([, name]) => /^entail/i.test(name))
  if (!label) throw new Error('it has no "entailment" label, so it is no zero-shot or NLI model')
  const { Tokenizer } = await import('@huggingface/tokenizers')
  const tokenizer = new Tokenizer(await json('tokenizer.json'), await json('tokenizer_config.json'))
  return {
    config,
    entailment: Number(label[0]),
    longest: Math.min(Number(config.max_position_embeddings ?? MAX_TOKENS), MAX_TOKENS),
    // With a space in it, an item's "[SEP]" is text and no token of the model's own.
    encode: (premise, hypothesis) =>
      tokenizer.encode(premise.replace(/([[<])(?=\/?[A-Za-z]{1,4}[\]>])/g, '$1 ') || ' ', { text_pair: hypothesis })
        .ids,
    sampleVocabulary(): string[] {
      const ids = [...tokenizer.get_vocab().values()]
      return Array.from({ length: SAMPLES }, (_, index) => {
        const start = Math.floor(((index + 0.5) * ids.length) / SAMPLES)
        return tokenizer.decode(ids.slice(start, start + SAMPLE_TOKENS))
      })
    },
  }
}
