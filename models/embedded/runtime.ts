import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import type * as Ort from 'onnxruntime-web'
import { buildDebertaModel, type DebertaConfig } from './deberta.ts'
import type { OnnxModel } from './onnx.ts'
import { readSafetensors } from './safetensors.ts'

export interface ModelSession {
  /** For each row of tokens, a classifier's logits, or an encoder's mean hidden state. */
  run(rows: number[][]): Promise<number[][]>
  close(): Promise<void>
}

export interface ModelSource {
  /** DeBERTa-v3 weights as `.safetensors`, or an ONNX file. */
  path: string
  config: Record<string, unknown>
  threads?: number
  quantise?: boolean
}

// A variable, so that the build does not need the optional package.
const NATIVE = 'onnxruntime-node'

/** Loading and running both block the thread that they are called on. */
export async function loadSession(source: ModelSource, say?: (text: string) => void): Promise<ModelSession> {
  const { threads = availableParallelism() } = source
  const ort: typeof Ort = await import(NATIVE).catch(async () => {
    say?.('onnxruntime-node is not installed, so the model runs in WebAssembly, several times slower')
    const web = await import('onnxruntime-web')
    web.env.wasm.numThreads = threads
    return web
  })
  const { bytes, externalData } = await readOnnxModel(source)
  const session = await ort.InferenceSession.create(bytes, {
    externalData,
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
  })
  const padding = BigInt((source.config.pad_token_id as number | undefined) ?? 0)

  return {
    async run(rows: number[][]): Promise<number[][]> {
      const width = Math.max(...rows.map((row) => row.length))
      const ids = new BigInt64Array(rows.length * width).fill(padding)
      const mask = new BigInt64Array(ids.length)
      for (const [index, row] of rows.entries()) {
        ids.set(row.map(BigInt), index * width)
        mask.fill(1n, index * width, index * width + row.length)
      }
      const tensor = (data: BigInt64Array): Ort.Tensor => new ort.Tensor('int64', data, [rows.length, width])
      const types = session.inputNames.includes('token_type_ids') && {
        token_type_ids: tensor(new BigInt64Array(ids.length)),
      }
      const outputs = await session.run({ input_ids: tensor(ids), attention_mask: tensor(mask), ...types })
      const { logits, last_hidden_state: states } = outputs
      if (!logits && states) return rows.map((row, index) => averageStates(states, index, row.length))
      const all = [...((logits as Ort.Tensor).data as Float32Array)]
      const labels = all.length / rows.length
      return rows.map((_, index) => all.slice(index * labels, (index + 1) * labels))
    },
    close: () => session.release(),
  }
}

/** The mean over a row's own tokens, without its padding. */
function averageStates({ data, dims }: Ort.Tensor, row: number, tokens: number): number[] {
  const [, width = 0, size = 0] = dims
  const mean = new Array<number>(size).fill(0)
  for (let token = 0; token < tokens; token++) {
    const start = (row * width + token) * size
    for (let at = 0; at < size; at++) (mean[at] as number) += (data[start + at] as number) / tokens
  }
  return mean
}

async function readOnnxModel({ path, config, quantise }: ModelSource): Promise<OnnxModel> {
  const bytes = await readFile(path)
  if (path.endsWith('.onnx')) return { bytes, externalData: [] }
  return buildDebertaModel(config as unknown as DebertaConfig, readSafetensors(bytes), { quantise })
}
