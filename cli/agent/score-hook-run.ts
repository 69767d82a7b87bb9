import { type Corpus, readCorpus, toCaseEntry } from '../../checks/hook-scores/corpus.ts'
import { hookStage } from '../../checks/hook-scores/hook-stage.ts'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { shippedPath } from '../../policy/locate.ts'
import { redactor } from '../../policy/redaction.ts'
import { checkScoreLimits, renderScore, scoreHook } from '../../reports/agent/hook-score.ts'
import { formatPairs, sortCounts } from '../../reports/counts.ts'
import { Processes } from '../../util/process.ts'
import { countNoun, formatCount } from '../../util/terminal.ts'
import { withJudging } from '../checks/inspection.ts'
import { type Context, EXIT, type Result } from '../command.ts'
import type { ScoreHookFlags } from './score-hook.ts'

/** How much of a corpus was captured from real traffic. */
interface Provenance {
  real_captures: number
  warnings: string[]
}

export async function runScoreHook(context: Context, paths: string[], flags: ScoreHookFlags): Promise<Result> {
  const { warn } = context
  const corpus = await readCorpus(paths, { event: flags.event, warn })
  const real_captures = corpus.cases.filter(({ real }) => real).length
  const warnings = real_captures > 0 ? [] : ['no event is a real capture, so the hook may do otherwise on real traffic']
  for (const warning of warnings) warn(warning)
  if (flags.validate) return describeCorpus(corpus, { real_captures, warnings })

  const hook = flags.hook as string
  return withJudging(context, 'score-hook', flags, async (judging) => {
    const { calibration, sets } = judging.policy
    const { redact = [], storeState = true } = sets.gate ?? {}
    const set = { ...chooseSet(loadPolicy({ path: shippedPath('default') }), 'hook'), redact, storeState }
    const redactText = redactor(redact)
    const processes = new Processes(redactText)
    const { rows, stopped } = await judging
      .judge(set, corpus.cases.map(toCaseEntry), {
        judge: { name: 'hook', model: redactText(hook) },
        inputs: paths,
        answerWith: hookStage({ ...flags, hook }, processes, judging.stop),
      })
      .finally(() => processes.close())
    const failure = stopped ?? rows.find(({ error }) => error)?.error?.message
    if (failure) throw new Error(failure)

    const score = scoreHook(rows)
    if (score.fpr === 1 && score.recall !== 0)
      warn('the hook stopped every event; a program that cannot find its script may exit 2, so try the command by hand')
    if (flags.gate || flags.maxFpr !== undefined || flags.minRecall !== undefined)
      score.gate = checkScoreLimits(
        score,
        flags.maxFpr ?? (calibration.max_fpr as number),
        flags.minRecall ?? (calibration.min_recall as number),
      )
    return {
      json: { run_id: judging.runIds[0], ...score, real_captures, warnings },
      text: renderScore(score, flags.show),
      status: score.gate?.passes === false ? EXIT.needsLook : EXIT.passed,
    }
  })
}

function describeCorpus({ cases, events }: Corpus, { real_captures, warnings }: Provenance): Result {
  const violations = cases.filter(({ violation }) => violation).length
  const benign = cases.length - violations
  const by_event = sortCounts(events)
  const counts = `${formatCount(violations)} violation, ${formatCount(benign)} benign, ${formatCount(real_captures)} captured`
  return {
    json: { valid: true, events: cases.length, violations, benign, real_captures, by_event, warnings },
    text: `${countNoun(cases.length, 'valid event')}: ${counts}. In the corpus: ${formatPairs(by_event)}`,
  }
}
