import { statSync } from 'node:fs'
import { loadQuestions } from '../../engine/questions.ts'
import { streamInOrder } from '../../engine/run/in-order.ts'
import { openRun } from '../../engine/run/open-run.ts'
import { describeJudge, withSession } from '../../engine/session.ts'
import { needsLabels } from '../../policy/asked.ts'
import { describeGuarantee } from '../../reports/cascade/summary.ts'
import { hasStoppedEarly } from '../../reports/runs/delivery.ts'
import { keepPrintable, MatchPrinter, QUESTION_NAME } from '../../reports/runs/matches.ts'
import { type Context, EXIT, type Result } from '../command.ts'
import { createConfirmer } from '../running/confirm.ts'
import { toJudgeSettings, toQuestionSettings, toReasoningSettings, toSourceOptions } from '../running/settings.ts'
import { hideProgress, writeToStdout } from '../running/standard-output.ts'
import type { GrepFlags } from './grep.ts'
import { decideStatus } from './judge-status.ts'

export function runGrep(context: Context, question: string, paths: string[], flags: GrepFlags): Promise<Result> {
  if (question.trim() === '') throw new Error('grep needs a question')
  if (needsLabels(question))
    throw new Error(`"${question}" has no yes or no answer; reword it, or use "bouncer judge" with --ask and --choose`)
  return withSession(hideProgress(context), async (session) => {
    const asking = loadQuestions({ ...toQuestionSettings(flags), ask: { name: QUESTION_NAME, question } }, context)
    const hasPipe = paths.some(isPipe)
    if (hasPipe && flags.target) context.say('With --target, matches are printed once the input has ended')
    const reading = { ...toSourceOptions(flags), keepsRaw: true, readsLines: true }
    const run = await openRun(session, {
      ...toJudgeSettings(flags),
      ...toReasoningSettings(flags, context.env),
      // An estimate reads ahead, which would hold back a pipe's first matches.
      confirm: hasPipe ? undefined : createConfirmer(context, flags),
      command: 'grep',
      asking,
      inputs: paths,
      source: (onSkip) => session.openFiles(paths, asking, { ...reading, onSkip }),
    })
    if (run.caveat && context.stderr.isTTY) context.say(describeJudge(run.options.judge))
    const withFilename = flags.withFilename || (flags.lineNumber && paths.length > 1)
    const printer = new MatchPrinter(asking.set, { ...flags, withFilename }, context.warn)
    await writeToStdout(context, printer.print(streamInOrder(run, keepPrintable)))

    const summary = run.summary()
    if (summary.guarantee) context.say(describeGuarantee(summary.guarantee))
    if (hasStoppedEarly(summary)) return { error: `stopped: ${summary.stop_message}` }
    // With `failOn`, a file that could not be read is an error too, since it could have held a match.
    const { status, because } = decideStatus(summary, { maxFailed: flags.maxFailed, failOn: 'deny' })
    if (status === EXIT.failed) return { status, error: because }
    return { status: printer.selected > 0 ? EXIT.passed : EXIT.needsLook }
  })
}

function isPipe(path: string): boolean {
  return path === '-' || statSync(path, { throwIfNoEntry: false })?.isFIFO() === true
}
