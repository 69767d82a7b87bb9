import type { Policy } from '../../../policy/types.ts'

/** `passes` is null when something that it needs is unset or was not measured. That is no pass. */
export interface Requirement {
  check: string
  passes: boolean | null
  detail: string
}

export interface Assessment {
  result: 'pass' | 'fail' | 'incomplete'
  checks: Requirement[]
}

export function combineChecks(checks: Requirement[]): Assessment {
  const results = checks.map(({ passes }) => passes)
  return { result: results.includes(false) ? 'fail' : results.includes(null) ? 'incomplete' : 'pass', checks }
}

/** So that 0.10 - 0.05 is within 0.05. */
const ROUNDING = 1e-9

export const formatFigure = (value: number | null): string => (value === null ? '-' : value.toFixed(3))

/** Whether a figure is no worse than the reference's by more than the policy's margin. */
export function checkMargin(
  { calibration }: Policy,
  margin: string,
  check: string,
  [own, reference]: (number | null)[],
  better: 'lower' | 'higher' = 'lower',
): Requirement {
  const allowed = calibration[margin] as number | undefined
  if (typeof own !== 'number' || typeof reference !== 'number')
    return { check, passes: null, detail: 'no rows to measure it on' }
  const figures = `${formatFigure(own)} against ${formatFigure(reference)}`
  if (allowed === undefined)
    return { check, passes: null, detail: `${figures}; the policy sets no calibration.${margin}` }
  const behind = better === 'lower' ? own - reference : reference - own
  return { check, passes: behind <= allowed + ROUNDING, detail: `${figures}; ${margin} is ${allowed}` }
}
