const TIME = /^(\d{4}-\d\d-\d\d)?[ T]?(?:(\d\d:\d\d(?::\d\d)?)(?:\.(\d{1,9}))?(?:Z|([+-]\d\d):?(\d\d)?)?)?$/

/** The type of text that is a date, a time or both in ISO 8601. */
export function findTimeType(text: string): 'DATE' | 'TIME' | 'TIMESTAMP' | undefined {
  const [, date, time] = TIME.exec(text) ?? []
  if (date) return time ? 'TIMESTAMP' : 'DATE'
  return time && time < '24' ? 'TIME' : undefined
}

/** Gives the nanoseconds since 1970 in UTC, or since midnight for a time alone. Text such as `infinity` gives undefined. */
export function parseNanoseconds(text: string): bigint | undefined {
  const match = text === '' ? null : TIME.exec(text)
  if (!match) return undefined
  const [, date = '1970-01-01', time = '00:00', fraction = '', hours = '+00', minutes = '00'] = match
  const milliseconds = Date.parse(`${date}T${time}${hours}:${minutes}`)
  return Number.isNaN(milliseconds) ? undefined : BigInt(milliseconds) * 1_000_000n + BigInt(fraction.padEnd(9, '0'))
}
