import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { Questions } from '../../policy/types.ts'
import type { Backend } from '../../stages/backends/backend.ts'
import type { AnswerCache, KeptAnswer } from '../../stages/judge.ts'
import { DiskMap, digest } from './disk-map.ts'
import { toJson } from './journal.ts'
import { ownedName } from './owner.ts'
import { literal } from './sql.ts'

type Known = Record<string, KeptAnswer>

/**
 * One run's private copy of the answer cache. An answer is keyed on the backend, the model, the question's name and
 * wording, and the redacted state.
 */
export class RunCache implements AnswerCache {
  /** Makes an answer durable, given as JSON. Without it, answers last as long as the run. */
  record: ((row: string) => Promise<void>) | undefined
  readonly keyOf = digest
  private readonly keys: Map<string, string>
  private readonly known: DiskMap

  constructor(scratch: string, { name, identity = name, model, makeWordingKey }: Backend, questions: Questions) {
    const keyed = Object.entries(questions).map((named) => {
      const wording = makeWordingKey?.(named[1])
      return [named[0], digest(JSON.stringify([identity, model, named]) + (wording ?? ''))]
    })
    this.keys = new Map(keyed as [string, string][])
    this.known = new DiskMap(join(scratch, ownedName('cache')))
  }

  /** Copies in the store's answers to this run's questions. */
  load(store: DuckDBConnection): Promise<void> {
    const names = [...this.keys].map(([name, key]) => `WHEN ${literal(key)} THEN ${literal(JSON.stringify(name))}`)
    return this.known.load(
      store,
      `SELECT replace(state::VARCHAR, '-', '') || '[' || CASE question ${names.join(' ')} END || ',' || answer || ',' || paid_at || ']'
       FROM store.answer WHERE question IN (${[...this.keys.values()].map(literal)})`,
    )
  }

  get(key: string): Known {
    const found = this.known.get(key).map((entry) => JSON.parse(entry) as [string, KeptAnswer, paidAt: number])
    return Object.fromEntries(found.sort((a, b) => a[2] - b[2]))
  }

  put(key: string, answers: Known): Promise<void> | undefined {
    const now = Date.now()
    let written: Promise<void> | undefined
    for (const [name, answer] of Object.entries(answers)) {
      const json = toJson(answer)
      const { input_tokens = null, output_tokens = null } = answer.worth ?? {}
      this.known.add(key, `[${JSON.stringify(name)},${json},${now}]`)
      written = this.record?.(
        `{"state":"${key}","question":"${this.keys.get(name)}","answer":${json},"paid_at":${now},"input_tokens":${input_tokens},"output_tokens":${output_tokens}}`,
      )
    }
    return written
  }

  close(): void {
    this.known.close()
  }
}
