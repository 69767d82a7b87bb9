import { existsSync, statSync } from 'node:fs'
import type { DuckDBConnection } from '@duckdb/node-api'
import { createLogFormatter } from '../../datasets/export/log.ts'
import { readStoredJudgments } from '../../datasets/export/stored.ts'
import { groupLabelsByState, readGivenLabels } from '../../datasets/labels/given.ts'
import { watchColumns } from '../../datasets/labels/label-columns.ts'
import { readWhole } from '../../datasets/store/read-whole.ts'
import { findStoredRun } from '../../datasets/store/recording.ts'
import type { Store } from '../../datasets/store/store.ts'
import { type Answered, createScoring, type Scoring } from '../../engine/calibrate/scoring/arm.ts'
import { checkLabels, checkTruth } from '../../engine/calibrate/scoring/labels.ts'
import { spoolTruth } from '../../engine/calibrate/truth.ts'
import type { Asking } from '../../engine/questions.ts'
import type { Plan } from '../../engine/run/dry-run.ts'
import { openRun } from '../../engine/run/open-run.ts'
import type { Run } from '../../engine/run/run.ts'
import type { Session } from '../../engine/session.ts'
import type { ReasoningSettings } from '../../engine/settings.ts'
import type { Judge } from '../../models/backend.ts'
import { policyFingerprints } from '../../policy/fingerprint.ts'
import { shippedFixtures } from '../../policy/locate.ts'
import type { Price, QuestionSet } from '../../policy/types.ts'
import { calibrationGraph } from '../../stages/graph.ts'
import type { Labelling } from '../../stages/item/labels.ts'
import { once } from '../../util/once.ts'
import { countNoun } from '../../util/terminal.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import { say, warn } from '../io.ts'
import { toJudgeSettings, toSourceOptions } from '../running/settings.ts'
import type { CalibrateFlags } from './calibrate.ts'

export interface ArmName {
  name: string
  value: string
}

/** `[name=]value`. Arms that would share a name are numbered. */
export function armNames(written: string[], nameOf: (value: string) => string = (value) => value): ArmName[] {
  const arms: ArmName[] = []
  for (const each of written) {
    const [, given, value = each] = (existsSync(each) ? undefined : /^([\w.-]+)=(.+)$/s.exec(each)) ?? []
    const name = given ?? nameOf(value)
    const taken = arms.some((arm) => arm.name === name)
    if (taken && given) throw new Error(`two arms are named "${name}"`)
    arms.push({ name: taken ? `${name}-${arms.length + 1}` : name, value })
  }
  return arms
}

interface Pass {
  set?: QuestionSet
  paths?: string[]
  /** Where its answers are also written. */
  out?: string
  cascade?: ReasoningSettings
}

/** What `measure` and the forms of `calibrate` share: the labelled items, asking a backend about them, and reading the result. */
export class Calibration {
  readonly paths: string[]
  /** Why a run ended early. No further run starts after one that the user interrupted. */
  stopped: { because: string; message?: string } | undefined
  readonly store: Store

  constructor(
    readonly session: Session,
    readonly asking: Asking,
    readonly flags: CalibrateFlags,
    private readonly given: string[],
  ) {
    this.store = session.store
    const shipped = shippedFixtures(`${asking.set.name}.jsonl`)
    this.paths = given.length > 0 || !existsSync(shipped) ? given : [shipped]
  }

  get prices(): Record<string, Price> {
    return { ...this.asking.policy.prices, ...this.flags.price }
  }

  /** False for standard input and pipes. */
  get rereadable(): boolean {
    return this.paths.every((path) => path !== '-' && !statSync(path, { throwIfNoEntry: false })?.isFIFO())
  }

  /** Reads and checks the labels, before anything is paid for. Gives them as SQL. */
  async truth(byId: boolean, paths = this.paths): Promise<string> {
    if (paths.length === 0)
      throw new Error(`name the labelled items: no fixtures ship for the set "${this.asking.set.name}"`)
    const { set, reading } = this.asking
    const source = this.session.openFiles(paths, this.asking, toSourceOptions(this.flags))
    const entries = reading.labels && paths === this.paths ? watchColumns(source, reading.labels, warn) : source
    const truth = await spoolTruth(this.store.scratch, entries, { set, ...reading, given: await this.terminalLabels() })
    await this.check(truth, paths.join(', '), byId, this.given.length === 0)
    return truth
  }

  check(truth: string, name: string, byId: boolean, lenient: boolean): Promise<void> {
    return this.read(async (db) => {
      await checkTruth(db, truth, name, byId)
      await checkLabels(db, truth, this.asking.set, lenient)
    })
  }

  /** `backend[#model]`, or with nothing the one that the flags or the policy name. */
  async open(value?: string, options = { strict: true }): Promise<Judge> {
    const [, backend, model] = /^([^#]+)(?:#(.+))?$/s.exec(value ?? '') ?? []
    const flags = backend ? { ...this.flags, backend, model } : this.flags
    return this.session.openJudge({ ...toJudgeSettings(flags), ...options }, this.asking.policy)
  }

  /** One run of the graph. */
  async ask(
    name: string,
    backend: Judge,
    { set = this.asking.set, paths = this.paths, out, cascade }: Pass = {},
  ): Promise<Answered> {
    if (this.stopped?.because === 'interrupted') throw new Error(`${this.stopped.message}; the same command resumes`)
    say(`Set ${set.name} on ${backend.name} (${backend.model})${backend.caveat ? `; ${backend.caveat}` : ''}`)
    const run = await this.pass(paths, { set, backend, cascade })
    const { stopped_because: because, stop_message: message } = run.summary()
    if (because && because !== 'limit') {
      say(`stopped: ${message}`)
      this.stopped = { because, message }
    }
    return this.read(async (db) => {
      if (out && !this.stopped) await writeWholeFile(out, this.lines(db, run))
      else if (out) warn(`${out} was not written, because the run stopped early`)
      return { ...(await findStoredRun(db, run.id)), name }
    })
  }

  /** What `ask` would send, once. */
  async plan(backend: Judge): Promise<Plan> {
    return (await this.pass(this.paths, { set: this.asking.set, backend })).plan()
  }

  private async pass(
    paths: string[],
    options: { set: QuestionSet; backend: Judge; cascade?: ReasoningSettings },
  ): Promise<Run> {
    const { session, flags, asking } = this
    // A variant's labels may be reversed, so it keeps to its own.
    const given = options.set === asking.set ? await this.terminalLabels() : undefined
    const run = await openRun(session, {
      ...toJudgeSettings(flags),
      ...options.cascade,
      reasksAll: true,
      judge: options.backend,
      asking: { ...asking, set: options.set },
      graph: calibrationGraph,
      given,
      fresh: flags.fresh || flags.repeat !== undefined,
      command: options.cascade ? 'measure' : 'calibrate',
      inputs: paths,
      source: (onSkip) => session.openFiles(paths, asking, { ...toSourceOptions(flags), onSkip }),
    })
    await run.drain()
    return run
  }

  /** Answers to other words are answers to other questions. */
  checkWordings(recordings: Pick<Answered, 'name' | 'wordings'>[], set = this.asking.set): void {
    const known = recordings.filter(({ wordings }) => wordings.length > 0)
    const all = [...new Set(known.flatMap(({ wordings }) => wordings))]
    const listed = known.map(({ name, wordings }) => `${name} ${wordings.join(' and ')}`).join(', ')
    if (all.length > 1 && recordings.length > 1)
      throw new Error(`these were answered under different wordings, and cannot be compared: ${listed}`)
    const { questions } = policyFingerprints(this.asking.policy, set)
    if (all.some((wording) => wording !== questions))
      warn(`the answers are to another wording (${listed}) than today's (${questions})`)
  }

  score<T>(use: (scoring: Scoring) => Promise<T>): Promise<T> {
    const { show = this.flags.json ? 10_000 : 100 } = this.flags
    return this.read((db) => use(createScoring(db, this.asking.policy, this.asking.set, show)))
  }

  private read<T>(use: (db: DuckDBConnection) => Promise<T>): Promise<T> {
    return readWhole(this.store, use)
  }

  /** The labels given at the terminal, if the set has any. */
  private readonly terminalLabels = once(async (): Promise<Labelling['given']> => {
    const labels = await this.read((db) => readGivenLabels(db, this.asking.set))
    if (labels.length === 0) return undefined
    const escalated = labels.filter(({ picked }) => picked === 'escalated').length
    say(`Items with the same text get the ${countNoun(labels.length, 'label')} given with "bouncer label"`)
    if (escalated > 0)
      warn(`${escalated} of them are on escalated items, which are harder than most; "label --sample" draws fairly`)
    return groupLabelsByState(labels)
  })

  private async *lines(db: DuckDBConnection, { id, options }: Run): AsyncGenerator<string> {
    // A variant's lines are filed under the set that they vary.
    const line = createLogFormatter(
      options.asking.policy,
      { ...options.asking.set, name: this.asking.set.name },
      options.judge.name,
      id,
    )
    for await (const rows of readStoredJudgments(db, id, 'cardinality(labels) > 0')) {
      yield rows.map((row) => `${JSON.stringify({ ...line(row), state: undefined })}\n`).join('')
    }
  }
}
