import { multiplyInInt8 } from './int8.ts'
import { ELEMENT_TYPES, OnnxGraph, type OnnxModel, type Tensor } from './onnx.ts'

export interface DebertaConfig {
  hidden_size: number
  num_attention_heads: number
  num_hidden_layers: number
  layer_norm_eps: number
  max_position_embeddings: number
  position_buckets: number
}

/** DeBERTa-v3's settings. A model with others has layers that this graph lacks. */
const V3 = { model_type: 'deberta-v2', position_biased_input: false, share_att_key: true, norm_rel_ebd: 'layer_norm' }

export function isDebertaV3(config: Record<string, unknown>): boolean {
  return Object.entries(V3).every(([key, value]) => config[key] === value) && !config.conv_kernel_size
}

/**
 * A DeBERTa-v3 sequence classifier as an ONNX model, from `input_ids` and `attention_mask` to `logits`. What depends on
 * weights alone is left to the runtime, which works it out once on loading.
 */
export function buildDebertaModel(
  config: DebertaConfig,
  tensor: (name: string) => Tensor,
  { quantise = true } = {},
): OnnxModel {
  const { hidden_size: width, num_attention_heads: heads, max_position_embeddings: longest } = config
  const g = new OnnxGraph()
  const float = (x: string): string => g.op('Cast', [x], { to: ELEMENT_TYPES.F32 })
  const weight = (name: string): string => float(g.constant(tensor(name)))
  const add = (...terms: string[]): string => terms.reduce((a, b) => g.op('Add', [a, b]))
  const transpose = (x: string, ...perm: number[]): string => g.op('Transpose', [x], { perm })
  const slice = (x: string, axis: number, from: string, to: string): string =>
    g.op('Slice', [x, from, to, g.integers(axis)])
  const exact = (x: string, name: string): string =>
    add(g.op('MatMul', [x, transpose(weight(`${name}.weight`), 1, 0)]), weight(`${name}.bias`))
  const linear = (x: string, name: string): string =>
    quantise ? add(multiplyInInt8(g, x, tensor(`${name}.weight`)), weight(`${name}.bias`)) : exact(x, name)
  const norm = (x: string, name: string): string =>
    g.op('LayerNormalization', [x, weight(`${name}.LayerNorm.weight`), weight(`${name}.LayerNorm.bias`)], {
      epsilon: { float: config.layer_norm_eps },
    })
  const byHead = (x: string): string => transpose(g.op('Reshape', [x, g.integers(0, 0, heads, -1)]), 0, 2, 1, 3)

  const ids = g.input('input_ids', 'I64')
  const present = float(g.input('attention_mask', 'I64'))
  const padding = g.op('Mul', [g.op('Sub', [present, g.float(1)]), g.float(1e9)])
  const mask = g.op('Unsqueeze', [padding, g.integers(1, 2)])
  const length = g.op('Shape', [ids], { start: 1 })
  const zero = g.integers(0)
  const one = g.integers(1)
  const distances = g.op('Unsqueeze', [norm(weight('deberta.encoder.rel_embeddings.weight'), 'deberta.encoder'), zero])
  const near = [g.op('Sub', [g.integers(longest), length]), add(g.integers(longest), length)] as const
  const buckets = (sign: number): string =>
    g.integers(...Array.from({ length: 2 * longest }, (_, at) => findDistanceBucket(sign * (at - longest + 1), config)))
  const ahead = buckets(1)
  const behind = buckets(-1)
  const skewed = g.op('Concat', [g.integers(0, 0), length, g.integers(-1)], { axis: 0 })

  /** Scores each token against every distance, then shifts each row so that a column stands for a token. */
  function relative(tokens: string, projected: string, order: string): string {
    const table = transpose(byHead(g.op('Gather', [projected, order], { axis: 1 })), 0, 1, 3, 2)
    const flat = g.op('Reshape', [g.op('MatMul', [tokens, slice(table, 3, ...near)]), g.integers(0, 0, -1)])
    const shifted = slice(flat, 2, g.op('Sub', [length, one]), g.integers(-1))
    return slice(g.op('Reshape', [shifted, skewed]), 3, zero, length)
  }

  function attention(x: string, name: string): string {
    const query = `${name}.query_proj`
    const key = `${name}.key_proj`
    const value = `${name}.value_proj`
    const q = byHead(linear(x, query))
    const k = byHead(linear(x, key))
    const scores = add(
      g.op('MatMul', [q, transpose(k, 0, 1, 3, 2)]),
      relative(q, exact(distances, key), behind),
      transpose(relative(k, exact(distances, query), ahead), 0, 1, 3, 2),
    )
    const shares = g.op('Softmax', [add(g.op('Mul', [scores, g.float((3 * (width / heads)) ** -0.5)]), mask)])
    const mixed = transpose(g.op('MatMul', [shares, byHead(linear(x, value))]), 0, 2, 1, 3)
    return g.op('Reshape', [mixed, g.integers(0, 0, width)])
  }

  const words = g.op('Gather', [g.constant(tensor('deberta.embeddings.word_embeddings.weight')), ids])
  let x = norm(float(words), 'deberta.embeddings')
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    const name = `deberta.encoder.layer.${layer}`
    const attended = linear(attention(x, `${name}.attention.self`), `${name}.attention.output.dense`)
    x = norm(add(attended, x), `${name}.attention.output`)
    const widened = g.op('Gelu', [linear(x, `${name}.intermediate.dense`)])
    x = norm(add(linear(widened, `${name}.output.dense`), x), `${name}.output`)
  }
  const pooled = g.op('Gelu', [exact(g.op('Squeeze', [slice(x, 1, zero, one), one]), 'pooler.dense')])
  return g.encode(g.op('Identity', [exact(pooled, 'classifier')], {}, 'logits'))
}

/** Near distances have a bucket each, and far ones share buckets on a logarithmic scale. */
function findDistanceBucket(
  distance: number,
  { position_buckets: buckets, max_position_embeddings: longest }: DebertaConfig,
): number {
  const half = buckets / 2
  const far = Math.abs(distance)
  const step =
    far <= half ? far : half + Math.ceil((Math.log(far / half) / Math.log((longest - 1) / half)) * (half - 1))
  return Math.max(0, Math.min(buckets + Math.sign(distance) * step, 2 * buckets - 1))
}
