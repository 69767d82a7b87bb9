import { ELEMENT_TYPES, type Tensor } from './onnx.ts'

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>

/** Gives the tensors of a safetensors file by name, without copying them. */
export function readSafetensors(file: Buffer): (name: string) => Tensor {
  const start = 8 + Number(file.readBigUInt64LE())
  if (start > file.length) throw new Error('the weights are not a whole safetensors file')
  const header: Header = JSON.parse(file.toString('utf8', 8, start))
  return (name) => {
    if (!header[name]) throw new Error(`the weights have no tensor ${name}`)
    const { dtype, shape, data_offsets: offsets } = header[name]
    if (!Object.hasOwn(ELEMENT_TYPES, dtype)) throw new Error(`the tensor ${name} is of the unsupported type ${dtype}`)
    if (start + offsets[1] > file.length) throw new Error('the weights are not a whole safetensors file')
    return { type: dtype as Tensor['type'], shape, bytes: file.subarray(start + offsets[0], start + offsets[1]) }
  }
}

/** The value of every 16-bit float, by its bits. */
const HALVES = Float32Array.from({ length: 2 ** 16 }, (_, bits) => {
  const exponent = (bits >> 10) & 31
  const fraction = (bits & 1023) / 1024
  return (bits >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15))
})

/** Fills `floats` with a tensor's values from an index on. */
export function readFloats({ type, bytes }: Tensor, from: number, floats: Float32Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  for (let at = 0; at < floats.length; at++) {
    floats[at] =
      type === 'F32'
        ? view.getFloat32((from + at) * 4, true)
        : (HALVES[view.getUint16((from + at) * 2, true)] as number)
  }
}
