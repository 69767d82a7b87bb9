import { type Data, DataType, Int64, type Timestamp, Vector } from 'apache-arrow'

/** Makes a column give its timestamps, at any depth, as counts of their unit. Arrow would round them to milliseconds. */
export function exposeTimestamps(data: Data): Data {
  const type = DataType.isTimestamp(data.type) ? new Int64() : data.type
  const children = data.children.map(exposeTimestamps)
  const exposed = data.clone(type, data.offset, data.length, data.nullCount, data.buffers, children)
  if (data.dictionary && DataType.isTimestamp(data.dictionary.type))
    exposed.dictionary = new Vector(data.dictionary.data.map(exposeTimestamps))
  return exposed
}

/** Writes a timestamp as DuckDB does. Each of Arrow's units has three more digits than the one before. */
export function formatTimestamp(count: bigint, { unit, timezone }: Timestamp): string {
  const perSecond = 1000n ** BigInt(unit)
  const rest = ((count % perSecond) + perSecond) % perSecond
  const seconds = new Date(Number((count - rest) / perSecond) * 1000).toISOString().slice(0, -'.000Z'.length)
  const fraction = `.${String(rest).padStart(3 * unit, '0')}`.replace(/\.?0*$/, '')
  return `${seconds.replace('T', ' ')}${fraction}${timezone ? '+00' : ''}`
}
