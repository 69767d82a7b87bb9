import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { AnswerCache, KeptAnswer } from '../../models/answerer.ts'
import type { Adoption, Backend } from '../../models/backend.ts'
import type { Questions } from '../../policy/types.ts'
import { makeUniqueName } from '../../util/owner.ts'
import { DiskMap, hashKey } from './disk-map.ts'
import { toWellFormedJson } from './journal.ts'
import { literal, select } from './sql.ts'
import type { Unfolded } from './unfolded.ts'
import { findPresentGiver } from './versions.ts'

type AnswersByQuestion = Record<string, KeptAnswer>
type CacheEntry<Value> = [question: string, value: Value, paidAt: number]

/** A question's `Adoption` is stored like an answer, under this key in place of a state's. */
const ADOPTION_KEY = hashKey('adoption')

/**
 * One run's private copy of the answer cache. An answer is keyed on the backend, the model, the question's name and
 * wording, and the redacted state. It is served only while the backend confirms that what gave it would still answer.
 */
export class RunCache implements AnswerCache {
  /** Saves an answer's row, given as JSON. Without it, answers last only as long as the run. */
  record: ((row: string) => Promise<void>) | undefined
  /** Whether the store had answers to any of this run's questions. */
  hasStoredAnswers = false
  readonly makeKey = hashKey
  /** Each question's key in `store.answer`, by the question's name. */
  private readonly keys = new Map<string, string>()
  private readonly known: DiskMap
  private readonly openedAt = Date.now()
  private readonly adoptions = new Map<string, Adoption>()
  private present: Adoption | undefined

  constructor(
    scratch: string,
    private readonly backend: Backend,
    questions: Questions,
  ) {
    const { name, identity = name, model, makeWordingKey } = backend
    for (const [questionName, question] of Object.entries(questions)) {
      const wording = makeWordingKey?.(question) ?? ''
      this.keys.set(questionName, hashKey(JSON.stringify([identity, model, [questionName, question]]) + wording))
    }
    this.known = new DiskMap(join(scratch, makeUniqueName('cache')))
  }

  /** Copies in the store's answers to this run's questions. */
  async load(store: DuckDBConnection): Promise<void> {
    const names = [...this.keys].map(([name, key]) => `WHEN ${literal(key)} THEN ${literal(JSON.stringify(name))}`)
    const stored = `store.answer WHERE question IN (${[...this.keys.values()].map(literal)})`
    await this.known.load(
      store,
      `SELECT replace(state::VARCHAR, '-', '') || '[' || CASE question ${names.join(' ')} END || ',' || answer || ',' || paid_at || ']'
       FROM ${stored}`,
    )
    if (this.backend.identify)
      this.hasStoredAnswers = (await select(store, `SELECT 1 FROM ${stored} LIMIT 1`)).length > 0
    this.present = await findPresentGiver(store, this.backend)
    if (!this.present) return
    for (const [name, adoption] of this.read<Adoption>(ADOPTION_KEY).reverse()) this.adoptions.set(name, adoption)
  }

  /** Copies in the answers to this run's questions that are still in journals. */
  loadUnfolded({ answer: records }: Unfolded): void {
    const names = new Map([...this.keys].map(([name, key]) => [key, name]))
    for (const { state, question, answer, paid_at } of records) {
      if (!names.has(question)) continue
      this.known.add(state, JSON.stringify([names.get(question), answer, paid_at]))
    }
  }

  /** Returns each question's newest answer that is not stale. */
  get(key: string): AnswersByQuestion {
    const entries = this.read<KeptAnswer>(key)
    if (entries.length === 0) return {}
    return Object.fromEntries(this.backend.isCurrent ? entries.filter((entry) => this.isCurrent(entry)) : entries)
  }

  put(key: string, answers: AnswersByQuestion): Promise<void> | undefined {
    const now = Date.now()
    let written: Promise<void> | undefined
    for (const name in answers)
      written = this.write(key, [name, answers[name] as KeptAnswer, now], answers[name]?.worth)
    return written
  }

  close(): void {
    this.known.close()
  }

  /** Returns a key's entries, oldest first. */
  private read<Value>(key: string): CacheEntry<Value>[] {
    return this.known
      .get(key)
      .map((entry) => JSON.parse(entry) as CacheEntry<Value>)
      .sort((a, b) => a[2] - b[2])
  }

  private write(
    key: string,
    [name, value, now]: CacheEntry<object>,
    worth?: KeptAnswer['worth'],
  ): Promise<void> | undefined {
    const json = toWellFormedJson(value)
    const { input_tokens = null, output_tokens = null } = worth ?? {}
    this.known.add(key, `[${JSON.stringify(name)},${json},${now}]`)
    return this.record?.(
      `{"state":"${key}","question":"${this.keys.get(name)}","answer":${json},"paid_at":${now},"input_tokens":${input_tokens},"output_tokens":${output_tokens}}`,
    )
  }

  private isCurrent([name, answer, paidAt]: CacheEntry<KeptAnswer>): boolean {
    if (paidAt >= this.openedAt) return true
    const adoption = answer.stamp ? undefined : this.adopt(name)
    if (adoption?.stale.some(({ from, to }) => from <= paidAt && paidAt < to)) return false
    return this.backend.isCurrent?.({ model: answer.model, stamp: answer.stamp ?? adoption?.stamp }) ?? true
  }

  /** Older answers have no stamp to say what gave them. The first run to find them credits the present backend, for good. */
  private adopt(name: string): Adoption | undefined {
    const recorded = this.adoptions.get(name)
    if (recorded || !this.present) return recorded
    this.adoptions.set(name, this.present)
    this.write(ADOPTION_KEY, [name, this.present, Date.now()])
    return this.present
  }
}
