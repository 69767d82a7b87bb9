import { resolve } from 'node:path'
import { openSource, type Source, type SourceOptions } from '../../datasets/sources/index.ts'
import type { Backend } from '../../models/backend.ts'
import { type BackendOptions, openBackend } from '../../models/registry.ts'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { dataHome, shippedPath } from '../../policy/locate.ts'
import type { Policy, Price, QuestionSet } from '../../policy/types.ts'
import type { LabelColumn } from '../../stages/item/labels.ts'
import type { ReadOptions } from '../../stages/read.ts'
import { suggestName } from '../../util/nearest.ts'
import type { RunFlags } from '../flags/run.ts'
import { say, warn } from '../io.ts'

export interface Asking {
  policy: Policy
  set: QuestionSet
  reading: ReadOptions
}

/** `recorded` is a stored run's set: today's policy gives the one of that name, if it has one. */
export function questionsOf(flags: RunFlags, recorded?: QuestionSet): Asking {
  if (flags.parts && !flags.ask) throw new Error('--parts needs --ask; in a policy, give a question the key "parts"')
  const policy = loadPolicy({ path: flags.policy, ask: flags.ask, parts: flags.parts })
  for (const warning of policy.warnings) warn(warning)
  if (policy.broken.length > 0 && policy.path === shippedPath('default') && !flags.set) {
    throw new Error(
      "the repository's policy is broken; mend it, or choose other questions with --set, --ask or --policy",
    )
  }
  const isKept = recorded && Object.hasOwn(policy.sets, recorded.name)
  const stands = recorded && !isKept && !flags.set && !flags.ask && !flags.policy
  if (stands) say(`No policy here has the set "${recorded.name}", so the run's own rules apply`)
  const chosen = stands ? recorded : chooseSet(policy, flags.set ?? (isKept && !flags.ask ? recorded.name : undefined))
  const state =
    flags.fields?.map((name) => chosen.state?.find((field) => field.name === name) ?? { name }) ?? chosen.state
  const labels = flags.label?.map((written) => labelColumn(written, chosen))
  const reading = { id: flags.id, labels, textOnly: flags.ask !== undefined && flags.fields === undefined }
  return { policy, set: { ...chosen, state }, reading }
}

/** `question=column`, `question=column:value`, or either without the question when the set has only one. */
function labelColumn(written: string, set: QuestionSet): LabelColumn {
  const [, named, column, yes] = /^(?:([^=:]+)=)?([^=:]+)(?:[:=](.+))?$/s.exec(written) ?? []
  const all = { ...set.questions, ...set.probes }
  const [only, ...others] = Object.keys(set.questions)
  const question = named?.trim() ?? (others.length === 0 ? only : undefined)
  if (!column || !question)
    throw new Error(`--label ${written}: write <question>=<column>, or <question>=<column>:<value>`)
  if (!Object.hasOwn(all, question))
    throw new Error(`--label: no question "${question}"${suggestName(question, Object.keys(all))}`)
  if (yes && all[question]?.type !== 'noul') throw new Error(`--label ${written}: only a yes/no question takes a value`)
  return { question, column: column.trim(), yes: yes?.trim() }
}

/** The policy's model goes with the policy's backend. */
export function backendOf(
  { backend, model, timeout }: Pick<RunFlags, 'backend' | 'model' | 'timeout'>,
  policy: Policy,
  options: BackendOptions = {},
): Promise<Backend> {
  const inherited = backend && backend !== policy.backend ? undefined : policy.model
  return openBackend(backend ?? policy.backend, {
    model: model ?? inherited,
    timeoutMs: timeout,
    onProgress: say,
    ...options,
  })
}

export function sourceOf(
  paths: string[],
  flags: RunFlags,
  { set, reading }: Omit<Asking, 'policy'>,
  { avoid = [], ...options }: Pick<SourceOptions, 'onSkip'> & { avoid?: (string | undefined)[] } = {},
): Source {
  const named = [
    flags.id ?? [],
    set.state?.map(({ name }) => name) ?? [],
    reading.labels?.map(({ column }) => column) ?? [],
  ]
  return openSource(paths, {
    ...flags,
    format: flags.inputFormat,
    columns: named.flat(),
    avoid: [dataHome(), ...avoid].flatMap((path) => (path ? resolve(path) : [])),
    warn,
    ...options,
  })
}

/** The policy's prices, and over them the flags'. */
export function pricesOf({ policy, price }: { policy?: string; price?: Record<string, Price> }): Record<string, Price> {
  if (price?.['*']) throw new Error('--price: say whose it is, as judge=0.04 or reasoning=3/15')
  return { ...loadPolicy({ path: policy }).prices, ...price }
}
