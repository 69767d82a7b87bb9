import { toCheck } from '../../checks/supervision/several-sets.ts'
import type { Plan } from '../../engine/run/dry-run.ts'
import { openRun, type RunRequest } from '../../engine/run/open-run.ts'
import { describeJudge, Session } from '../../engine/session.ts'
import type { Judge } from '../../models/backend.ts'
import { Stop } from '../../models/stop.ts'
import { loadPolicy } from '../../policy/load.ts'
import type { Policy, QuestionSet } from '../../policy/types.ts'
import { explainJudgment, renderItemExplanation } from '../../reports/agent/explain.ts'
import type { JudgedSet } from '../../reports/agent/ready.ts'
import { renderPlan } from '../../reports/runs/summary.ts'
import type { Check } from '../../stages/item/check.ts'
import type { Entry } from '../../stages/item/entry.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import type { Fields } from '../../util/fields.ts'
import type { InspectionFlags } from '../flags/inspection.ts'
import type { BackendFlags } from '../flags/run.ts'
import { print, say, warn } from '../io.ts'
import { entry } from '../ledger-entry.ts'
import { HOST } from '../running/host.ts'
import { toJudgeSettings } from '../running/settings.ts'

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
  backend: Judge | undefined
  private readonly session = new Session(HOST)
  private rows: Judgment[] = []

  constructor(
    private readonly command: string,
    private readonly flags: Flags,
  ) {
    this.policy = loadPolicy({ path: flags.policy, guarded: true })
    for (const warning of this.policy.warnings) warn(warning)
  }

  async open(): Promise<Judge> {
    if (this.backend) return this.backend
    // The variable names where the hooks send an agent's work, and these commands send the same work.
    const name = this.flags.backend ?? (process.env.BOUNCER_BACKEND || undefined)
    const backend = await this.session.openJudge({ ...toJudgeSettings(this.flags), backend: name }, this.policy)
    say(`On ${describeJudge(backend)}`)
    this.backend = backend
    return backend
  }

  /** The rows are in the order of the items. */
  async judge(
    set: QuestionSet,
    entries: AsyncIterable<Entry> | Entry[],
    options: Pick<RunRequest, 'judge' | 'inputs' | 'answerWith'> = {},
  ): Promise<JudgedSet> {
    const { policy, command, flags } = this
    const run = await openRun(this.session, {
      ...toJudgeSettings(flags),
      ...options,
      judge: options.judge ?? (await this.open()),
      command,
      asking: { policy, set, reading: {} },
      source: () => entries,
      stop: this.stop,
    })
    const rows: Judgment[] = []
    await run.drain((row) => rows.push({ ...row, unsent: undefined }))
    this.runIds.push(run.id)
    if (flags.dryRun) this.plans.push(run.plan())
    this.rows = rows.sort((a, b) => a.seq - b.seq)
    return { set, rows, stopped: run.summary().stop_message }
  }

  /** A check for each item, at its place. One that the run never reached has none. */
  async check(
    set: QuestionSet,
    items: Fields[],
    options?: Pick<RunRequest, 'judge' | 'inputs' | 'answerWith'>,
  ): Promise<(Check | undefined)[]> {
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
      const settled = this.rows.filter(({ source }) => source === 'hard_rule').map(explainJudgment)
      const last = this.plans.at(-1)
      const plan = { dry_run: true, verdict: null, calls: 0, ...last, settled }
      const parts = last
        ? [...settled.map(renderItemExplanation), renderPlan(last)]
        : [text, 'Dry run: no call is needed']
      print(json ? JSON.stringify(plan) : parts.join('\n'))
      return
    }
    const explained = explain ? this.rows.map(explainJudgment) : undefined
    const about = { run_id: this.runIds[0] ?? null, backend: this.backend?.name, caveat: this.backend?.caveat }
    print(
      json
        ? JSON.stringify({ ...result, exit_code: status, ...about, explained })
        : [...(explained ?? []).map(renderItemExplanation), text].join('\n'),
    )
    Object.assign(entry, { outcome: result.verdict ?? 'none', unchecked })
    process.exitCode = status
  }

  async close(): Promise<void> {
    await this.session.close()
  }
}
