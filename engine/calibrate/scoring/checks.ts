import type { Policy } from '../../../policy/types.ts'

/** One thing that a backend must do. `passes` is null when a margin is unset or nothing was measured, which is no pass. */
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
  if (checks.some(({ passes }) => passes === false)) return { result: 'fail', checks }
  if (checks.some(({ passes }) => passes === null)) return { result: 'incomplete', checks }
  return { result: 'pass', checks }
}

/** Allows for floating-point error, so that 0.10 - 0.05 is within a margin of 0.05. */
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
