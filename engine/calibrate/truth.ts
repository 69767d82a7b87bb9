import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { keepRows } from '../../datasets/labels/parquet.ts'
import { toWellFormedJson } from '../../datasets/store/journal.ts'
import { filePathSql } from '../../datasets/store/sql.ts'
import { redactor } from '../../policy/redaction.ts'
import { type GraphOptions, graph } from '../../stages/graph.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { type Item, newItem } from '../../stages/item/item.ts'
import { readOwnLabels } from '../../stages/item/labels.ts'
import { read } from '../../stages/read.ts'
import { redactName } from '../../stages/redact.ts'
import { getField } from '../../util/fields.ts'
import { makeUniqueName } from '../../util/owner.ts'
import { writeWholeFile } from '../../util/whole-file.ts'

const COLUMNS = `{
  seq: 'BIGINT', item: 'VARCHAR', place: 'VARCHAR', note: 'VARCHAR', labels: 'MAP(VARCHAR, VARCHAR)', rule: 'VARCHAR',
  rule_verdict: 'VARCHAR', fault: 'VARCHAR', stratum: 'VARCHAR', facts: 'MAP(VARCHAR, VARCHAR)'
}`
const CHUNK = 256 * 1024

type Reading = Pick<GraphOptions, 'set' | 'id' | 'textOnly' | 'labels' | 'given'>

/** Writes each item's id, labels, note and hard rule to a scratch file, without asking a judge. Gives SQL that reads it. */
export async function spoolTruth(scratch: string, source: AsyncIterable<Entry>, options: Reading): Promise<string> {
  const readTruth =
    options.set.gate || options.set.facts || options.given ? createRuleReader(options) : createLabelReader(options)
  let longest = CHUNK
  async function* chunks(): AsyncGenerator<string> {
    let text = ''
    let seq = 0
    for await (const entry of source) {
      const truth = readTruth(newItem(entry, ++seq))
      const line = toWellFormedJson(truth instanceof Promise ? await truth : truth)
      longest = Math.max(longest, line.length)
      text += `${line}\n`
      if (text.length < CHUNK) continue
      yield text
      text = ''
    }
    yield text
  }
  const path = join(scratch, makeUniqueName('truth'))
  await writeWholeFile(path, chunks())
  const query = `FROM read_json(${filePathSql(path)}, format = 'newline_delimited', maximum_object_size = ${longest * 4}, columns = ${COLUMNS})`
  return keepRows(scratch, query, (sql) => sql).finally(() => rm(path))
}

function createRuleReader(options: Reading): (item: Item) => Promise<object> {
  const runGraph = graph({ ...options, set: { ...options.set, storeState: true } })
  return async (first) => {
    const { seq, item, place, labels, reason, verdict, error, facts, unsent = {} } = await runGraph(first)
    const hit = reason?.kind === 'hard-rule' && { rule: reason.name, rule_verdict: verdict }
    return {
      seq,
      item,
      place,
      note: getField(unsent, 'note'),
      stratum: getField(unsent, 'stratum'),
      labels,
      facts,
      ...hit,
      fault: error?.message,
    }
  }
}

/** Runs only the read stage, which is enough for a set with no rules or facts, and much quicker than the graph. */
function createLabelReader(options: Reading): (item: Item) => object {
  const stage = read(options)
  const redact = redactor(options.set.redact)
  return (item) => {
    const { seq, place } = item
    try {
      stage.run(item)
    } catch (error) {
      return { seq, item: place, place, fault: redact((error as Error).message) }
    }
    const note = getField(item.aside, 'note')
    const stratum = getField(item.aside, 'stratum')
    const labels = readOwnLabels(item.aside, options.set, options.labels)
    return {
      seq,
      item: redactName(item.id, redact),
      place,
      note: typeof note === 'string' ? redact(note) : undefined,
      stratum: typeof stratum === 'string' ? redact(stratum) : undefined,
      labels,
    }
  }
}
