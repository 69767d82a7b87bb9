import type { OnnxGraph, Tensor } from './onnx.ts'
import { floatsOf } from './safetensors.ts'

const TOP = 127

/**
 * `x` times the transpose of `weights`, in 8-bit integers. Each token has a scale of its own: with one scale for a
 * batch, as the runtime's own operator has it, an item's answer would depend on its neighbours.
 */
export function product(g: OnnxGraph, x: string, weights: Tensor): string {
  const [outputs, inputs] = weights.shape as [number, number]
  const floats = floatsOf(weights)
  const steps = new Int8Array(inputs * outputs)
  const scales = new Float32Array(outputs)
  for (let output = 0; output < outputs; output++) {
    const row = floats.subarray(output * inputs, (output + 1) * inputs)
    let peak = 1e-12
    for (let at = 0; at < inputs; at++) peak = Math.max(peak, Math.abs(row[at] as number))
    for (let at = 0; at < inputs; at++) steps[at * outputs + output] = Math.round(((row[at] as number) / peak) * TOP)
    scales[output] = peak / TOP
  }

  const step = g.float(1 / TOP)
  const middle = g.constant({ type: 'U8', shape: [], bytes: Uint8Array.of(TOP + 1) })
  const peaks = g.op('ReduceMax', [g.op('Abs', [x]), g.integers(-1)])
  const scaled = g.op('com.microsoft:MatMulIntegerToFloat', [
    g.op('QuantizeLinear', [g.op('Div', [x, peaks]), step, middle]),
    g.constant({ type: 'I8', shape: [inputs, outputs], bytes: new Uint8Array(steps.buffer) }),
    step,
    g.constant({ type: 'F32', shape: [outputs], bytes: new Uint8Array(scales.buffer) }),
    middle,
  ])
  return g.op('Mul', [scaled, peaks])
}
