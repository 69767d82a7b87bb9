import type { DuckDBConnection } from '@duckdb/node-api'
import { createLogFormatter } from '../../datasets/export/log.ts'
import { readStoredJudgments } from '../../datasets/export/stored.ts'
import { CorrectedInputs } from '../../datasets/labels/corrected-inputs.ts'
import { groupLabelsByState, readGivenLabels } from '../../datasets/labels/given.ts'
import { watchColumns } from '../../datasets/labels/label-columns.ts'
import type { SourceOptions } from '../../datasets/sources/index.ts'
import { readWhole } from '../../datasets/store/read-whole.ts'
import { findStoredRun } from '../../datasets/store/recording.ts'
import type { Judge } from '../../models/backend.ts'
import { policyFingerprints } from '../../policy/fingerprint.ts'
import type { Price, QuestionSet } from '../../policy/types.ts'
import { calibrationGraph } from '../../stages/graph.ts'
import type { Entry } from '../../stages/item/entry.ts'
import type { Labelling } from '../../stages/item/labels.ts'
import { once } from '../../util/once.ts'
import { countNoun } from '../../util/terminal.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import { toEntries } from '../library.ts'
import { type Asking, loadQuestions } from '../questions.ts'
import type { Plan } from '../run/dry-run.ts'
import { openRun } from '../run/open-run.ts'
import type { Run } from '../run/run.ts'
import { describeJudge, type Session } from '../session.ts'
import type { ReasoningSettings } from '../settings.ts'
import { type ResolvedInput, resolveInput } from './input.ts'
import { type Answered, createScoring, type Scoring } from './scoring/arm.ts'
import { checkLabels, checkTruth, type LabelChecks } from './scoring/labels.ts'
import type { CalibrateOptions, LabelledInput } from './settings.ts'
import { spoolTruth } from './truth.ts'

const MOST_LISTED = 10_000

type Options = CalibrateOptions & { dryRun?: boolean }

/** How one run differs from a plain run of the calibration's set over its input. */
interface RunVariation {
  set?: QuestionSet
  input?: ResolvedInput
  /** A file in which the answers are also recorded. */
  out?: string
  /** The reasoning model, which is asked about every item. */
  cascade?: ReasoningSettings
}

/** The steps that `calibrate`, its gate and `measure` share: read the labels, ask a judge, and score the answers. */
export class Calibration {
  /** Why a run ended early. No further run starts after one that the user interrupted. */
  stopped: { because: string; message?: string } | undefined

  private constructor(
    readonly session: Session,
    readonly asking: Asking,
    readonly input: ResolvedInput,
    private readonly options: Options,
  ) {}

  /** `recordedSet` is the set of a stored run that is to be scored again. */
  static async open(
    session: Session,
    input: LabelledInput,
    options: Options,
    recordedSet?: QuestionSet,
  ): Promise<Calibration> {
    const asking = loadQuestions(options, session.host, recordedSet)
    return new Calibration(session, asking, await resolveInput(input, asking.set), options)
  }

  get prices(): Record<string, Price> {
    return { ...this.asking.policy.prices, ...this.options.price }
  }

  readonly warn = (message: string): void => this.session.host.warn?.(message)

  openItems({ paths, items }: ResolvedInput, onSkip?: SourceOptions['onSkip']): AsyncIterable<Entry> {
    return items ? toEntries(items) : this.session.openFiles(paths, this.asking, { ...this.options, onSkip })
  }

  /** Reads and checks the labels, so that a bad one is found before anything is paid for. Gives them as SQL. */
  async readLabels({ input = this.input, needsUniqueIds = false } = {}): Promise<string> {
    const { set, reading } = this.asking
    if (input.isDefault && input.paths.length === 0)
      throw new Error(`name the labelled items: no fixtures ship for the set "${set.name}"`)
    const source = this.openItems(input)
    const entries = reading.labels && input === this.input ? watchColumns(source, reading.labels, this.warn) : source
    const given = await this.readTerminalLabels()
    const truth = await spoolTruth(this.session.store.scratch, entries, { set, ...reading, given })
    const name = input.paths.join(', ') || 'the input'
    await this.checkLabels(truth, name, { needsUniqueIds, ignoresOtherQuestions: this.input.isDefault })
    return truth
  }

  checkLabels(truth: string, name: string, checks: LabelChecks = {}): Promise<void> {
    return this.readStore(async (db) => {
      await checkTruth(db, truth, name, checks)
      await checkLabels(db, truth, this.asking.set, checks)
    })
  }

  /** `arm` is `backend[#model]`. Without it, this opens the backend that the options or the policy name. */
  openJudge({ arm = '', strict = true } = {}): Promise<Judge> {
    const [, backend, model] = /^([^#]+)(?:#(.+))?$/s.exec(arm) ?? []
    const settings = backend ? { ...this.options, backend, model } : this.options
    return this.session.openJudge({ ...settings, strict }, this.asking.policy)
  }

  /** Puts the items to a judge in one run, and gives the stored answers under the arm's name. */
  async ask(name: string, judge: Judge, variation: RunVariation = {}): Promise<Answered> {
    const { set = this.asking.set, out } = variation
    const { host } = this.session
    if (this.stopped?.because === 'interrupted') throw new Error(`${this.stopped.message}; the same command resumes`)
    host.say?.(describeJudge(judge, set))
    const run = await this.runToEnd(judge, variation)
    const { stopped_because: because, stop_message: message } = run.summary()
    if (because && because !== 'limit') {
      host.say?.(`stopped: ${message}`)
      this.stopped = { because, message }
    }
    return this.readStore(async (db) => {
      if (out && !this.stopped) await writeWholeFile(out, this.formatAnswers(db, run))
      else if (out) this.warn(`${out} was not written, because the run stopped early`)
      return { ...(await findStoredRun(db, run.id)), name }
    })
  }

  /** Counts what one `ask` would send. The calibration must have been opened with `dryRun`. */
  async plan(judge: Judge, cascade?: ReasoningSettings): Promise<Plan> {
    return (await this.runToEnd(judge, { cascade })).plan()
  }

  /**
   * Throws when arms answered different wordings of the questions, unless it is the wordings that are compared. Warns when
   * their one wording is not today's.
   */
  checkWordings(arms: Pick<Answered, 'name' | 'wordings'>[], { set = this.asking.set, mayDiffer = false } = {}): void {
    const known = arms.filter(({ wordings }) => wordings.length > 0)
    const all = [...new Set(known.flatMap(({ wordings }) => wordings))]
    const listed = known.map(({ name, wordings }) => `${name} ${wordings.join(' and ')}`).join(', ')
    if (all.length > 1 && arms.length > 1) {
      if (!mayDiffer || known.some(({ wordings }) => wordings.length > 1))
        throw new Error(`these were answered under different wordings, and cannot be compared: ${listed}`)
      this.session.host.say?.(`Comparing different wordings (${listed}), against the same labels and rules`)
      return
    }
    const today = this.fingerprintWording(set)
    if (all.some((wording) => wording !== today))
      this.warn(`the answers are to another wording (${listed}) than today's (${today})`)
  }

  fingerprintWording(set = this.asking.set): string {
    return policyFingerprints(this.asking.policy, set).questions
  }

  score<T>(use: (scoring: Scoring) => Promise<T>): Promise<T> {
    const { policy, set } = this.asking
    return this.readStore((db) => use(createScoring(db, policy, set, this.options.show ?? MOST_LISTED)))
  }

  private async runToEnd(judge: Judge, variation: RunVariation): Promise<Run> {
    const { set = this.asking.set, input = this.input, cascade } = variation
    const { job, concurrency, rate, limit, maxTokens, maxCost, confirm, price, fresh, repeat, dryRun } = this.options
    const run = await openRun(this.session, {
      ...cascade,
      job,
      concurrency,
      rate,
      limit,
      maxTokens,
      maxCost,
      confirm,
      price,
      dryRun,
      fresh: fresh || repeat !== undefined,
      reasksAll: true,
      judge,
      asking: { ...this.asking, set },
      graph: calibrationGraph,
      // A reworded question may mean the opposite, so labels from the terminal do not apply to it.
      given: set === this.asking.set ? await this.readTerminalLabels() : undefined,
      command: cascade ? 'measure' : 'calibrate',
      inputs: input.items ? undefined : input.paths,
      source: (onSkip) => this.openItems(input, onSkip),
    })
    await run.drain()
    return run
  }

  private readStore<T>(use: (db: DuckDBConnection) => Promise<T>): Promise<T> {
    return readWhole(this.session.store, use)
  }

  /** The labels given with `bouncer label`, if the set has any. */
  readonly readTerminalLabels = once(async (): Promise<Labelling['given']> => {
    const asker = { set: this.asking.set }
    const labels = await this.readStore((db) => readGivenLabels(db, asker))
    if (labels.length === 0) return undefined
    const counted = countNoun(labels.length, 'label')
    this.session.host.say?.(`Using ${counted} from "bouncer label", for the items that have the same text`)
    const escalated = labels.filter(({ picked }) => picked === 'escalated' || picked === 'review').length
    if (escalated > 0) {
      this.warn(
        `${escalated} of them are on escalated or doubtful items, which are harder than most; "label --sample" draws fairly`,
      )
    }
    const inputs = await this.readStore((db) => CorrectedInputs.read(db, asker))
    const byState = groupLabelsByState(labels)
    const states = new Map(labels.map(({ key, state }) => [key, state]))
    return (item) => byState.get(item.state as string) ?? byState.get(states.get(inputs.findKey(item) ?? '') ?? '')
  })

  /** A log line for each labelled item, without its text. A reworded set's lines take the original set's name. */
  private async *formatAnswers(db: DuckDBConnection, { id, options }: Run): AsyncGenerator<string> {
    const set = { ...options.asking.set, name: this.asking.set.name }
    const toLine = createLogFormatter(this.asking.policy, set, options.judge.name, id, { omitsState: true })
    for await (const rows of readStoredJudgments(db, id, 'cardinality(labels) > 0')) {
      yield rows.map(toLine).join('')
    }
  }
}
