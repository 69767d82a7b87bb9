import { type Judge, NO_JUDGE } from '../models/backend.ts'
import { REASONING_CONCURRENCY } from '../models/providers.ts'
import { Stop } from '../models/stop.ts'
import { loadPolicy } from '../policy/load.ts'
import type { Policy, QuestionSet } from '../policy/types.ts'
import type { Entry } from '../stages/item/entry.ts'
import type { Judgment } from '../stages/item/judgment.ts'
import type { Plan } from './run/dry-run.ts'
import { openRun, type RunRequest } from './run/open-run.ts'
import { describeJudge, type Session } from './session.ts'
import type { JudgeSettings, LimitSettings, ReasoningSettings } from './settings.ts'

export interface JudgingSettings extends JudgeSettings, LimitSettings {
  /** The name under which the runs are stored. */
  command: string
  /** The path of a policy. Without it, the policy in force is used. */
  policy?: string
}

export interface JudgedSet {
  set: QuestionSet
  /** In the order of the items. */
  rows: Judgment[]
  /** Why its run ended early. */
  stopped?: string
}

/** Judges a handful of items and keeps their rows in memory, for a check to report on. Each set's items are a stored run. */
export class Judging {
  readonly policy: Policy
  readonly runIds: string[] = []
  /** In a dry run, what each run would have sent. */
  readonly plans: Plan[] = []
  /** Ends the runs early. */
  readonly stop = new Stop()
  /** The judge, once a run has needed one. */
  backend: Judge | undefined
  lastRows: Judgment[] = []

  constructor(
    private readonly session: Session,
    private readonly settings: JudgingSettings,
    policy?: Policy,
  ) {
    this.policy = policy ?? loadPolicy({ path: settings.policy, guarded: true })
    if (!policy) for (const warning of this.policy.warnings) session.host.warn?.(warning)
  }

  async openJudge(): Promise<Judge> {
    if (this.backend) return this.backend
    this.backend = await this.session.openJudge(this.settings, this.policy)
    this.session.host.say?.(describeJudge(this.backend))
    return this.backend
  }

  /** Puts items to a reasoning model. Their run is stored, and is not among those that the check reports on. */
  async askReasoner(settings: ReasoningSettings, set: QuestionSet, entries: Entry[]): Promise<JudgedSet> {
    const judge = await this.session.openReasoner(settings, NO_JUDGE)
    const concurrency = judge?.concurrency ?? REASONING_CONCURRENCY
    const judged = await new Judging(this.session, { ...this.settings, concurrency }, this.policy).judge(set, entries, {
      judge,
    })
    const failed = judged.rows.find(({ error }) => error)?.error?.message ?? judged.stopped
    if (failed) this.session.host.warn?.(`the reasoning model left some items unanswered: ${failed}`)
    return judged
  }

  async judge(
    set: QuestionSet,
    entries: AsyncIterable<Entry> | Entry[],
    options: Pick<RunRequest, 'judge' | 'inputs' | 'answerWith'> = {},
  ): Promise<JudgedSet> {
    const run = await openRun(this.session, {
      ...this.settings,
      ...options,
      judge: options.judge ?? (await this.openJudge()),
      asking: { policy: this.policy, set, reading: {} },
      source: () => entries,
      stop: this.stop,
      sparesEmpty: false,
    })
    const rows: Judgment[] = []
    await run.drain((row) => rows.push({ ...row, unsent: undefined }))
    this.runIds.push(run.id)
    if (this.settings.dryRun) this.plans.push(run.plan())
    this.lastRows = rows.sort((a, b) => a.seq - b.seq)
    return { set, rows, stopped: run.summary().stop_message }
  }
}
