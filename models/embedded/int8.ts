import type { OnnxGraph, Tensor } from './onnx.ts'
import { readFloats } from './safetensors.ts'

const MAX_INPUT = 127
/** Weights leave a bit unused, or sums would overflow on processors that have AVX2 and no VNNI. */
const MAX_WEIGHT = 63

/**
 * `x` times the transpose of `weights`, in 8-bit integers. Each token has a scale of its own: with one scale for a
 * batch, as the runtime's own operator has it, an item's answer would depend on its neighbours.
 */
export function multiplyInInt8(g: OnnxGraph, x: string, weights: Tensor): string {
  const [outputs, inputs] = weights.shape as [number, number]
  const row = new Float32Array(inputs)
  const steps = new Int8Array(inputs * outputs)
  const scales = new Float32Array(outputs)
  for (let output = 0; output < outputs; output++) {
    readFloats(weights, output * inputs, row)
    let peak = 1e-12
    for (let at = 0; at < inputs; at++) peak = Math.max(peak, Math.abs(row[at] as number))
    const factor = MAX_WEIGHT / peak
    for (let at = 0; at < inputs; at++) steps[output * inputs + at] = Math.floor((row[at] as number) * factor + 0.5)
    scales[output] = 1 / factor
  }

  const step = g.float(1 / MAX_INPUT)
  const middle = g.constant({ type: 'U8', shape: [], bytes: Uint8Array.of(MAX_INPUT + 1) })
  const peaks = g.op('ReduceMax', [g.op('Abs', [x]), g.integers(-1)])
  const scaled = g.op('com.microsoft:MatMulIntegerToFloat', [
    g.op('QuantizeLinear', [g.op('Div', [x, peaks]), step, middle]),
    g.op('Transpose', [g.constant({ type: 'I8', shape: weights.shape, bytes: new Uint8Array(steps.buffer) })]),
    step,
    g.constant({ type: 'F32', shape: [outputs], bytes: new Uint8Array(scales.buffer) }),
    middle,
  ])
  return g.op('Mul', [scaled, peaks])
}
