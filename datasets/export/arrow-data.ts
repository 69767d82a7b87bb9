import { type Data, DataType, type Dictionary, makeData, util, Vector, vectorFromArray } from 'apache-arrow'

/** Slices a column. Arrow's own slice is written wrongly when it holds a view type, as Polars' strings are, or the null type. */
export function sliceData(data: Data, start: number, length: number): Data {
  if (start === 0 && length === data.length) return data
  const { type } = data
  if (DataType.isNull(type)) return makeData({ type, length })
  const slice = data.slice(start, length)
  if (DataType.isUtf8View(type) || DataType.isBinaryView(type))
    return vectorFromArray([...new Vector([slice])], type).data[0] as Data
  if (DataType.isStruct(type) || DataType.isFixedSizeList(type)) {
    const children = data.children.map((child) => sliceData(child, start * data.stride, length * data.stride))
    return slice.clone(type, slice.offset, length, slice.nullCount, slice.buffers, children)
  }
  if (!DataType.isList(type) && !DataType.isLargeList(type) && !DataType.isMap(type)) return slice
  const first = Number(slice.valueOffsets[0])
  const child = sliceData(data.children[0] as Data, first, Number(slice.valueOffsets[length]) - first)
  const [, ...otherBuffers] = slice.buffers as unknown as unknown[]
  const buffers = [util.rebaseValueOffsets(-first, length + 1, slice.valueOffsets), ...otherBuffers]
  return slice.clone(type, slice.offset, length, slice.nullCount, buffers as never, [child])
}

/**
 * Gives all the batches of a dictionary-encoded column one dictionary, which only grows. An Arrow file allows no second
 * one, while each row group and each file of the input has its own. A column of any other type passes unchanged.
 */
export class DictionaryMerger {
  private readonly indexes = new Map<string, number>()
  private dictionary: Vector | undefined
  private last: { source: Vector; indexes: number[] } | undefined

  constructor(private readonly type: DataType) {}

  merge(data: Data): Data {
    const { type } = this
    const source = data.dictionary
    if (!DataType.isDictionary(type) || !source) return data
    if (this.last?.source !== source) this.last = { source, indexes: this.addValues(source, type) }
    const { indexes } = this.last
    const toIndex = data.values instanceof BigInt64Array || data.values instanceof BigUint64Array ? BigInt : Number
    const buffers = data.buffers
    buffers[1] = (data.values as Int32Array).map((index) => toIndex(indexes[Number(index)] ?? 0) as number)
    const merged = data.clone(type, data.offset, data.length, data.nullCount, buffers)
    merged.dictionary = this.dictionary
    return merged
  }

  /** Gives the index in the shared dictionary of each value of `source`. */
  private addValues(source: Vector, type: Dictionary): number[] {
    const added: unknown[] = []
    const known = this.dictionary?.length ?? 0
    const indexes = [...source].map((value) => {
      const key = `${typeof value} ${value}`
      if (!this.indexes.has(key) || !this.dictionary) this.indexes.set(key, known + added.push(value) - 1)
      return this.indexes.get(key) as number
    })
    if (known + added.length > 2 ** (type.indices.bitWidth - Number(type.indices.isSigned)))
      throw new Error(`the inputs together have more categories than their column's type, ${type}, can hold`)
    if (!this.dictionary) this.dictionary = source
    else if (added.length > 0) this.dictionary = this.dictionary.concat(vectorFromArray(added, type.dictionary))
    return indexes
  }
}
