import { Store } from '../../datasets/store/store.ts'
import type { CascadeOptions } from '../../engine/cascade/reasoner.ts'
import { planner } from '../../engine/run/plan.ts'
import { Run } from '../../engine/run/run.ts'
import { dataHome } from '../../policy/locate.ts'
import { renderPlan, renderRun, toPlan } from '../../reports/runs/summary.ts'
import { suggestName } from '../../util/nearest.ts'
import { countNoun } from '../../util/terminal.ts'
import { print, say, warn } from '../io.ts'
import { drain } from '../running/drain.ts'
import { cascadeOf, reasonerName } from '../running/reasoning.ts'
import { backendOf, questionsOf, sourceOf } from '../running/setup.ts'
import type { JudgeFlags } from './judge.ts'
import { checkOutputs, outputsOf } from './judge-outputs.ts'
import { decideStatus, foundNoItem } from './judge-status.ts'

export async function runJudge(paths: string[], flags: JudgeFlags): Promise<void> {
  const home = dataHome()
  const { policy, set, reading } = questionsOf(flags)
  checkOutputs(paths, flags, set)
  const reasoner = reasonerName(flags, set)

  const backend = flags.queue
    ? await (await import('../../models/queue/submitter.ts')).queue(flags.queue, {
        model: flags.model,
        fresh: flags.fresh,
        warn,
      })
    : await backendOf(flags, policy, { dryRun: flags.dryRun })
  const plan = flags.dryRun ? planner(backend) : undefined
  const store = new Store(home, warn)
  let cascade: CascadeOptions | undefined
  try {
    if (reasoner !== undefined && plan) say('A dry run cannot tell what would escalate, so it counts no re-asks')
    else if (reasoner !== undefined) cascade = await cascadeOf(reasoner, flags, backend)
    const run = new Run({
      ...flags,
      policy,
      set,
      backend: plan ?? backend,
      cascade,
      store,
      command: 'judge',
      inputs: paths,
      ...reading,
      unrecorded: flags.dryRun,
      readPastLimit: flags.failOn !== undefined,
      warn,
    })
    const source = sourceOf(
      paths,
      flags,
      { set, reading },
      { avoid: [flags.manifest, flags.out], onSkip: (skip) => run.skip(skip) },
    )
    say(`Set ${set.name} on ${backend.name} (${backend.model})${backend.caveat ? `; ${backend.caveat}` : ''}`)
    const outputs = outputsOf(run, flags)
    if (!plan) run.jobFiles.markUndelivered(run.id)
    await drain(run, source, plan ? undefined : outputs.add)

    const summary = run.summary()
    warnOfAbsentFields(run)
    if (set.gate && !flags.set && summary.judged > 0 && !run.tally.fields.has('tool'))
      warn("no item is a tool call, yet the questions were the gate's; choose others with --ask, --set or --policy")
    if (summary.stopped_because && summary.stopped_because !== 'limit') say(`stopped: ${summary.stop_message}`)
    const isEmpty = foundNoItem(summary, flags)
    if (isEmpty && !summary.stopped_because) say(`error: found no item to judge in ${paths.join(', ')}`)
    if (plan) {
      const planned = toPlan(summary, plan.sample)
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
  } finally {
    store.close()
    await backend.close?.()
    await cascade?.backend.close?.()
  }
}

function warnOfAbsentFields({ tally, options: { set, labels = [] } }: Run): void {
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
