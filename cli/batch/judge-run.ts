import { checkBom, chooseOutputFormat, type OutputFormat } from '../../datasets/export/formats.ts'
import { KeptFiles } from '../../datasets/export/kept-files.ts'
import { checkWritable } from '../../datasets/export/output-files.ts'
import type { SourceOptions } from '../../datasets/sources/index.ts'
import { loadQuestions } from '../../engine/questions.ts'
import { openRun } from '../../engine/run/open-run.ts'
import type { Run } from '../../engine/run/run.ts'
import { describeJudge, withSession } from '../../engine/session.ts'
import { LEARNER_ALONE } from '../../models/backend.ts'
import { PERSON } from '../../models/reasoners/person.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { describeAbsentFields } from '../../reports/runs/absent-fields.ts'
import { Delivery, foundNoItem, hasStoppedEarly } from '../../reports/runs/delivery.ts'
import { type RunReport, renderPlan, renderRun } from '../../reports/runs/summary.ts'
import { suggestName } from '../../util/nearest.ts'
import { countNoun } from '../../util/terminal.ts'
import type { Chunks } from '../../util/whole-file.ts'
import { type Context, EXIT, type Result } from '../command.ts'
import { createConfirmer } from '../running/confirm.ts'
import { toJudgeSettings, toQuestionSettings, toReasoningSettings, toSourceOptions } from '../running/settings.ts'
import { hideProgress, writeToStdout } from '../running/standard-output.ts'
import type { JudgeFlags } from './judge.ts'
import { decideStatus } from './judge-status.ts'
import type { SittingRun } from './sitting.ts'

export async function runJudge(context: Context, paths: string[], flags: JudgeFlags): Promise<Result> {
  const shown = flags.out === '-' && context.stdout.isTTY ? hideProgress(context) : context
  if (toReasoningSettings(flags, context.env).reasoning === PERSON.name) {
    const { withSitting } = await import('./sitting.ts')
    return withSitting(shown, paths, flags, (sitting) => judgeOnce(sitting.context, paths, sitting.flags, sitting))
  }
  if (flags.page || flags.port !== undefined) throw new Error('--page and --port need --reasoning me')
  return judgeOnce(shown, paths, flags)
}

function judgeOnce(context: Context, paths: string[], flags: JudgeFlags, sitting?: SittingRun): Promise<Result> {
  const keptFiles = flags.keepColumns ? new KeptFiles() : undefined
  const print = flags.out === '-' ? (chunks: Chunks): Promise<void> => writeToStdout(context, chunks) : undefined
  return withSession(context, async (session) => {
    const asking = loadQuestions(toQuestionSettings(flags), context)
    checkOutputs(context, paths, flags, asking.set)
    const avoid = [flags.manifest, flags.out].filter((path) => path !== undefined)
    const run = await openRun(session, {
      ...toJudgeSettings(flags),
      ...toReasoningSettings(flags, context.env),
      ...sitting?.settings,
      confirm: createConfirmer(context, flags),
      queue: flags.queue,
      job: flags.job,
      new: flags.new,
      readPastLimit: flags.failOn !== undefined,
      command: 'judge',
      asking,
      inputs: paths,
      sheet: flags.sheet,
      source: (onSkip) =>
        session.openFiles(paths, asking, {
          ...toSourceOptions(flags),
          ...chooseKeeping(flags, keptFiles),
          avoid,
          onSkip,
        }),
    })
    if (sitting?.isFirst !== false) context.say(describeJudge({ ...run.options.judge, caveat: run.caveat }, asking.set))
    const delivery = flags.dryRun
      ? undefined
      : new Delivery(run, { ...flags, format: chooseFormat(flags), print, keptFiles })
    const summary = await (delivery ?? run).drain()
    if (sitting?.willRunAgain()) return {}
    warnOfMismatchedInput(context, run, flags)
    if (hasStoppedEarly(summary)) context.say(`stopped: ${summary.stop_message}`)
    const isEmpty = foundNoItem(summary, flags.changed)
    const noItem = isEmpty && !summary.stopped_because ? `found no item to judge in ${paths.join(', ')}` : undefined
    if (!delivery) {
      const plan = run.plan()
      return { json: plan, text: renderPlan(plan), error: noItem, status: isEmpty ? EXIT.failed : EXIT.passed }
    }

    const report = { ...(await delivery.write()), sitting: sitting?.count() }
    warnOfDoubtfulRows(context, report)
    const { status, because } = decideStatus(summary, flags)
    const text = renderRun(report, asking.set)
    if (print) context.say(text)
    return {
      json: report,
      text: print ? undefined : text,
      error: report.error ?? noItem ?? because,
      status: report.error || isEmpty ? EXIT.failed : status,
    }
  }).finally(() => keptFiles?.close())
}

/** What `--keep-columns` needs of the readers. Only a file that has types takes its columns from the input's files. */
function chooseKeeping(flags: JudgeFlags, files: KeptFiles | undefined): SourceOptions {
  if (!files) return {}
  const hasTypes = ['parquet', 'arrow'].includes(chooseFormat(flags) as string)
  return { keepsBlankRows: true, beforeReading: hasTypes ? (input, format) => files.keep(input, format) : undefined }
}

function chooseFormat({ out, outFormat }: JudgeFlags): OutputFormat | undefined {
  if (!out) return undefined
  return outFormat ?? (out === '-' ? 'jsonl' : chooseOutputFormat(out))
}

/** Refuses, before anything is paid for, what could not be delivered afterwards. */
function checkOutputs({ home, stdout }: Context, paths: string[], flags: JudgeFlags, set: QuestionSet): void {
  const { out, manifest, by } = flags
  const format = chooseFormat(flags)
  if (flags.outFormat && !out) throw new Error('--out-format needs --out, such as --out - for standard output')
  if (out === '-' && flags.json) throw new Error('--json and --out - both need standard output; leave one out')
  if (out === '-' && stdout.isTTY && ['arrow', 'parquet', 'xlsx'].includes(format as string))
    throw new Error(`${format} is not text; send it to a pipe or a file`)
  if (flags.bom) checkBom(format)
  if (flags.keepColumns && !out) throw new Error('--keep-columns needs --out, such as --out answered.xlsx')
  const questions = Object.keys({ ...set.questions, ...set.probes })
  if (by && !questions.includes(by)) throw new Error(`--by: no question "${by}"${suggestName(by, questions)}`)
  checkWritable(home, [out === '-' ? undefined : out, manifest], { paths, options: toSourceOptions(flags) })
}

function warnOfMismatchedInput({ warn }: Context, run: Run, flags: JudgeFlags): void {
  for (const warning of describeAbsentFields(run)) warn(warning)
  const { items, failed } = run.summary()
  if (run.options.asking.set.gate && !flags.set && items > failed && !run.tally.fields.has('tool'))
    warn(
      "no question was given, so the gate's questions about tool calls were asked, but no item is a tool call; give your own with --ask, --set or --policy",
    )
}

function warnOfDoubtfulRows({ warn }: Context, { repeated_ids, reasoning, learning, backend }: RunReport): void {
  const example = repeated_ids?.examples[0]
  if (example)
    warn(
      `${countNoun(repeated_ids.count, 'repeated id')}, such as "${example.item}" at ${example.places.join(' and ')}`,
    )
  const tier = learning?.answered ? 'learner' : 'judge'
  const whose = reasoning?.backend === PERSON.name ? 'your' : "the reasoning model's"
  // With no judge, an item has no verdict to keep until the learner is certified.
  if (reasoning?.failed && (learning?.answered || backend !== LEARNER_ALONE.name))
    warn(`${countNoun(reasoning.failed, 'item')} kept the ${tier}'s verdict, because ${whose} answer is missing`)
}
