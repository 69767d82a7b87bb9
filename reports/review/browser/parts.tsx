// The small pieces that several screens share.
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Question } from '../../../policy/types.ts'
import { isFields } from '../../../util/fields.ts'
import { formatCount } from '../../../util/terminal.ts'
import type { ShownRun } from '../runs.ts'
import { BusyError, type Loaded } from './requests.ts'

export const TIER_NAMES: Record<string, string> = {
  judge: 'Judge',
  learned: 'Learner',
  reasoning: 'Reasoning model',
  person: 'You',
}

export interface Option {
  label: string
  name: string
  hint?: string | null
}

export function listOptions(question: Question): Option[] {
  if (question.type === 'score') return question.criteria.map((name, level) => ({ label: String(level), name }))
  if (question.type === 'choice')
    return Object.entries(question.criteria).map(([label, hint]) => ({ label, name: label, hint }))
  return [
    { label: 'true', name: 'Yes', hint: question.criteria?.true },
    { label: 'false', name: 'No', hint: question.criteria?.false },
  ]
}

export const nameAnswer = (question: Question, label: string): string =>
  listOptions(question).find((option) => option.label === label)?.name ?? label

export const describeQuestions = ({ set, questions }: ShownRun): string =>
  set === 'ask'
    ? Object.values(questions)
        .map(({ instructions }) => instructions)
        .join(' ')
    : set

/** Leaves out the servers' addresses, which the overview has. */
export const describeModels = ({ backend, reasoner }: ShownRun): string =>
  [backend, reasoner].flatMap((name) => name?.replace(/@https?:.*/, '') ?? []).join(' → ')

export const formatTime = ({ started_at }: ShownRun): string =>
  new Date(started_at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export const isRunning = ({ status }: ShownRun): boolean => status === 'running'

export function Answer({ question, label }: { question: Question; label: string | null }): VNode {
  if (label === null) return <span class="soft">none</span>
  return (
    <bdi class={`pill ${question.type === 'noul' ? `is-${label}` : 'is-choice'}`}>{nameAnswer(question, label)}</bdi>
  )
}

export function Probability({ p }: { p: number | null }): VNode | null {
  if (p === null) return null
  return (
    <span class="probability">
      <span class="bar">
        <span style={{ width: `${100 * p}%` }} />
      </span>
      {p.toFixed(2)}
    </span>
  )
}

export function RunStatus({ run }: { run: ShownRun }): VNode {
  if (!isRunning(run)) {
    const why = run.stopped_because ? `: ${run.stopped_because.replace('_', ' ')}` : ''
    return <span class={`pill is-${run.status === 'complete' ? 'good' : 'warning'}`}>{run.status + why}</span>
  }
  const { done = run.items ?? 0, total, isTotalExact, phase } = run.progress ?? {}
  const count = formatCount(done) + (total ? ` of ${isTotalExact ? '' : 'about '}${formatCount(total)}` : '')
  return (
    <span class="running">
      {total && !phase ? <progress value={done} max={total} /> : <progress />}
      running, {phase ?? count}
    </span>
  )
}

export function Notice({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="card notice" role="status">
      <h2>{title}</h2>
      {children}
    </div>
  )
}

export function Banner({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="banner" role="alert">
      {children}
    </p>
  )
}

/** Shows what was loaded, or why there is nothing to show. */
export function Await<T>({
  loaded,
  wayOut,
  children,
}: {
  loaded: Loaded<T>
  wayOut?: VNode
  children(data: T): VNode
}): VNode {
  const { data, error, isStale } = loaded
  if (data !== undefined)
    return (
      <div aria-busy={isStale}>
        {error && <Banner>{error.message}</Banner>}
        {children(data)}
      </div>
    )
  if (error instanceof BusyError)
    return (
      <Notice title="Waiting for the store">
        <p>{error.message} This page goes on when that program lets go.</p>
      </Notice>
    )
  if (error)
    return (
      <Notice title="This cannot be shown">
        <p>{error.message}</p>
        {wayOut ?? <a href="#/">All runs</a>}
      </Notice>
    )
  return <p class="loading">Loading…</p>
}

/** Give each item its own key. The card takes the focus, so that the keys answer and scroll whatever had it before. */
export function ItemCard({ id, children }: { id: string; children: ComponentChildren }): VNode {
  const card = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    card.current?.focus({ preventScroll: true })
    card.current?.scrollIntoView({ block: 'nearest' })
  }, [])
  return (
    <article ref={card} class="card" tabIndex={-1}>
      <h2 class="id">{id}</h2>
      {children}
    </article>
  )
}

/** An item's whole text, with a heading for each field where it has several. */
export function ItemText({ state }: { state: string }): VNode {
  const fields = parseFields(state)
  return (
    <dl class="fields">
      {fields.map(([name, value]) => (
        <div key={name}>
          {fields.length > 1 && <dt>{name}</dt>}
          <dd dir="auto">{typeof value === 'string' ? value : JSON.stringify(value, null, 2)}</dd>
        </div>
      ))}
    </dl>
  )
}

/** A number is kept as it was written, since a long one would lose digits. A state that was cut short is no JSON. */
function parseFields(state: string): [string, unknown][] {
  const keepDigits = (_: string, value: unknown, written?: { source: string }): unknown =>
    typeof value === 'number' && written && String(value) !== written.source ? written.source : value
  try {
    const fields = JSON.parse(state, keepDigits)
    return isFields(fields) ? Object.entries(fields) : [['', state]]
  } catch {
    return [['', state]]
  }
}

export function KeyButton(props: { name: string; keyName: string; disabled?: boolean; onClick(): unknown }): VNode {
  return (
    <button type="button" disabled={props.disabled} onClick={props.onClick}>
      {props.name} <kbd>{props.keyName}</kbd>
    </button>
  )
}
