import { join, resolve } from 'node:path'
import { planner } from '../datasets/plan.ts'
import { Run } from '../datasets/run.ts'
import { openSource } from '../datasets/sources/index.ts'
import { Store } from '../datasets/store/store.ts'
import { chooseSet, loadPolicy } from '../policy/load.ts'
import { dataHome, shippedPath } from '../policy/locate.ts'
import { suggest } from '../policy/nearest.ts'
import type { QuestionSet } from '../policy/types.ts'
import { renderPlan, renderRun, toPlan } from '../reports/summary.ts'
import { openBackend } from '../stages/backends/registry.ts'
import { asideFields } from '../stages/read.ts'
import { drain } from './drain.ts'
import { print, say, warn } from './io.ts'
import type { JudgeFlags } from './judge.ts'
import { checkOutputs, writeOutputs } from './judge-outputs.ts'

export async function runJudge(paths: string[], flags: JudgeFlags): Promise<void> {
  const home = dataHome()
  const policy = loadPolicy({ path: flags.policy, ask: flags.ask, home })
  for (const warning of policy.warnings) warn(warning)
  if (policy.broken.length > 0 && policy.path === shippedPath('default') && !flags.set) {
    throw new Error(
      "the repository's policy is broken; mend it, or choose other questions with --set, --ask or --policy",
    )
  }
  const set = withFields(chooseSet(policy, flags.set), flags)
  checkOutputs(paths, flags, set)
  const manifest = flags.manifest ?? join(home, 'escalations.json')

  const model = flags.model ?? (flags.backend && flags.backend !== policy.backend ? undefined : policy.model)
  const backend = await openBackend(flags.backend ?? policy.backend, {
    model,
    timeoutMs: flags.timeout,
    dryRun: flags.dryRun,
    onProgress: say,
  })
  const plan = flags.dryRun ? planner(backend) : undefined
  const store = new Store(home, warn)
  try {
    const textOnly = flags.ask !== undefined && flags.fields === undefined
    const run = new Run({
      ...flags,
      policy,
      set,
      backend: plan ?? backend,
      store,
      command: 'judge',
      inputs: paths,
      textOnly,
      unrecorded: flags.dryRun,
      warn,
    })
    const source = openSource(paths, {
      ...flags,
      format: flags.inputFormat,
      columns: [flags.id ?? [], set.state?.map(({ name }) => name) ?? []].flat(),
      avoid: [home, manifest, flags.out ?? []].flat().map((path) => resolve(path)),
      onSkip: (skip) => run.skip(skip),
      warn,
    })
    say(`Set ${set.name} on ${backend.name} (${backend.model})${backend.caveat ? `; ${backend.caveat}` : ''}`)
    await drain(run, source)

    const summary = run.summary()
    warnOfAbsentFields(run)
    if (summary.stopped_because && summary.stopped_because !== 'limit') say(`stopped: ${summary.stop_message}`)
    if (summary.items === 0 && !summary.stopped_because) say(`error: found no item to judge in ${paths.join(', ')}`)
    if (plan) {
      const planned = toPlan(summary, plan.sample)
      print(flags.json ? JSON.stringify(planned) : renderPlan(planned))
      if (summary.items === 0) process.exitCode = 1
      return
    }
    const report = await writeOutputs(run, { ...flags, manifest })
    print(flags.json ? JSON.stringify(report) : renderRun(report))
    if (report.error || summary.stopped_because || summary.items === 0 || summary.judged < summary.items)
      process.exitCode = 1
  } finally {
    store.close()
    await backend.close?.()
  }
}

function withFields(set: QuestionSet, flags: JudgeFlags): QuestionSet {
  const state = flags.fields?.map((name) => set.state?.find((field) => field.name === name) ?? { name }) ?? set.state
  const aside = asideFields(flags)
  for (const { name } of state ?? []) {
    if (aside.has(name.toLowerCase())) warn(`"${name}" is an id, label or meta field, and those are never sent`)
  }
  return { ...set, state }
}

function warnOfAbsentFields({ tally, options: { set } }: Run): void {
  const present = [...tally.fields.keys()]
  const lower = present.map((name) => name.toLowerCase())
  for (const name of new Set([...(set.state ?? []).map((field) => field.name), ...Object.values(set.needs).flat()])) {
    const found = [name, name.split('.')[0] as string].some((each) => lower.includes(each.toLowerCase()))
    if (!found && present.length > 0) warn(`no item has the field "${name}"${suggest(name, present)}`)
  }
}
