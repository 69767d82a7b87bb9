// Thrift's compact protocol, in which a Parquet file's footer is written. A value that is read and written again keeps its
// bytes, whether or not Bouncer knows the field.

export const KIND = { true: 1, false: 2, byte: 3, i32: 5, i64: 6, double: 7, binary: 8, list: 9, struct: 12 } as const

/** A struct's fields, by id. */
export type Struct = Map<number, Field>

export interface Field {
  kind: number
  value: Value
}

export interface List {
  kind: number
  items: Value[]
}

type Value = bigint | Buffer | List | Struct

export function readStruct(bytes: Buffer): Struct {
  let at = 0

  function take(length: number): Buffer {
    at += length
    return bytes.subarray(at - length, at)
  }

  function readVarint(): bigint {
    let value = 0n
    for (let shift = 0n; ; shift += 7n) {
      const byte = bytes.readUInt8(at++)
      value |= BigInt(byte & 0x7f) << shift
      if (byte < 0x80) return value
    }
  }

  function readInteger(): bigint {
    const zigzag = readVarint()
    return (zigzag >> 1n) ^ -(zigzag & 1n)
  }

  function readValue(kind: number): Value {
    if (kind <= KIND.byte) return take(1)
    if (kind <= KIND.i64) return readInteger()
    if (kind === KIND.double) return take(8)
    if (kind === KIND.binary) return take(Number(readVarint()))
    if (kind === KIND.struct) return readFields()
    if (kind !== KIND.list) throw new Error(`a Parquet footer holds a value of the unknown kind ${kind}`)
    const head = bytes.readUInt8(at++)
    const length = head >> 4 === 15 ? Number(readVarint()) : head >> 4
    return { kind: head & 15, items: Array.from({ length }, () => readValue(head & 15)) }
  }

  function readFields(): Struct {
    const fields: Struct = new Map()
    let id = 0
    for (let head = bytes.readUInt8(at++); head !== 0; head = bytes.readUInt8(at++)) {
      id = head >> 4 === 0 ? Number(readInteger()) : id + (head >> 4)
      const kind = head & 15
      // A boolean field's value is its kind.
      fields.set(id, { kind, value: kind <= KIND.false ? take(0) : readValue(kind) })
    }
    return fields
  }

  return readFields()
}

export function writeStruct(struct: Struct): Buffer {
  const parts: Uint8Array[] = []
  let last = 0
  for (const [id, { kind, value }] of [...struct].sort(([a], [b]) => a - b)) {
    if (id > last && id - last < 16) parts.push(Buffer.of(((id - last) << 4) | kind))
    else parts.push(Buffer.of(kind), writeValue(KIND.i32, BigInt(id)))
    parts.push(writeValue(kind, value))
    last = id
  }
  return Buffer.concat([...parts, Buffer.of(0)])
}

function writeValue(kind: number, value: Value): Buffer {
  if (typeof value === 'bigint') return writeVarint((value << 1n) ^ (value >> 63n))
  if (value instanceof Map) return writeStruct(value)
  if (Buffer.isBuffer(value))
    return kind === KIND.binary ? Buffer.concat([writeVarint(BigInt(value.length)), value]) : value
  const { length } = value.items
  const head = Buffer.of((Math.min(length, 15) << 4) | value.kind)
  const size = length < 15 ? [] : [writeVarint(BigInt(length))]
  return Buffer.concat([head, ...size, ...value.items.map((item) => writeValue(value.kind, item))])
}

function writeVarint(value: bigint): Buffer {
  const bytes: number[] = []
  let rest = value
  for (; rest >= 0x80n; rest >>= 7n) bytes.push(Number(rest & 0x7fn) | 0x80)
  return Buffer.of(...bytes, Number(rest))
}
