// What a caller can set. The library takes these names, and the commands map their flags to them.

import type { Backend } from '../models/backend.ts'
import type { Stage } from '../pipeline/stage.ts'
import type { Asked } from '../policy/asked.ts'
import type { Parts, Policy, Price } from '../policy/types.ts'
import type { Item } from '../stages/item/item.ts'
import type { Target } from './cascade/aims.ts'

export interface QuestionSettings {
  /** A policy, or the path of one. Without it, the policy is found as the command finds it. */
  policy?: Policy | string
  set?: string
  /** Questions, in place of a set. A string is a yes/no question, unless `choose` or `scale` is given. */
  ask?: string | Asked | (string | Asked)[]
  /** The labels of the only question in `ask`, or each label with its description. */
  choose?: Asked['choose']
  /** The levels of the only question in `ask`, lowest first. */
  scale?: string[]
  /** How the parts of a long text combine, for the questions in `ask`. */
  parts?: Parts
  /** The only fields to send. */
  fields?: string[]
  /** The field that names an item, in place of `id`. */
  id?: string
  /** Columns of labels, each as `question=column` or `question=column:value`. */
  label?: string[]
}

export interface JudgeSettings {
  /** A backend's name, or your own backend, which you close yourself. */
  backend?: Backend | string
  model?: string
  /** For one attempt of one request. */
  timeoutMs?: number
  /** The URL of a queue whose workers answer, in place of a backend. */
  queue?: string
}

export interface ReasoningSettings {
  /** A shell command, `claude-code`, `chat@<url>`, or your own backend, which you close yourself. */
  reasoning?: Backend | string
  reasoningModel?: string
  reasoningConcurrency?: number
  reasoningTimeoutMs?: number
  /** Sends the re-asks through Anthropic's or OpenAI's batch API, at about half the price. They can take a day. */
  batch?: boolean
  /** Withholds the judge's signals from the reasoning model. */
  blind?: boolean
  /** A share of agreement with the reasoning model, or several targets. Rows then come after the sample. */
  target?: number | Target
  /** False certifies a judge's answers as they are. By default a target learns on top of them. */
  learn?: boolean
}

export interface LimitSettings {
  /** The most requests in flight. */
  concurrency?: number
  /** The most requests a second. */
  rate?: number
  limit?: number
  maxTokens?: number
  /** In US dollars, for all of the models. A model whose price is unknown is refused. */
  maxCost?: number
  /** Is given the estimate of a run that could cost more than the policy's `confirm_above_dollars`. False refuses the run. */
  confirm?(estimate: string): Promise<boolean>
  /** Asks again although the cache has the answers. */
  fresh?: boolean
  /** Counts the calls and keeps the first requests. Nothing is sent or stored. */
  dryRun?: boolean
}

export interface RunSettings extends JudgeSettings, ReasoningSettings, LimitSettings {
  /** Without it, the job is named after the set and the inputs. */
  job?: string
  /** Only the items that the job has not already finished and delivered. `limit` then counts those. */
  new?: boolean
  /** For a million tokens, by tier, model or backend. These override the policy's prices. */
  price?: Record<string, Price>
  /** Receives the standard stages, and gives the ones to run. */
  stages?(standard: Stage<Item>[]): Stage<Item>[]
}
