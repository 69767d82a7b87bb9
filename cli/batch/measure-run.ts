import { measure, planMeasurement } from '../../engine/measure/measure.ts'
import { renderMeasurement } from '../../reports/cascade/render.ts'
import { renderPlan } from '../../reports/runs/summary.ts'
import { type Context, EXIT, type Result } from '../command.ts'
import { toLabelledInput, toReasoningSettings, toScoringOptions } from '../running/settings.ts'
import type { MeasureFlags } from './measure.ts'

export async function runMeasure(context: Context, paths: string[], flags: MeasureFlags): Promise<Result> {
  const { from, reasoningModel } = flags
  const input = toLabelledInput(paths, flags)
  const options = toScoringOptions(context, flags)
  if (flags.dryRun) {
    const plan = await planMeasurement(input, { ...options, ...toReasoningSettings(flags, context.env) })
    context.say("The calls and tokens are the judge's. The reasoning model would get the same items.")
    return { json: plan, text: renderPlan(plan) }
  }

  const reasoner = from ? { reasoningModel } : toReasoningSettings(flags, context.env)
  if (!from && !reasoner.reasoning)
    throw new Error(
      'measure compares the judge with a reasoning model; name one, such as --reasoning anthropic, or a command in BOUNCER_REASONING_CMD',
    )
  const report = await measure(input, { ...options, ...reasoner, from })
  const { rows, error, stopped_because } = report
  const text = rows > 0 ? renderMeasurement(report) : undefined
  return { json: report, text, error, status: error || stopped_because ? EXIT.failed : EXIT.passed }
}
