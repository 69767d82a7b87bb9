import { readFile } from 'node:fs/promises'
import { Tokenizer } from '@huggingface/tokenizers'
import { locateModel } from '../embedded/files.ts'
import { startModelThread } from '../embedded/session.ts'

const MODEL = 'Xenova/all-MiniLM-L6-v2@751bff37182d3f1213fa05d7196b954e230abad9'
/** The model was trained on texts of this many tokens. */
const MAX_TOKENS = 128
const BATCH = 64

export interface EmbeddingOptions {
  env?: NodeJS.ProcessEnv
  signal?: AbortSignal
  say?(message: string): void
}

/** Gives a sentence embedding for each text, centred on the texts' mean and of unit length. The model is fetched once. */
export async function embedTexts(
  texts: string[],
  { env = process.env, signal, say }: EmbeddingOptions,
): Promise<Float32Array[]> {
  const { files } = locateModel(MODEL, env, say)
  const readJson = async (name: string): Promise<object> =>
    JSON.parse(await readFile((await files(name)) as string, 'utf8'))
  const tokenizer = new Tokenizer(await readJson('tokenizer.json'), await readJson('tokenizer_config.json'))
  // On so small a model, further threads mostly wait for each other.
  const session = await startModelThread(files, {}, say, { file: 'onnx/model_quantized.onnx', threads: 1 })
  const embeddings = new Array<Float32Array>(texts.length)
  // Texts of about one length go together, so that little is padding.
  const order = [...texts.keys()].sort((a, b) => (texts[a] as string).length - (texts[b] as string).length)
  try {
    for (let start = 0; start < order.length; start += BATCH) {
      signal?.throwIfAborted()
      const batch = order.slice(start, start + BATCH)
      const rows = batch.map((at) => tokenizer.encode(texts[at] as string).ids.slice(0, MAX_TOKENS))
      for (const [row, state] of (await session.run(rows)).entries())
        embeddings[batch[row] as number] = normalize(Float32Array.from(state))
    }
  } finally {
    await session.close()
  }
  return centre(embeddings)
}

function centre(embeddings: Float32Array[]): Float32Array[] {
  const mean = new Float32Array(embeddings[0]?.length ?? 0)
  for (const embedding of embeddings)
    for (let at = 0; at < mean.length; at++) (mean[at] as number) += (embedding[at] as number) / embeddings.length
  return embeddings.map((embedding) => normalize(embedding.map((value, at) => value - (mean[at] as number))))
}

function normalize(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector) || 1
  return vector.map((value) => value / length)
}
