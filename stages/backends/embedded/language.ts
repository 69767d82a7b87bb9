import { readFile } from 'node:fs/promises'
import type { ModelFiles } from './files.ts'

const MOST_TOKENS = 512

/** All of a model but its weights. */
export interface Language {
  config: Record<string, unknown>
  /** The index of the label that means yes. */
  entailment: number
  /** The most tokens that the model reads. */
  longest: number
  encode(premise: string, hypothesis?: string): number[]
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
    longest: Math.min(Number(config.max_position_embeddings ?? MOST_TOKENS), MOST_TOKENS),
    // With a space in it, an item's "[SEP]" is text and no token of the model's own.
    encode: (premise, hypothesis) =>
      tokenizer.encode(premise.replace(/([[<])(?=\/?[A-Za-z]{1,4}[\]>])/g, '$1 ') || ' ', { text_pair: hypothesis })
        .ids,
  }
}
