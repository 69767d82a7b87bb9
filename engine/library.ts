import type { RecordBatch } from 'apache-arrow'
import { type JudgmentColumn, listJudgmentColumns } from '../datasets/export/columns.ts'
import type { SourceOptions } from '../datasets/sources/index.ts'
import type { Entry } from '../stages/item/entry.ts'
import type { Judgment } from '../stages/item/judgment.ts'
import { isFields } from '../util/fields.ts'
import { type Asking, loadQuestions } from './questions.ts'
import { checkTarget, openRun } from './run/open-run.ts'
import type { Run } from './run/run.ts'
import type { SourceOpener, Summary } from './run/types.ts'
import { type Host, Session } from './session.ts'
import type { QuestionSettings, RunSettings } from './settings.ts'

export interface JudgeOptions
  extends QuestionSettings,
    Omit<RunSettings, 'dryRun'>,
    Pick<Host, 'home' | 'signal' | 'warn'> {}

/** A run. It starts when it is iterated, which can be done once. */
export interface Judgments extends AsyncIterable<Judgment> {
  /** The same rows as Arrow record batches, with a column per question. */
  batches(size?: number): AsyncIterable<RecordBatch>
  /** The counts so far. After the loop, `stopped_because` says whether the run ended early. */
  summary(): Summary
}

/** Judges objects, or strings as `{ text }`, and records the run in the store. Rows come in the order of finishing. */
export function judge(
  items: AsyncIterable<object | string> | Iterable<object | string>,
  options: JudgeOptions = {},
): Judgments {
  return start(options, () => () => toEntries(items))
}

/** Judges what `bouncer judge` would read from these paths. */
export function judgeFiles(
  paths: string | string[],
  options: JudgeOptions & Omit<SourceOptions, 'onSkip' | 'asOneItem' | 'keepsRaw' | 'readsLines'> = {},
): Judgments {
  const inputs = [paths].flat()
  return start(
    options,
    (session, asking) => (onSkip) => session.openFiles(inputs, asking, { ...options, onSkip }),
    inputs,
  )
}

function start(
  options: JudgeOptions,
  open: (session: Session, asking: Asking) => SourceOpener,
  inputs?: string[],
): Judgments {
  const asking = loadQuestions(options, options)
  checkTarget(options, asking.set)
  let run: Run | undefined

  async function* rows(): AsyncGenerator<Judgment> {
    const session = new Session(options)
    try {
      run = await openRun(session, { ...options, command: 'library', asking, inputs, source: open(session, asking) })
      yield* run.rows()
    } finally {
      // If another program holds the file, the journal keeps the rows for the next reader.
      if (run) await session.store.fold().catch((error: Error) => options.warn?.(error.message))
      await session.close()
    }
  }

  const judgments = rows()
  return {
    [Symbol.asyncIterator]: () => judgments,
    async *batches(size = 1024): AsyncGenerator<RecordBatch> {
      const { toRecordBatch: recordBatch } = await import('../datasets/export/arrow.ts')
      let columns: JudgmentColumn[] = []
      const held: unknown[][] = []
      for await (const judgment of judgments) {
        if (columns.length === 0)
          columns = listJudgmentColumns(asking.set, {
            hasReasoner: !!options.reasoning,
            hasCorrections: run?.hasCorrections,
          })
        if (held.push(columns.map((column) => column.of(judgment))) >= size) yield recordBatch(columns, held.splice(0))
      }
      if (held.length > 0) yield recordBatch(columns, held)
    },
    summary(): Summary {
      if (!run) throw new Error('the run starts when it is iterated')
      return run.summary()
    },
  }
}

export async function* toEntries(items: AsyncIterable<unknown> | Iterable<unknown>): AsyncGenerator<Entry> {
  let index = 0
  for await (const item of items) {
    const place = `items[${index++}]`
    const fields = typeof item === 'string' ? { text: item } : item
    yield isFields(fields)
      ? { kind: 'record', place, fields }
      : { kind: 'broken', place, cause: 'is not an object or a string' }
  }
}
