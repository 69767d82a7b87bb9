// Parsers of flags' values. Each is named for the kind of value, as it reads in a flag's declaration.
import { type Argument, InvalidArgumentError, type Option } from 'commander'
import type { Price } from '../../policy/types.ts'
import { describeChoices } from '../../util/nearest.ts'

export function positiveInteger(written: string): number {
  const value = Number(written.replaceAll('_', ''))
  if (!Number.isSafeInteger(value) || value < 1) throw new InvalidArgumentError('It must be a whole number, 1 or more.')
  return value
}

export function positiveNumber(written: string): number {
  if (!(Number(written) > 0)) throw new InvalidArgumentError('It must be a number above 0.')
  return Number(written)
}

export function dollars(written: string): number {
  const amount = /^\$?(\d*\.?\d+)$/.exec(written)?.[1]
  if (!(Number(amount) > 0))
    throw new InvalidArgumentError('It must be an amount of dollars above 0, such as 5 or 0.50.')
  return Number(amount)
}

export function share(written: string): number {
  const value = written.endsWith('%') ? Number(written.slice(0, -1)) / 100 : Number(written)
  if (!(value >= 0 && value <= 1))
    throw new InvalidArgumentError('It must be a share between 0 and 1, such as 0.95 or 2%.')
  return value
}

/** A longer wait would overflow a timer. */
export const milliseconds = (written: string): number => Math.min(positiveInteger(written), 2 ** 31 - 1)

export function wholeNumber(written: string): number {
  if (!/^\d{1,15}$/.test(written)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(written)
}

/** Limits a flag or argument to these values. Commander's own check names no nearest match. */
export function oneOf<Taker extends Option | Argument>(choices: readonly string[], taker: Taker): Taker {
  taker.choices(choices)
  taker.argParser((written: string) => {
    if (!choices.includes(written)) throw new InvalidArgumentError(`It ${describeChoices(written, choices)}`)
    return written
  })
  return taker
}

export function jobName(written: string): string {
  if (written.trim() === '') throw new InvalidArgumentError('It must not be empty.')
  return written.trim()
}

/** For a flag that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value]
}

export function commaList(value: string, earlier: string[] = []): string[] {
  const names = value
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean)
  if (names.length === 0) throw new InvalidArgumentError('It must name something.')
  return [...earlier, ...names]
}

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }

/** `90m`, `12h`, `7d` or `2w` ago, or an ISO date or time, which without a zone is local. */
export function pastTime(written: string): Date {
  const [, amount, unit = ''] = /^(\d{1,5}(?:\.\d+)?) ?([mhdw])$/i.exec(written.trim()) ?? []
  const iso = /^\d{4}-\d\d-\d\d(?:[T ]\d|$)/.test(written) ? written.replace(/^(.{10})$/, '$1T00:00') : ''
  const time = new Date(amount ? Date.now() - Number(amount) * (UNIT_MS[unit.toLowerCase()] as number) : iso)
  if (Number.isNaN(time.getTime())) throw new InvalidArgumentError('It must be like 90m, 12h, 7d, 2w or 2026-01-31.')
  return time
}

export function price(written: string, earlier: Record<string, Price> = {}): Record<string, Price> {
  const [, arm = '*', input, output] = /^(?:(.+)=)?(\d*\.?\d+)(?:\/(\d*\.?\d+))?$/.exec(written) ?? []
  if (input === undefined) throw new InvalidArgumentError('It must be like 0.04, jev=0.04 or big=3/15.')
  return { ...earlier, [arm]: { input: Number(input), output: Number(output ?? 0) } }
}

/** `.pdf=<command>`, or `.doc,.docx=<command>`. */
export function converter(written: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, extensions, command = ''] = /^([\w*., ]*\w) *=\s*(\S.*)$/s.exec(written) ?? []
  if (!extensions) throw new InvalidArgumentError("It must be like '.pdf=pdftotext {} -'.")
  const named = commaList(extensions).map((each) => [each.toLowerCase().replace(/^\*?\.?/, '.'), command])
  return { ...earlier, ...Object.fromEntries(named) }
}
