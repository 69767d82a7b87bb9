import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Question } from '../../../policy/types.ts'
import { formatCount } from '../../../util/terminal.ts'
import type { ItemPage } from '../items.ts'
import type { ShownRun } from '../runs.ts'
import { changeQuery, type Query, toHref } from './address.ts'
import { useKeys } from './keys.ts'
import { Answer, Await, isRunning, KeyButton, listOptions, Notice, Probability, TIER_NAMES } from './parts.tsx'
import { toUrl, useLoaded } from './requests.ts'

const TYPING_PAUSE_MS = 250
const STATUSES = { ok: 'OK', escalated: 'Escalated', incomplete: 'Incomplete', failed: 'Failed', empty: 'Empty' }
const DISAGREEMENTS = { tiers: 'Between tiers', label: "With the input's label" }
const SORTS = { doubt: 'Doubt', item: 'Id', answer: 'Answer', p: 'Probability', tier: 'Tier', status: 'Status' }

/** What the screens of one question take. The query names the question. */
export interface QuestionProps {
  run: ShownRun
  question: Question
  query: Query
}

export function ItemTable(props: QuestionProps): VNode {
  const { run, query } = props
  const loaded = useLoaded<ItemPage>(toUrl(`/runs/${run.run_id}/items`, query), () => isRunning(run))
  const clearing = <a href={toHref(`/runs/${run.run_id}/items`, { question: query.question })}>Clear the filters</a>
  return (
    <>
      <Filters {...props} />
      <Await loaded={loaded} wayOut={clearing}>
        {(page) =>
          page.rows.length > 0 ? (
            <Rows {...props} page={page} />
          ) : (
            <Notice title={run.items ? 'No item matches' : 'This run has no item yet'}>
              {!!run.items && clearing}
            </Notice>
          )
        }
      </Await>
    </>
  )
}

function Filters({ question, query }: QuestionProps): VNode {
  const field = useRef<HTMLInputElement>(null)
  const [search, setSearch] = useState(query.search ?? '')
  useKeys({ '/': () => field.current?.focus() })
  useEffect(() => setSearch(query.search ?? ''), [query.search])
  useEffect(() => {
    if (search === (query.search ?? '')) return
    const timer = setTimeout(() => changeQuery({ search, page: '' }, { replace: true }), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [search])

  const bind = (name: string) => ({
    value: query[name] ?? '',
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) =>
      changeQuery({ [name]: currentTarget.value, page: '' }),
  })
  const renderSelect = (title: string, name: string, options: Record<string, string>, none = 'Any'): VNode => (
    <label>
      <span id={`${name}-title`}>{title}</span>
      <select aria-labelledby={`${name}-title`} {...bind(name)}>
        <option value="">{none}</option>
        {Object.entries(options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  )
  const bound = { type: 'number', min: 0, max: 1, step: 0.05 } as const
  return (
    <search class="filters">
      <label class="search">
        Search
        <input
          ref={field}
          type="search"
          maxLength={200}
          placeholder="Text or id (press /)"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </label>
      {renderSelect(
        'Answer',
        'answer',
        Object.fromEntries(listOptions(question).map(({ label, name }) => [label, name])),
      )}
      <div class="range">
        <span>Probability</span>
        <input aria-label="Lowest probability" placeholder="0" {...bound} {...bind('min')} />
        <input aria-label="Highest probability" placeholder="1" {...bound} {...bind('max')} />
      </div>
      {renderSelect('Tier', 'tier', { ...TIER_NAMES, models: 'Not you' })}
      {renderSelect('Status', 'status', STATUSES)}
      {renderSelect('Disagreement', 'disagree', DISAGREEMENTS, 'All items')}
      {renderSelect('Sort by', 'sort', SORTS, 'Input')}
    </search>
  )
}

function Rows({ run, question, query, page: { rows, total, pageSize } }: QuestionProps & { page: ItemPage }): VNode {
  const page = Number(query.page ?? 1)
  const first = (page - 1) * pageSize + 1
  const last = first + rows.length - 1
  const back = (): unknown => page > 1 && changeQuery({ page: String(page - 1) })
  const forward = (): unknown => last < total && changeQuery({ page: String(page + 1) })
  useKeys({ ArrowLeft: back, ArrowRight: forward })

  function renderHeading(title: string, sort: string): VNode {
    const direction = query.order === 'desc' ? 'descending' : 'ascending'
    const order = query.sort === sort && direction === 'ascending' ? 'desc' : ''
    return (
      <th aria-sort={query.sort === sort ? direction : undefined}>
        <button type="button" onClick={() => changeQuery({ sort, order, page: '' })}>
          {title}
        </button>
      </th>
    )
  }

  return (
    <section class="card flush">
      <header>
        <span class="grow" role="status">
          {formatCount(first)}–{formatCount(last)} of {formatCount(total)}
        </span>
        <KeyButton name="Previous" keyName="←" disabled={page === 1} onClick={back} />
        <KeyButton name="Next" keyName="→" disabled={last >= total} onClick={forward} />
      </header>
      <table class="items">
        <thead>
          <tr>
            {renderHeading('Id', 'item')}
            <th>Text</th>
            {renderHeading('Answer', 'answer')}
            {renderHeading(question.type === 'noul' ? 'Probability of yes' : 'Probability', 'p')}
            {renderHeading('Tier', 'tier')}
            {renderHeading('Status', 'status')}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.seq}>
              <td class="id">
                <span class="clamp">{row.item}</span>
              </td>
              <td class="main">
                <a
                  class="clamp"
                  dir="auto"
                  href={toHref(`/runs/${run.run_id}/review`, {
                    ...query,
                    sort: query.sort ?? 'seq',
                    seq: String(row.seq),
                  })}
                >
                  {(row.status !== 'empty' && row.text) || <i class="soft">No text</i>}
                </a>
              </td>
              <td>
                <Answer question={question} label={row.answer} />{' '}
                {row.model_answer !== null && row.model_answer !== row.answer && (
                  <s title="The models' answer">
                    <Answer question={question} label={row.model_answer} />
                  </s>
                )}
              </td>
              <td>
                <Probability p={row.p} />
              </td>
              <td class={row.person === null ? 'soft' : 'yours'}>{TIER_NAMES[row.tier ?? '']}</td>
              <td class={row.status === 'ok' ? 'soft' : 'fault'}>
                {row.status === 'ok' && row.escalated ? 'escalated' : row.status}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
