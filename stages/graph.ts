import type { AnswererOptions } from '../models/answerer.ts'
import { BackendError, type Window } from '../models/backend.ts'
import { type Fault, ItemError } from '../models/fault.ts'
import { chain, type Flow, fanOut, type Stage } from '../pipeline/stage.ts'
import { type Redactor, redactor } from '../policy/redaction.ts'
import { buildState } from './build-state.ts'
import { escalate } from './escalate.ts'
import { factRule } from './facts.ts'
import { fastPath } from './fast-path.ts'
import { type HardRuleOptions, hardRule } from './hard-rule.ts'
import type { Item } from './item/item.ts'
import { type Judgment, toJudgment } from './item/judgment.ts'
import type { Labelling } from './item/labels.ts'
import { judge } from './judge.ts'
import { type ReadOptions, read } from './read.ts'
import { type ReaskOptions, reask } from './reask.ts'
import { redact, redactItem } from './redact.ts'
import { rulesOnly } from './rules-only.ts'
import { builder } from './state/builders/index.ts'
import { textParts } from './state/parts.ts'
import { threshold } from './threshold.ts'
import { type ToolCallOptions, toolCall } from './tool-call.ts'

export interface GraphOptions extends ReadOptions, ToolCallOptions, HardRuleOptions, AnswererOptions, Labelling {
  window?: Window
  reask?: ReaskOptions
  /** Receives the standard stages, and gives the ones to run. */
  stages?(standard: Stage<Item>[]): Stage<Item>[]
}

/** The one path that every item takes. Whatever happens to it, the result is a row. */
export function graph(options: GraphOptions): (item: Item) => Promise<Judgment> {
  const { set, window, stages = (standard) => standard } = options
  const { gate } = set
  const redactText = redactor(set.redact)
  const flow = itemFlow(redactText)

  const path = chain(
    stages([
      read(options),
      ...(gate ? [toolCall(gate, options)] : []),
      redact(redactText),
      ...(set.builder ? [builder(set.builder)] : []),
      buildState(set, window),
      ...(gate ? [hardRule(gate, options), fastPath(gate)] : factRule(set)),
      options.backend.rulesOnly ? rulesOnly : fanOut(judge(options), textParts(set), flow),
      threshold(set),
      escalate(set),
      ...(options.reask ? [reask(options.reask)] : []),
    ]),
    flow,
  )

  return async (first) => {
    const started = performance.now()
    // A stage may give back a copy, and the caller reads the finished item through the one that it passed.
    const last = await path.run(first)
    const item = last === first ? first : Object.assign(first, last)
    // An item that finished before the redact stage is stored all the same.
    if (!item.redacted) redactItem(item, redactText)
    return toJudgment(item, item.outcome ?? UNDECIDED, options, performance.now() - started)
  }
}

const UNDECIDED = { status: 'failed', error: { kind: 'unknown', message: 'no stage gave a verdict' } } as const

function itemFlow(redactText: Redactor): Flow<Item> {
  return {
    finished: (item) => item.settled === true || item.outcome?.status === 'failed',
    fail(item: Item, error: unknown, stage: string): Item {
      const { kind, message }: Fault =
        error instanceof BackendError || error instanceof ItemError
          ? error
          : { kind: 'unknown', message: `${stage}: ${error instanceof Error ? error.message : error}` }
      item.outcome = { status: 'failed', error: { kind, message: redactText(message) } }
      item.escalated = false
      return item
    },
  }
}
