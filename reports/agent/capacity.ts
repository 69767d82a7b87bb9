import { formatCount, formatFields } from '../../util/terminal.ts'

export interface Workload {
  baseline_ms: number
  candidate_ms: number
  /** Tool calls a day. */
  calls: number
  /** Minutes of work a day, not counting the time spent in the gate. */
  minutes: number
  tokens_per_second?: number
  days_a_month: number
}

export interface Capacity extends Workload {
  saved_seconds: number
  saved_minutes: number
  old_minutes: number
  new_minutes: number
  reduction: number
  throughput_gain: number
  extra_tokens_a_day?: number
  extra_tokens_a_month?: number
}

export function estimateCapacity(workload: Workload): Capacity {
  const { baseline_ms, candidate_ms, calls, minutes, tokens_per_second: rate, days_a_month } = workload
  const minutesPerDay = (ms: number): number => minutes + (ms * calls) / 60_000
  const before = minutesPerDay(baseline_ms)
  const after = minutesPerDay(candidate_ms)
  const saved = ((baseline_ms - candidate_ms) * calls) / 1000
  return {
    ...workload,
    saved_seconds: saved,
    saved_minutes: saved / 60,
    old_minutes: before,
    new_minutes: after,
    reduction: 1 - after / before,
    throughput_gain: before / after - 1,
    extra_tokens_a_day: rate && saved * rate,
    extra_tokens_a_month: rate && saved * rate * days_a_month,
  }
}

export interface TimedCall {
  ts: string
  ms?: number
}

/** Gives the judge's mean time for a call, and the mean number of calls on the days when it was used. */
export function summarizeUsage(lines: TimedCall[]): { ms: number; calls: number; n: number } | undefined {
  const timed = lines.filter(({ ms }) => ms !== undefined)
  const days = new Set(timed.map(({ ts }) => new Date(ts).toDateString())).size
  const total = timed.reduce((sum, { ms = 0 }) => sum + ms, 0)
  return days > 0 ? { ms: total / timed.length, calls: timed.length / days, n: timed.length } : undefined
}

/** `origins` says where each figure that the user did not give came from. */
export function renderCapacity(result: Capacity, origins: Partial<Record<keyof Workload, string>>): string {
  const tenths = (value: number): string => formatCount(Math.round(value * 10) / 10)
  const given = (key: keyof Workload, unit: string): string =>
    `${tenths(result[key] as number)} ${unit}${origins[key] ? ` (${origins[key]})` : ''}`
  const { saved_minutes: saved, extra_tokens_a_day: daily, extra_tokens_a_month: monthly = 0 } = result
  const percent = (share: number): string => `${Math.abs(share * 100).toFixed(1)}%`
  return formatFields([
    ['Baseline', given('baseline_ms', 'ms a call')],
    ['Candidate', given('candidate_ms', 'ms a call')],
    ['Calls', given('calls', 'a day')],
    ['Other work', given('minutes', 'minutes a day')],
    [
      saved < 0 ? 'Lost' : 'Saved',
      `${Math.abs(saved).toFixed(1)} minutes a day, ${percent(result.reduction)} of ${tenths(result.old_minutes)}`,
    ],
    ['Throughput', `${percent(result.throughput_gain)} ${saved < 0 ? 'less' : 'more'}`],
    [
      'Extra tokens',
      daily !== undefined && `${formatCount(Math.round(daily))} a day, ${formatCount(Math.round(monthly))} a month`,
    ],
  ])
}
