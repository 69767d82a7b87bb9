import type { Asked } from '../policy/asked.ts'
import { chooseSet, loadPolicy } from '../policy/load.ts'
import { shippedPath } from '../policy/locate.ts'
import type { Policy, QuestionSet } from '../policy/types.ts'
import type { LabelColumn } from '../stages/item/labels.ts'
import type { ItemReadOptions } from '../stages/read.ts'
import { suggestName } from '../util/nearest.ts'
import type { Host } from './session.ts'
import type { QuestionSettings } from './settings.ts'

/** What a run asks, and how it reads its items. */
export interface Asking {
  policy: Policy
  set: QuestionSet
  reading: ItemReadOptions
}

/** `recorded` is a stored run's set: today's policy gives the one of that name, if it has one. */
export function loadQuestions(settings: QuestionSettings, host: Host, recorded?: QuestionSet): Asking {
  const { ask, fields, id } = settings
  const policy = resolvePolicy(settings, host)
  const isNamed = settings.set !== undefined || ask !== undefined
  let chosen = recorded
  if (!recorded || isNamed) chosen = chooseSet(policy, settings.set)
  else if (Object.hasOwn(policy.sets, recorded.name)) chosen = chooseSet(policy, recorded.name)
  else if (settings.policy) chosen = chooseSet(policy)
  else host.say?.(`No policy here has the set "${recorded.name}", so the run's own rules apply`)
  const set = chosen as QuestionSet
  const state = fields?.map((name) => set.state?.find((field) => field.name === name) ?? { name }) ?? set.state
  const labels = settings.label?.map((written) => parseLabelColumn(written, set))
  return { policy, set: { ...set, state }, reading: { id, labels, textOnly: ask !== undefined && !fields } }
}

function listAsked({ ask, choose, scale }: QuestionSettings): (string | Asked)[] | undefined {
  const asked = ask === undefined ? undefined : [ask].flat()
  if (!choose && !scale) return asked
  const [only, ...others] = asked ?? []
  if (typeof only !== 'string' || others.length > 0)
    throw new TypeError(
      '"choose" and "scale" need one question as "ask"; write each of several as { question, choose }',
    )
  return [{ question: only, choose, scale }]
}

function resolvePolicy(settings: QuestionSettings, { home, warn }: Host): Policy {
  const { policy: given, set, ask, parts } = settings
  if (parts && !ask) throw new Error('--parts needs --ask; in a policy, give a question the key "parts"')
  if (ask && typeof given === 'object') throw new TypeError('pass "ask" to loadPolicy, or give a path as "policy"')
  const asked = listAsked(settings)
  const policy = typeof given === 'object' ? given : loadPolicy({ path: given, ask: asked, parts, home })
  for (const warning of policy.warnings) warn?.(warning)
  if (policy.broken.length > 0 && policy.path === shippedPath('default') && !set) {
    throw new Error(
      "the repository's policy is broken; mend it, or choose other questions with --set, --ask or --policy",
    )
  }
  return policy
}

/** `question=column`, `question=column:value`, or either without the question when the set has only one. */
function parseLabelColumn(written: string, set: QuestionSet): LabelColumn {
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
