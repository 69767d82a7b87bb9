import { hash } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { DuckDBConnection, DuckDBInstance } from '@duckdb/node-api'
import { batched } from '../../pipeline/batch.ts'
import type { Questions } from '../../policy/types.ts'
import type { Backend } from '../../stages/backends/backend.ts'
import type { AnswerCache } from '../../stages/judge.ts'
import { createEngine } from './engine.ts'
import { ownedName } from './owner.ts'
import { literal } from './sql.ts'

type Known = Awaited<ReturnType<AnswerCache['get']>>

const LARGEST_LOOKUP = 4096
const MOST_RECENT = 8192

/**
 * One run's view of the answer cache: a private DuckDB table that can spill to disk, joined many states at a time,
 * with the newest answers in a map until there are enough to insert. An answer is keyed on the backend, the model, the
 * question's name and wording, and the redacted state.
 */
export class RunCache implements AnswerCache {
  /** Makes an answer durable. Without it, answers last as long as the run. */
  record: ((row: object) => Promise<void>) | undefined
  private readonly keys: Map<string, string>
  private recent = new Map<string, Known>()
  private isEmpty = true
  private readonly lookUp = batched((states: string[]) => this.lookUpAll(states), LARGEST_LOOKUP)

  private constructor(
    private readonly engine: DuckDBInstance,
    private readonly db: DuckDBConnection,
    private readonly scratch: string,
    { name, identity = name, model }: Backend,
    questions: Questions,
  ) {
    const keyed = Object.entries(questions).map((named) => [named[0], digest(JSON.stringify([identity, model, named]))])
    this.keys = new Map(keyed as [string, string][])
  }

  static async open(scratch: string, backend: Backend, questions: Questions): Promise<RunCache> {
    const engine = await createEngine({ temp_directory: join(scratch, ownedName('cache')) })
    const db = await engine.connect()
    await db.run('CREATE TABLE known (state UUID, answers VARCHAR, paid_at BIGINT)')
    return new RunCache(engine, db, scratch, backend, questions)
  }

  /** Copies in the store's answers to this run's questions. */
  async load(store: DuckDBConnection): Promise<void> {
    const file = join(this.scratch, 'known.parquet')
    const names = [...this.keys].map(([name, key]) => `(${literal(key)}, ${literal(JSON.stringify(name))})`)
    const copied = await store.run(`
      COPY (
        SELECT state, '{' || name || ':' || answer || '}' AS answers, paid_at
        FROM store.answer JOIN (VALUES ${names.join(', ')}) asked(question, name) USING (question)
      ) TO ${literal(file)} (FORMAT parquet)`)
    this.isEmpty = copied.rowsChanged === 0
    await this.db.run('INSERT INTO known FROM read_parquet($1)', [file])
    await rm(file)
  }

  async get(state: string): Promise<Known> {
    const key = digest(state)
    const recent = this.recent.get(key)
    if (this.isEmpty && this.recent.size < MOST_RECENT) return recent ?? {}
    return { ...(await this.lookUp(key)), ...recent }
  }

  async put(state: string, answers: Known): Promise<void> {
    const key = digest(state)
    let written: Promise<void> | undefined
    for (const [name, answer] of Object.entries(answers)) {
      const { input_tokens, output_tokens } = answer.worth ?? {}
      const question = this.keys.get(name)
      written = this.record?.({ state: key, question, answer, paid_at: Date.now(), input_tokens, output_tokens })
    }
    this.recent.set(key, { ...this.recent.get(key), ...answers })
    await written
  }

  close(): void {
    this.db.closeSync()
    this.engine.closeSync()
  }

  /** Look-ups run one at a time, so moving the recent answers here hides them from none. */
  private async lookUpAll(states: string[]): Promise<Known[]> {
    if (this.recent.size >= MOST_RECENT) await this.moveRecent()
    const found = await this.db.runAndReadAll(
      `SELECT replace(state::VARCHAR, '-', ''), answers FROM known
       WHERE state IN (SELECT unnest(string_split($1, ','))::UUID) ORDER BY paid_at`,
      [states.join(',')],
    )
    const byState = new Map<string, Known>()
    for (const [state, answers] of found.getRows() as [string, string][]) {
      byState.set(state, { ...byState.get(state), ...JSON.parse(answers) })
    }
    return states.map((state) => byState.get(state) ?? {})
  }

  private async moveRecent(): Promise<void> {
    const lines = [...this.recent].map(([state, known]) => state + JSON.stringify(known))
    this.recent = new Map()
    this.isEmpty = false
    await this.db.run(
      `INSERT INTO known SELECT line[:32], line[33:], $2 FROM (SELECT unnest(string_split($1, chr(10))) AS line)`,
      [lines.join('\n'), BigInt(Date.now())],
    )
  }
}

function digest(text: string): string {
  return hash('sha256', text).slice(0, 32)
}
