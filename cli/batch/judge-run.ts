import { loadQuestions } from '../../engine/questions.ts'
import { openRun } from '../../engine/run/open-run.ts'
import type { Run } from '../../engine/run/run.ts'
import { withSession } from '../../engine/session.ts'
import { renderPlan, renderRun } from '../../reports/runs/summary.ts'
import { suggestName } from '../../util/nearest.ts'
import { countNoun } from '../../util/terminal.ts'
import { print, say, warn } from '../io.ts'
import { describeJudge, HOST } from '../running/host.ts'
import { toJudgeSettings, toQuestionSettings, toReasoningSettings, toSourceOptions } from '../running/settings.ts'
import type { JudgeFlags } from './judge.ts'
import { checkOutputs, outputsOf } from './judge-outputs.ts'
import { decideStatus, foundNoItem } from './judge-status.ts'

export function runJudge(paths: string[], flags: JudgeFlags): Promise<void> {
  return withSession(HOST, async (session) => {
    const asking = loadQuestions(toQuestionSettings(flags), HOST)
    const { set } = asking
    checkOutputs(paths, flags, set)
    const avoid = [flags.manifest, flags.out].filter((path) => path !== undefined)
    const run = await openRun(session, {
      ...toJudgeSettings(flags),
      ...toReasoningSettings(flags),
      queue: flags.queue,
      job: flags.job,
      new: flags.new,
      readPastLimit: flags.failOn !== undefined,
      command: 'judge',
      asking,
      inputs: paths,
      source: (onSkip) => session.openFiles(paths, asking, { ...toSourceOptions(flags), avoid, onSkip }),
    })
    say(`Set ${set.name} on ${describeJudge(run.options.judge)}`)
    const outputs = flags.dryRun ? undefined : outputsOf(run, flags)
    const summary = await run.drain(outputs?.add)
    warnOfAbsentFields(run)
    if (set.gate && !flags.set && summary.items > summary.failed && !run.tally.fields.has('tool'))
      warn("no item is a tool call, yet the questions were the gate's; choose others with --ask, --set or --policy")
    if (summary.stopped_because && summary.stopped_because !== 'limit') say(`stopped: ${summary.stop_message}`)
    const isEmpty = foundNoItem(summary, flags)
    if (isEmpty && !summary.stopped_because) say(`error: found no item to judge in ${paths.join(', ')}`)
    if (!outputs) {
      const planned = run.plan()
      print(flags.json ? JSON.stringify(planned) : renderPlan(planned))
      if (isEmpty) process.exitCode = 1
      return
    }
    const report = await outputs.write()
    print(flags.json ? JSON.stringify(report) : renderRun(report))
    const failed = summary.reasoning?.failed ?? 0
    if (failed > 0)
      warn(`${countNoun(failed, 'item')} kept the judge's verdict, for want of the reasoning model's answer`)
    const { status, because } = decideStatus(summary, flags)
    if (because) say(`error: ${because}`)
    process.exitCode = report.error || isEmpty ? 1 : status
  })
}

function warnOfAbsentFields({ tally, options }: Run): void {
  const { set, reading } = options.asking
  const { labels = [] } = reading
  const present = [...tally.fields.keys()]
  const lower = present.map((name) => name.toLowerCase())
  const wanted = [
    set.state?.map(({ name }) => name) ?? [],
    labels.map(({ column }) => column),
    ...Object.values(set.needs),
    // A builder or the gate makes the fields that its facts read.
    set.builder || set.gate ? [] : Object.values(set.facts ?? {}).map(({ field }) => field),
  ]
  for (const name of new Set(wanted.flat())) {
    const found = [name, name.split('.')[0] as string].some((each) => lower.includes(each.toLowerCase()))
    if (!found && present.length > 0) warn(`no item has the field "${name}"${suggestName(name, present)}`)
  }
}
