// Every path that an item can take, composed from three phases: prepare, answer and decide.

import { isBackend, NO_JUDGE, type Window } from '../models/backend.ts'
import { toFault } from '../models/fault.ts'
import { andThen, chain, type Flow, fanOut, type Stage } from '../pipeline/stage.ts'
import { redactor } from '../policy/redaction.ts'
import { buildState } from './build-state.ts'
import { escalate } from './escalate.ts'
import { factRule } from './facts.ts'
import { fastPath } from './fast-path.ts'
import { type HardRuleOptions, hardRule } from './hard-rule.ts'
import type { Item } from './item/item.ts'
import { skip } from './item/item.ts'
import { type Judgment, toJudgment } from './item/judgment.ts'
import type { Labelling } from './item/labels.ts'
import { type JudgeStageOptions, judge } from './judge.ts'
import { keepLabelled } from './labelled.ts'
import { applyLearned } from './learned.ts'
import { noText } from './no-text.ts'
import { type ItemReadOptions, read } from './read.ts'
import { type ReaskOptions, reask } from './reask.ts'
import { redact, redactItem } from './redact.ts'
import { builder } from './state/builders/index.ts'
import { textParts } from './state/parts.ts'
import { threshold } from './threshold.ts'
import { type ToolCallOptions, toolCall } from './tool-call.ts'

export interface GraphOptions extends ItemReadOptions, ToolCallOptions, HardRuleOptions, JudgeStageOptions, Labelling {
  /** How much of a state the judge can read at once. */
  window?: Window
  /** Takes the judge's place, as a dry run's counter does. */
  answerWith?: Stage<Item>
  reask?: ReaskOptions
  /** Gives an item its corrections, once its state is built. */
  corrections?: Stage<Item>
  /** Runs before the rules, once an item's state is built, and may end its path. `--new` skips items here. */
  filter?: Stage<Item>
  /** Gives an item with no text the status `empty`, and asks no model. A hook or a check needs a verdict on every item. */
  sparesEmpty?: boolean
  /** Runs after the rules, on each item that none of them has settled, and may end its path. */
  beforeJudge?: Stage<Item>
  /** The library's option: receives the standard stages, and gives the ones to run. */
  stages?(standard: Stage<Item>[]): Stage<Item>[]
}

/**
 * Takes an item through some stages, which change it in place, and gives its row. A stage that throws gives a failed row.
 * An item that waits for nothing gets its row with no promise.
 */
export type Graph = (item: Item) => Judgment | Promise<Judgment>

/** The path of a batch's items, and of a hook's call. */
export function graph(options: GraphOptions): Graph {
  const { stages = (standard) => standard } = options
  return compose(stages([...prepare(options), ...answer(options), ...decide(options)]), options)
}

/** Every labelled item reaches the judge, so there is no fast path. Hard rules come last, and still have the final word. */
export function calibrationGraph(options: GraphOptions): Graph {
  const labelled = keepLabelled(options)
  // A label from `bouncer label` is looked up by the item's state, so the state must be built first. When there are no
  // such labels, an unlabelled item is dropped before that work.
  const described = options.given ? [...describe(options), labelled] : [labelled, ...describe(options)]
  return compose(
    [
      ...readItem(options),
      ...described,
      ...spareEmpty(options),
      ...answer(options),
      ...decide(options),
      ...hardRules(options),
    ],
    options,
  )
}

/** Prepares a hook's call and offers it to another process. If `handOver` gives false, this process judges the call. */
export function deferringGraph(options: GraphOptions, handOver: (item: Item) => Promise<boolean>): Graph {
  const defer = { name: 'defer', run: async (item: Item) => ((await handOver(item)) ? skip(item, 'deferred') : item) }
  return compose([...prepare(options), defer, ...answer(options), ...decide(options)], options)
}

/** The rest of a call that `deferringGraph` handed over. */
export function resumingGraph(options: GraphOptions): Graph {
  return compose([...answer(options), ...decide(options)], options)
}

/** A target's pass over the items that waited for its cuts. It applies the learner's answers, and re-asks the escalated items. */
export function laterPassGraph(options: GraphOptions & { reask: ReaskOptions }): Graph {
  const stage = reask(options.reask)
  const onlyEscalated = {
    ...stage,
    run: (item: Item) => (item.escalated && !item.opinions?.reasoning ? stage.run(item) : item),
  }
  return compose([applyLearned(options.set), onlyEscalated], options, () => false)
}

/** The first phase: all that needs no model. A rule may settle the item here. */
function prepare(options: GraphOptions): Stage<Item>[] {
  const { set, corrections, filter, beforeJudge } = options
  const fast = set.gate && fastPath(set.gate)
  const rules = [...hardRules(options), fast, ...spareEmpty(options)]
  return [...readItem(options), ...describe(options), corrections, filter, ...rules, beforeJudge].filter(
    (stage) => stage !== undefined,
  )
}

function readItem(options: GraphOptions): Stage<Item>[] {
  const { gate } = options.set
  return gate ? [read(options), toolCall(gate, options)] : [read(options)]
}

/** The stages that turn an item's fields into its state, which is the redacted text that a model reads. */
function describe({ set, window }: GraphOptions): Stage<Item>[] {
  return [redact(redactor(set.redact)), ...(set.builder ? [builder(set.builder)] : []), buildState(set, window)]
}

function spareEmpty({ sparesEmpty }: GraphOptions): Stage<Item>[] {
  return sparesEmpty ? [noText] : []
}

function hardRules(options: GraphOptions): Stage<Item>[] {
  const { set } = options
  return set.gate ? [hardRule(set.gate, options)] : factRule(set)
}

/** The second phase: the judge answers, part by part where the text is long. */
function answer(options: GraphOptions): Stage<Item>[] {
  const { set, answerWith, backend = NO_JUDGE } = options
  if (answerWith) return [answerWith]
  return [isBackend(backend) ? fanOut(judge(options), textParts(set), createFlow(options)) : judge(options)]
}

/** The third phase: answers become a verdict, and a doubtful item goes to the reasoning model. */
function decide({ set, reask: reasking }: GraphOptions): Stage<Item>[] {
  return [threshold(set), escalate(set), ...(reasking ? [reask(reasking)] : [])]
}

const hasEnded = (item: Item): boolean => item.settled === true || item.outcome?.status === 'failed'

function compose(stages: Stage<Item>[], options: GraphOptions, finished = hasEnded): Graph {
  const path = chain(stages, { ...createFlow(options), finished })
  const redactText = redactor(options.set.redact)
  return (item) => {
    const started = performance.now()
    return andThen(path.run(item), (last) => {
      // A stage may give back a copy, and the caller reads the finished item through the one that it passed.
      if (last !== item) Object.assign(item, last)
      // An item that ended before the redact stage still gets a stored row, which must hold no secret.
      if (!item.redacted) redactItem(item, redactText)
      item.latencyMs += performance.now() - started
      return toJudgment(item, options)
    })
  }
}

/** Tells a chain when an item has ended, and what a stage's error does to the item. */
function createFlow({ set }: GraphOptions): Flow<Item> {
  const redactText = redactor(set.redact)
  return {
    finished: hasEnded,
    fail(item: Item, error: unknown, stage: string): Item {
      const { kind, message } = toFault(error, `${stage}: `)
      if (kind === 'stopped') return skip(item, 'stopped')
      item.outcome = { status: 'failed', error: { kind, message: redactText(message) } }
      item.escalated = false
      return item
    },
  }
}
