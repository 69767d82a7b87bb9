import type { DuckDBConnection } from '@duckdb/node-api'
import { policyFingerprints } from '../../policy/fingerprint.ts'
import { escalationOf, type Logged } from '../../stages/log-line.ts'
import type { Run } from '../run.ts'
import { secondOpinionOf } from './log.ts'
import { storedJudgments } from './stored.ts'
import type { Chunks } from './whole-file.ts'

/** The items that need a second opinion, as one JSON document in the original Bouncer's format. */
export async function* manifest(db: DuckDBConnection, run: Run): Chunks {
  const { policy, set } = run.options
  const { backend, models, judged, escalated, stopped_because } = run.summary()
  const head = {
    set: set.name,
    backend,
    models: models.length > 0 ? models : undefined,
    policy: policyFingerprints(policy, set),
    questions: set.questions,
    itemsJudged: judged,
    escalationRate: judged === 0 ? 0 : escalated / judged,
    runId: run.id,
    stoppedBecause: stopped_because,
  }
  const why = ({ item, error, reason }: Logged): object => ({
    item,
    because: error?.message ?? (reason?.kind === 'rules-only' ? 'there was no judge' : 'its state was truncated'),
  })

  async function* list(name: string, test: string, entry: (row: Logged) => object): Chunks {
    let separator = ''
    yield `,\n"${name}":[`
    for await (const rows of storedJudgments(db, run.id, test)) {
      yield `${separator}\n${rows.map((row) => JSON.stringify(entry(row))).join(',\n')}`
      separator = ','
    }
    yield ']'
  }

  yield JSON.stringify(head).slice(0, -1)
  yield* list('items', 'escalated', (row) => ({
    ...escalationOf(row, set),
    state: row.state,
    ...(row.reasoning && secondOpinionOf(row)),
  }))
  yield* list('unjudged', "status = 'failed'", why)
  yield* list('incomplete', "status = 'incomplete' AND verdict IS NULL", why)
  yield '}\n'
}
