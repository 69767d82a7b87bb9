import type { RecordBatch } from 'apache-arrow'
import { judgmentColumns } from '../datasets/export/columns.ts'
import { openSource, type SourceOptions } from '../datasets/sources/index.ts'
import { Store } from '../datasets/store/store.ts'
import type { Backend } from '../models/backend.ts'
import { openReasoner } from '../models/reasoners/registry.ts'
import { type BackendOptions, openBackend } from '../models/registry.ts'
import { chooseSet, loadPolicy } from '../policy/load.ts'
import { dataHome } from '../policy/locate.ts'
import type { Policy } from '../policy/types.ts'
import type { Entry, Skip } from '../stages/item/entry.ts'
import type { Judgment } from '../stages/item/judgment.ts'
import { isFields } from '../util/fields.ts'
import { listAims, type Target } from './cascade/aims.ts'
import { Run } from './run/run.ts'
import type { RunOptions, Summary } from './run/types.ts'

export interface JudgeOptions
  extends Pick<
      RunOptions,
      'job' | 'id' | 'stages' | 'concurrency' | 'rate' | 'limit' | 'maxTokens' | 'new' | 'fresh' | 'warn'
    >,
    Pick<BackendOptions, 'model' | 'timeoutMs'> {
  /** A policy, or the path of one. Without it, the policy is found as the command finds it. */
  policy?: Policy | string
  set?: string
  /** Yes/no questions, in place of a set. */
  ask?: string | string[]
  /** How the parts of a long text combine, for the questions in `ask`. */
  parts?: 'any' | 'all'
  /** A backend's name, or your own backend, which you close yourself. */
  backend?: Backend | string
  /** A shell command, `claude-code`, `chat@<url>`, or your own backend, which you close yourself. */
  reasoning?: Backend | string
  reasoningModel?: string
  reasoningConcurrency?: number
  reasoningTimeoutMs?: number
  /** Withholds the judge's signals from the reasoning model. */
  blind?: boolean
  /** A share of agreement with the reasoning model, or several targets. Rows then come after the sample. */
  target?: number | Target
  /** The data folder, in place of `$BOUNCER_HOME` or `~/.bouncer`. */
  home?: string
  signal?: AbortSignal
}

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
  return start(() => entriesOf(items), options)
}

/** Judges what `bouncer judge` would read from these paths. */
export function judgeFiles(
  paths: string | string[],
  options: JudgeOptions & Omit<SourceOptions, 'onSkip' | 'asOneItem'> = {},
): Judgments {
  const inputs = [paths].flat()
  return start((onSkip) => openSource(inputs, { ...options, onSkip }), options, inputs)
}

function start(
  open: (onSkip: (skip: Skip) => void) => AsyncIterable<Entry>,
  options: JudgeOptions,
  inputs?: string[],
): Judgments {
  const { home = dataHome(), signal, warn } = options
  const ask = options.ask === undefined ? undefined : [options.ask].flat()
  if (ask && typeof options.policy === 'object')
    throw new TypeError('pass "ask" to loadPolicy, or give a path as "policy"')
  const policy =
    typeof options.policy === 'object'
      ? options.policy
      : loadPolicy({ path: options.policy, ask, parts: options.parts, home })
  const set = chooseSet(policy, options.set)
  const target = typeof options.target === 'number' ? { agreement: options.target } : options.target
  if (target && !options.reasoning) throw new TypeError('"target" needs "reasoning"')
  if (target) listAims(target, set)
  for (const warning of policy.warnings) warn?.(warning)
  let run: Run | undefined

  async function* rows(): AsyncGenerator<Judgment> {
    const { backend: given, model = given ? undefined : policy.model, timeoutMs } = options
    const backend = typeof given === 'object' ? given : await openBackend(given ?? policy.backend, { model, timeoutMs })
    const store = new Store(home, warn)
    const interrupt = (): void => run?.stop.request('interrupted', 'the run was aborted')
    const { reasoning, reasoningModel, reasoningTimeoutMs, reasoningConcurrency: concurrency, blind } = options
    let reasoner: Backend | undefined
    try {
      const opening = { model: reasoningModel, timeoutMs: reasoningTimeoutMs, judge: backend.name }
      reasoner = typeof reasoning === 'string' ? await openReasoner(reasoning, opening) : reasoning
      const cascade = reasoner && { backend: reasoner, concurrency, blind, target }
      const current = new Run({
        ...options,
        policy,
        set,
        backend,
        cascade,
        store,
        command: 'library',
        inputs,
        textOnly: !!ask,
      })
      run = current
      if (signal?.aborted) interrupt()
      signal?.addEventListener('abort', interrupt)
      yield* current.judge(open((skip) => current.skip(skip)))
    } finally {
      signal?.removeEventListener('abort', interrupt)
      // If another program holds the file, the journal keeps the rows for the next reader.
      await store.fold().catch((error: Error) => warn?.(error.message))
      store.close()
      if (backend !== given) await backend.close?.()
      if (reasoner !== reasoning) await reasoner?.close?.()
    }
  }

  const judgments = rows()
  return {
    [Symbol.asyncIterator]: () => judgments,
    async *batches(size = 1024): AsyncGenerator<RecordBatch> {
      const { recordBatch } = await import('../datasets/export/arrow.ts')
      const columns = judgmentColumns(set, !!options.reasoning)
      const held: unknown[][] = []
      for await (const judgment of judgments) {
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

async function* entriesOf(items: AsyncIterable<unknown> | Iterable<unknown>): AsyncGenerator<Entry> {
  let index = 0
  for await (const item of items) {
    const place = `items[${index++}]`
    const fields = typeof item === 'string' ? { text: item } : item
    yield isFields(fields)
      ? { kind: 'record', place, fields }
      : { kind: 'broken', place, cause: 'is not an object or a string' }
  }
}
