export function formatCount(value: number): string {
  // The first use of a locale takes 15 ms, and a small count needs none.
  return Number.isInteger(value) && value < 1000 && value >= 0 ? String(value) : value.toLocaleString('en-US')
}

export function countNoun(value: number, noun: string): string {
  return `${formatCount(value)} ${noun}${value === 1 ? '' : 's'}`
}

/** Shows cents, and two digits of a smaller amount, so that only what is free reads as $0. Null is an unknown amount. */
export function formatDollars(dollars: number | null): string {
  if (dollars === null) return 'unknown'
  if (dollars === 0) return '$0'
  const digits =
    dollars < 0.1 ? { maximumSignificantDigits: 2 } : { minimumFractionDigits: 2, maximumFractionDigits: 2 }
  return `$${dollars.toLocaleString('en-US', digits)}`
}

export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000)
  if (seconds < 60) return `${(ms / 1000).toFixed(1)} s`
  const minutes = Math.floor(seconds / 60)
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

/** Labelled lines, with the values lined up. Lines without a value are left out. */
export function formatFields(lines: [label: string, value: string | false | undefined][]): string {
  const shown = lines.filter(([, value]) => value)
  const width = Math.max(...shown.map(([label]) => label.length))
  return shown.map(([label, value]) => `${label.padEnd(width)}  ${value}`).join('\n')
}

/** Lines for `formatFields` that share one label. */
export function labelList(label: string, values: string[]): [string, string][] {
  return values.map((value, index) => [index === 0 ? label : '', value])
}

/** Formats an ISO time in the local zone, to the minute. The Swedish locale is used because it writes ISO dates. */
export function formatLocalTime(iso: string): string {
  return new Date(iso).toLocaleString('sv-SE').slice(0, 16)
}

export function toOneLine(text: string, widest: number): string {
  const line = text.replace(/\s+/g, ' ')
  return line.length > widest ? `${line.slice(0, widest - 1).toWellFormed()}…` : line
}

/** Formats a share as a percentage, adding digits rather than rounding it to 0% or 100%. */
export function formatPercent(share: number | null, digits = 0): string {
  if (share === null) return '-'
  const shown = (share * 100).toFixed(digits)
  return share % 1 !== 0 && Number(shown) % 100 === 0 && digits < 4 ? formatPercent(share, digits + 1) : `${shown}%`
}
