import type { Stage } from '../../pipeline/stage.ts'
import { rules } from '../../stages/backends/rules.ts'
import type { Entry } from '../../stages/entry.ts'
import { fieldOf } from '../../stages/fields.ts'
import { type GraphOptions, graph } from '../../stages/graph.ts'
import { type Item, newItem, settle } from '../../stages/item.ts'
import { spool } from './spool.ts'

const COLUMNS = {
  seq: 'BIGINT',
  item: 'VARCHAR',
  place: 'VARCHAR',
  note: 'VARCHAR',
  labels: 'MAP(VARCHAR, VARCHAR)',
  rule: 'VARCHAR',
  rule_verdict: 'VARCHAR',
  fault: 'VARCHAR',
}

/** With no state to build, an item's text need not even be redacted. */
const unjudged: Stage<Item> = {
  name: 'unjudged',
  run: (item) => settle(Object.assign(item, { data: {} }), { status: 'incomplete', reason: { kind: 'rules-only' } }),
}

/** What is known of a source without a judge: each item's id, labels and note, and the hard rule that it meets. As SQL. */
export function spoolTruth(
  scratch: string,
  source: AsyncIterable<Entry>,
  options: Pick<GraphOptions, 'set' | 'id' | 'labels'>,
): Promise<string> {
  const path = graph({
    ...options,
    set: { ...options.set, storeState: true },
    backend: rules(),
    stages: (standard) => [
      ...standard.filter(({ name }) => ['read', 'tool-call', 'hard-rule'].includes(name)),
      unjudged,
    ],
  })
  async function* rows(): AsyncGenerator<object> {
    let seq = 0
    for await (const entry of source) {
      const { item, place, labels, reason, verdict, error, unsent = {} } = await path(newItem(entry, ++seq))
      const rule = reason?.kind === 'hard-rule' ? reason.name : undefined
      yield {
        seq,
        item,
        place,
        note: fieldOf(unsent, 'note'),
        labels,
        rule,
        rule_verdict: verdict,
        fault: error?.message,
      }
    }
  }
  return spool(scratch, rows(), COLUMNS)
}
