import { toCheck } from '../../checks/supervision/several-sets.ts'
import { Store } from '../../datasets/store/store.ts'
import { planner } from '../../engine/run/plan.ts'
import { Run } from '../../engine/run/run.ts'
import type { RunOptions } from '../../engine/run/types.ts'
import type { Backend } from '../../models/backend.ts'
import { Stop } from '../../models/stop.ts'
import { loadPolicy } from '../../policy/load.ts'
import { dataHome } from '../../policy/locate.ts'
import type { Policy, QuestionSet } from '../../policy/types.ts'
import { explanationOf, renderExplanation } from '../../reports/agent/explain.ts'
import type { Judged } from '../../reports/agent/ready.ts'
import { type Plan, renderPlan, toPlan } from '../../reports/runs/summary.ts'
import type { Check } from '../../stages/item/check.ts'
import type { Entry } from '../../stages/item/entry.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import type { Fields } from '../../util/fields.ts'
import type { InspectionFlags } from '../flags/inspection.ts'
import type { BackendFlags } from '../flags/run.ts'
import { print, say, warn } from '../io.ts'
import { entry } from '../ledger-entry.ts'
import { drain } from '../running/drain.ts'
import { backendOf } from '../running/setup.ts'

type Result = { verdict: string | null }
type Flags = BackendFlags & InspectionFlags

export async function withJudging<T>(command: string, flags: Flags, use: (judging: Judging) => Promise<T>): Promise<T> {
  const judging = new Judging(command, flags)
  try {
    return await use(judging)
  } finally {
    await judging.close()
  }
}

/** For a command that judges a handful of items and reports on their rows. Each set's items are a stored run. */
export class Judging {
  readonly policy: Policy
  readonly runIds: string[] = []
  /** In a dry run, what each run would have sent. */
  readonly plans: Plan[] = []
  /** Ends this command's runs early. */
  readonly stop = new Stop()
  backend: Backend | undefined
  private store: Store | undefined
  private rows: Judgment[] = []

  constructor(
    private readonly command: string,
    private readonly flags: Flags,
  ) {
    this.policy = loadPolicy({ path: flags.policy, guarded: true })
    for (const warning of this.policy.warnings) warn(warning)
  }

  async open(): Promise<Backend> {
    if (this.backend) return this.backend
    // The variable names where the hooks send an agent's work, and these commands send the same work.
    const name = this.flags.backend ?? (process.env.BOUNCER_BACKEND || undefined)
    const backend = await backendOf({ ...this.flags, backend: name }, this.policy, { dryRun: this.flags.dryRun })
    say(`On ${backend.name} (${backend.model})${backend.caveat ? `; ${backend.caveat}` : ''}`)
    this.backend = backend
    return backend
  }

  /** The rows are in the order of the items. */
  async judge(
    set: QuestionSet,
    entries: AsyncIterable<Entry> | Entry[],
    options: Partial<RunOptions> = {},
  ): Promise<Judged> {
    const { policy, command, flags } = this
    this.store ??= new Store(dataHome(), warn)
    const backend = options.backend ?? (await this.open())
    const plan = flags.dryRun ? planner(backend) : undefined
    const run = new Run(
      {
        ...flags,
        policy,
        set,
        store: this.store,
        command,
        warn,
        ...options,
        backend: plan ?? backend,
        unrecorded: flags.dryRun,
      },
      this.stop,
    )
    const rows: Judgment[] = []
    await drain(
      run,
      {
        progress: () => undefined,
        [Symbol.asyncIterator]: async function* () {
          yield* entries
        },
      },
      (row) => rows.push({ ...row, unsent: undefined }),
    )
    this.runIds.push(run.id)
    if (plan) this.plans.push(toPlan(run.summary(), plan.sample))
    this.rows = rows.sort((a, b) => a.seq - b.seq)
    return { set, rows, stopped: run.summary().stop_message }
  }

  /** A check for each item, at its place. One that the run never reached has none. */
  async check(set: QuestionSet, items: Fields[], options?: Partial<RunOptions>): Promise<(Check | undefined)[]> {
    const { rows } = await this.judge(
      set,
      items.map((fields) => ({ kind: 'record', place: String(fields.id), fields })),
      options,
    )
    const bySeq = new Map(rows.map((row) => [row.seq, toCheck(row, set)]))
    return items.map((_, at) => bySeq.get(at + 1))
  }

  /** Prints the result, or in a dry run the plan, and sets the exit status. */
  finish(result: Result, text: string, { status, unchecked }: { status: number; unchecked?: string }): void {
    const { json, dryRun, explain } = this.flags
    if (dryRun) {
      // The planner's answers are filler, so only what needed no judge is shown.
      const settled = this.rows.filter(({ source }) => source === 'hard_rule').map(explanationOf)
      const last = this.plans.at(-1)
      const plan = { dry_run: true, verdict: null, calls: 0, ...last, settled }
      const parts = last ? [...settled.map(renderExplanation), renderPlan(last)] : [text, 'Dry run: no call is needed']
      print(json ? JSON.stringify(plan) : parts.join('\n'))
      return
    }
    const explained = explain ? this.rows.map(explanationOf) : undefined
    const about = { run_id: this.runIds[0] ?? null, backend: this.backend?.name, caveat: this.backend?.caveat }
    print(
      json
        ? JSON.stringify({ ...result, exit_code: status, ...about, explained })
        : [...(explained ?? []).map(renderExplanation), text].join('\n'),
    )
    Object.assign(entry, { outcome: result.verdict ?? 'none', unchecked })
    process.exitCode = status
  }

  async close(): Promise<void> {
    this.store?.close()
    await this.backend?.close?.()
  }
}
