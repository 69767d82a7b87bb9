import protobuf from 'protobufjs'

// The part of ONNX's file format that writing a graph needs. Field numbers are those of onnx.proto.
const FORMAT = `
  message Model { optional int64 version = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
  message Opset { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5;
    repeated Value inputs = 11; repeated Value outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string op = 4;
    repeated Attribute attributes = 5; optional string domain = 7;
  }
  message Attribute {
    optional string name = 1; optional float f = 2; optional int64 i = 3; repeated int64 ints = 8;
    optional int32 type = 20;
  }
  message Tensor {
    repeated int64 shape = 1; optional int32 type = 2; optional string name = 8; optional bytes bytes = 9;
    repeated Pair where = 13; optional int32 external = 14;
  }
  message Pair { optional string key = 1; optional string value = 2; }
  message Value { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 element = 1; }`

/** ONNX's element types, under their safetensors names. */
export const ELEMENT_TYPES = { F32: 1, U8: 2, I8: 3, I64: 7, F16: 10 } as const

export interface Tensor {
  type: keyof typeof ELEMENT_TYPES
  shape: number[]
  bytes: Uint8Array
}

/** A model file, and the tensors that it names but does not hold, which spares copying them. */
export interface OnnxModel {
  bytes: Uint8Array
  externalData: { path: string; data: Uint8Array }[]
}

const LARGEST_INLINE = 64 * 1024

/** An attribute is a whole number, a list of them, or `{ float }`. */
type Attributes = Record<string, number | number[] | { float: number }>

/** Collects an ONNX graph. Each method gives the name of the value that it adds. */
export class OnnxGraph {
  private readonly nodes: object[] = []
  private readonly constants: object[] = []
  private readonly inputs: object[] = []
  private readonly externalData: OnnxModel['externalData'] = []

  input(name: string, type: Tensor['type']): string {
    this.inputs.push(describeValue(name, type))
    return name
  }

  constant({ type, shape, bytes }: Tensor): string {
    const name = `constant${this.constants.length}`
    const isLarge = bytes.length > LARGEST_INLINE
    if (isLarge) this.externalData.push({ path: name, data: bytes })
    const content = isLarge ? { external: 1, where: [{ key: 'location', value: name }] } : { bytes }
    this.constants.push({ name, type: ELEMENT_TYPES[type], shape, ...content })
    return name
  }

  integers(...values: number[]): string {
    const bytes = new Uint8Array(BigInt64Array.from(values, BigInt).buffer)
    return this.constant({ type: 'I64', shape: [values.length], bytes })
  }

  float(value: number): string {
    return this.constant({ type: 'F32', shape: [], bytes: new Uint8Array(Float32Array.of(value).buffer) })
  }

  /** An operator outside the standard is named `domain:Operator`. */
  op(operator: string, inputs: string[], attributes: Attributes = {}, output = `value${this.nodes.length}`): string {
    const [op, domain] = operator.split(':').reverse()
    this.nodes.push({
      op,
      domain,
      inputs,
      outputs: [output],
      attributes: Object.entries(attributes).map(encodeAttribute),
    })
    return output
  }

  /** The model whose one output is this value. */
  encode(output: string): OnnxModel {
    const { nodes, constants, inputs, externalData } = this
    const graph = { name: 'graph', nodes, constants, inputs, outputs: [describeValue(output, 'F32')] }
    const opsets = [
      { domain: '', version: 20 },
      { domain: 'com.microsoft', version: 1 },
    ]
    const bytes = protobuf.parse(FORMAT).root.lookupType('Model').encode({ version: 9, opsets, graph }).finish()
    return { bytes, externalData }
  }
}

function describeValue(name: string, type: Tensor['type']): object {
  return { name, type: { tensor: { element: ELEMENT_TYPES[type] } } }
}

function encodeAttribute([name, value]: [string, Attributes[string]]): object {
  if (typeof value === 'number') return { name, type: 2, i: value }
  return Array.isArray(value) ? { name, type: 7, ints: value } : { name, type: 1, f: value.float }
}
