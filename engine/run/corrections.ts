import type { DuckDBConnection } from '@duckdb/node-api'
import { CorrectedInputs } from '../../datasets/labels/corrected-inputs.ts'
import { type Asker, digestWording, type GivenLabel, givenSql } from '../../datasets/labels/given.ts'
import { select } from '../../datasets/store/sql.ts'
import type { Stage } from '../../pipeline/stage.ts'
import type { QuestionSet } from '../../policy/types.ts'
import type { Item } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { digestContent } from './earlier-rows.ts'
import { LapsedCorrections } from './lapsed-corrections.ts'

interface StandingLabel {
  key: string
  question: string
  label: string
  wording: string | null
  picked: GivenLabel['picked']
  givenAt: number
  /** The user, as the reasoning model, has answered about this text. */
  wasAsked: boolean
}

interface Setting {
  hasTarget: boolean
  /** The user is the reasoning model. */
  asksPerson: boolean
}

/** The stage that gives an item its corrections. A run whose questions have none does not have it. */
export class Corrections implements Stage<Item> {
  readonly name = 'person'
  /** The `state_key` of each corrected text that the run has met. */
  readonly met = new Set<string>()
  /** When the newest correction was given. */
  readonly newest: number
  private readonly metLabels: StandingLabel[] = []
  private readonly byKey = new Map<string, StandingLabel[]>()
  private readonly wordings: Map<string, string>

  private constructor(
    labels: StandingLabel[],
    private readonly set: QuestionSet,
    private readonly setting: Setting,
    private readonly inputs: CorrectedInputs,
    private readonly lapsed: LapsedCorrections,
  ) {
    this.newest = labels.reduce((newest, { givenAt }) => Math.max(newest, givenAt), 0)
    for (const label of labels) this.byKey.set(label.key, [...(this.byKey.get(label.key) ?? []), label])
    this.wordings = new Map(Object.keys(set.questions).map((name) => [name, digestWording(set, name)]))
  }

  static async load(db: DuckDBConnection, asker: Required<Asker>, setting: Setting): Promise<Corrections | undefined> {
    // The query below is slow to plan, and most stores have no label.
    if ((await select(db, 'SELECT 1 FROM store.label LIMIT 1')).length === 0) return undefined
    const labels = await select<StandingLabel>(
      db,
      `SELECT replace(state_key::VARCHAR, '-', '') AS key, question, label, wording, picked,
         epoch_ms(ts)::DOUBLE AS givenAt, state_key IN (SELECT state_key FROM store.label WHERE picked = 'asked') IS TRUE AS wasAsked
       FROM ${givenSql(asker)} ORDER BY question`,
    )
    if (labels.length === 0) return undefined
    const inputs = await CorrectedInputs.read(db, asker)
    return new Corrections(labels, asker.set, setting, inputs, await LapsedCorrections.read(db, asker))
  }

  /** Says which items have lost their corrections since the job last judged them, and why. */
  describeLapsed(): string[] {
    return this.lapsed.describe(this.met)
  }

  /** How many of the corrections that the run has met had been given by a time. */
  countUntil(time: number): number {
    return this.metLabels.filter(({ givenAt }) => givenAt <= time).length
  }

  /** Whether the user has since corrected an answer of their own, so that a sample of those answers is no longer as it was drawn. */
  overrulesSample(since: number): boolean {
    const overrules = ({ givenAt, picked, wasAsked }: StandingLabel): boolean =>
      givenAt > since && wasAsked && picked !== 'asked'
    return this.setting.asksPerson && this.metLabels.some(overrules)
  }

  run(item: Item): Item {
    const ownKey = digestContent(item, this.set)
    const key = this.byKey.has(ownKey) ? ownKey : this.inputs.findKey(item)
    if (!key) {
      this.lapsed.add(item.id, (held) => this.inputs.listAlike(item).some((each) => each.key === held))
      return item
    }
    const standing = this.byKey.get(key) ?? []
    const given = standing.filter(({ question }) => question in item.questions)
    if (given.length === 0) return item
    if (!this.met.has(key)) this.metLabels.push(...standing)
    this.met.add(key)
    const isNewState = key !== ownKey
    const labels = Object.fromEntries(given.map(({ question, label }) => [question, label]))
    const { hasTarget, asksPerson } = this.setting
    // What a target has asked the user is its sample. Those items stay in its batch, so that a resume repeats its steps.
    const isSample = hasTarget && asksPerson && !isNewState && given.every(({ picked }) => picked === 'asked')
    const isComplete =
      !isSample && Object.keys(item.questions).every((name) => name in labels || !(name in this.set.questions))
    // The judge answers a question that has been reworded since, or nothing could show whether the new words are better.
    const spared = given
      .filter(({ question, wording }) => wording === null || wording === this.wordings.get(question))
      .map(({ question }) => question)
    if (isComplete) spared.push(...Object.keys(this.set.probes))
    const givenAt = Math.max(...given.map((each) => each.givenAt))
    // A target's promise is about all of an item's answers, so an item that it covers is asked every question.
    // So is an item with a new state, since nobody may yet have read all that is now sent.
    const asksAll = (hasTarget && !isComplete) || isNewState
    item.correction = { labels, isComplete, givenAt, spared: asksAll ? [] : spared, key: isNewState ? key : undefined }
    return item
  }
}

/** A row's `corrected_with`, joined by what the user has just answered as the reasoning model. */
export function joinAskedLabels({ corrected_with, reasoning }: Judgment): string | undefined {
  const asked = Object.entries(reasoning?.answers ?? {}).map(([name, { p, choice }]) => [
    name,
    choice ?? String(p === 1),
  ])
  if (asked.length === 0) return corrected_with
  const labels = Object.entries({ ...JSON.parse(corrected_with ?? '{}'), ...Object.fromEntries(asked) })
  // `--new` compares labels as JSON, in the order of their questions' names.
  return JSON.stringify(Object.fromEntries(labels.sort(([a], [b]) => (a < b ? -1 : 1))))
}
