import { calibrate, planCalibration } from '../../engine/calibrate/calibrate.ts'
import { gateBackend } from '../../engine/calibrate/gate.ts'
import { stampVariants } from '../../engine/calibrate/stamp.ts'
import { renderCalibration } from '../../reports/calibration/render.ts'
import { renderAdmission, renderComparison } from '../../reports/calibration/render-arms.ts'
import { renderPlan } from '../../reports/runs/summary.ts'
import { countNoun } from '../../util/terminal.ts'
import { type Context, EXIT, type Result } from '../command.ts'
import { toLabelledInput, toScoringOptions } from '../running/settings.ts'
import type { CalibrateFlags } from './calibrate.ts'

const MOST_LISTED_AS_TEXT = 100

export async function runCalibrate(context: Context, paths: string[], flags: CalibrateFlags): Promise<Result> {
  const { from, compare, suggest, repeat, out, gate, reference, variants, injection, outDir, stamp } = flags
  if (flags.restamp && !stamp) throw new Error('--restamp needs --stamp with the names of the questions')
  if (stamp) return runStamp(context, stamp, flags)
  const input = toLabelledInput(paths, flags)
  const show = flags.show ?? (flags.json ? undefined : MOST_LISTED_AS_TEXT)
  const shared = { ...toScoringOptions(context, flags), from, show }

  if (gate) {
    const report = await gateBackend(input, { ...shared, candidate: gate, reference, variants, injection, outDir })
    return { json: report, text: renderAdmission(report), status: report.passes ? EXIT.passed : EXIT.needsLook }
  }
  if (reference || variants || injection || outDir)
    throw new Error('--reference, --variants, --injection and --out-dir need --gate')

  const options = { ...shared, compare, suggest, repeat, out }
  if (flags.dryRun) {
    const plans = await planCalibration(input, options)
    const json = { ...plans[0], arms: plans.length > 1 ? plans : undefined }
    return { json, text: plans.map(renderPlan).join('\n\n') }
  }
  const report = await calibrate(input, options)
  const { arms, comparisons = [], error } = report
  if ((arms ?? [report]).some(({ accuracy }) => accuracy === null)) return { json: report, error }
  const result = { json: report, error, status: error || report.stopped_because ? EXIT.failed : EXIT.passed }
  // With --json the report has long lists, and drawing tables that nobody sees would take longer than the scoring.
  if (flags.json) return result
  return { ...result, text: arms ? renderComparison(arms, comparisons, report.set) : renderCalibration(report) }
}

async function runStamp(context: Context, questions: string[], flags: CalibrateFlags): Promise<Result> {
  const { variants, restamp } = flags
  const report = await stampVariants(questions, { ...toScoringOptions(context, flags), variants, restamp })
  const stale = report.stale.map(
    ({ place, question }) => `${place} is stale; if it still fits the question, run --stamp ${question} --restamp`,
  )
  const text = [`Stamped ${countNoun(report.stamped, 'variant')}.`, ...stale].join('\n')
  return { json: report, text, status: stale.length > 0 ? EXIT.needsLook : EXIT.passed }
}
