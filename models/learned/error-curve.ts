/** The chance that a prediction is wrong is `1 / (1 + exp(slope × margin − intercept))`. */
export interface ErrorCurve {
  intercept: number
  slope: number
}

/** A prediction that was made before its answer was known. */
export interface CheckedPrediction {
  /** The best class's score less the runner-up's. */
  margin: number
  wasWrong: boolean
  weight: number
}

/** What a model's own probabilities say, between its two best classes. */
export const FACE_VALUE: ErrorCurve = { intercept: 0, slope: 1 }
/** How firmly the fit is held to `FACE_VALUE`, so that a few predictions cannot carry it far. */
const PRIOR_WEIGHT = 2
/** A wider margin must always mean a surer answer, since the margins rank the items. */
const LEAST_SLOPE = 0.05
const NEWTON_STEPS = 25

export const estimateError = ({ intercept, slope }: ErrorCurve, margin: number): number =>
  1 / (1 + Math.exp(slope * margin - intercept))

/** Logistic regression of being wrong on the margin. Choosing the items by their margins does not bias it. */
export function fitErrorCurve(checked: CheckedPrediction[]): ErrorCurve {
  const curve = { ...FACE_VALUE }
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let byIntercept = PRIOR_WEIGHT * (curve.intercept - FACE_VALUE.intercept)
    let bySlope = PRIOR_WEIGHT * (curve.slope - FACE_VALUE.slope)
    const hessian = { intercept: PRIOR_WEIGHT, mixed: 0, slope: PRIOR_WEIGHT }
    for (const { margin, wasWrong, weight } of checked) {
      const error = estimateError(curve, margin)
      const residual = weight * (error - Number(wasWrong))
      const variance = weight * error * (1 - error)
      byIntercept += residual
      bySlope -= residual * margin
      hessian.intercept += variance
      hessian.mixed -= variance * margin
      hessian.slope += variance * margin * margin
    }
    const determinant = hessian.intercept * hessian.slope - hessian.mixed ** 2
    const slopeStep = (hessian.intercept * bySlope - hessian.mixed * byIntercept) / determinant
    const slope = Math.max(curve.slope - limitStep(slopeStep, curve.slope / 2), LEAST_SLOPE)
    curve.intercept -= limitStep((byIntercept + hessian.mixed * (slope - curve.slope)) / hessian.intercept, 1)
    curve.slope = slope
  }
  return curve
}

const limitStep = (step: number, largest: number): number => Math.max(-largest, Math.min(step, largest))
