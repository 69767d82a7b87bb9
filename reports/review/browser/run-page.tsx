import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { countNoun } from '../../../util/terminal.ts'
import type { ShownRun } from '../runs.ts'
import { changeQuery, type Query, toHref } from './address.ts'
import { Compare } from './compare.tsx'
import { ItemReview } from './item-review.tsx'
import { ItemTable } from './item-table.tsx'
import { useActions } from './keys.ts'
import { drain } from './outbox.ts'
import { Await, Banner, describeModels, describeQuestions, formatTime, isRunning, Notice, RunStatus } from './parts.tsx'
import { send, toUrl, useLoaded } from './requests.ts'

const TABS = { overview: 'Overview', items: 'Items', review: 'Review', compare: 'Compare' }
/** A larger run's plots wait to be asked for, since they keep the processor busy for a while. */
const MOST_PLOTTED_UNASKED = 100_000
const DOWNLOADS = { csv: 'CSV', xlsx: 'Excel' }

interface Props {
  tab: string
  query: Query
}

export function RunPage({ id, tab, query }: Props & { id: string }): VNode {
  const loaded = useLoaded<ShownRun>(toUrl(`/runs/${id}`), isRunning)
  return (
    <Await loaded={loaded}>
      {(run) => (
        <>
          <header class="run">
            <div class="grow">
              <h1 class="clamp" dir="auto">
                {describeQuestions(run)}
              </h1>
              <p class="soft">
                {run.job} · {formatTime(run)} · {describeModels(run)} · {countNoun(run.items ?? 0, 'item')}{' '}
                <RunStatus run={run} />
              </p>
            </div>
            <Downloads run={run} />
          </header>
          <nav class="tabs" aria-label="This run">
            {Object.entries(TABS).map(([name, title]) => (
              <a
                key={name}
                href={toHref(`/runs/${id}/${name}`, { question: query.question })}
                aria-current={name === tab && 'page'}
              >
                {title}
              </a>
            ))}
          </nav>
          <Tab run={run} tab={tab} query={query} />
        </>
      )}
    </Await>
  )
}

function Tab({ run, tab, query }: Props & { run: ShownRun }): VNode {
  if (tab === 'compare') return <Compare run={run} query={query} />
  if (tab !== 'items' && tab !== 'review') return <Plots key={run.status} run={run} />
  const names = Object.keys(run.questions)
  const name = query.question ?? names[0] ?? ''
  const question = run.questions[name]
  if (!question || !names.includes(name)) return <Notice title="This run has no such question" />
  const props = { run, question, query: { ...query, question: name } }
  // Moving from item to item changes only `seq` and `page`, and must keep what can be undone.
  const listKey = JSON.stringify({ ...props.query, seq: undefined, page: undefined })
  return (
    <>
      {names.length > 1 && (
        <div class="toolbar">
          <select
            class="grow"
            aria-label="Question"
            value={name}
            onChange={({ currentTarget }) => changeQuery({ question: currentTarget.value, answer: '', page: '' })}
          >
            {names.map((each) => (
              <option key={each} value={each}>
                {each}: {run.questions[each]?.instructions}
              </option>
            ))}
          </select>
        </div>
      )}
      {tab === 'items' ? <ItemTable {...props} /> : <ItemReview key={listKey} {...props} />}
    </>
  )
}

/** The report's plots, in a frame that is as tall as they are. */
function Plots({ run }: { run: ShownRun }): VNode {
  const [error, setError] = useState<string>()
  const [height, setHeight] = useState(0)
  const [isWanted, setWanted] = useState((run.items ?? 0) <= MOST_PLOTTED_UNASKED)
  // The browser shows a failed request's JSON in a `pre`.
  function onLoad({ contentDocument: framed }: HTMLIFrameElement): void {
    if (framed?.contentType !== 'text/html')
      setError(JSON.parse(framed?.querySelector('pre')?.textContent ?? '{}').error ?? 'Bouncer is not answering.')
    else new ResizeObserver(() => setHeight(framed.body.offsetHeight + 1)).observe(framed.body)
  }
  if (!isWanted)
    return (
      <Notice title="This run is large">
        <p>Its plots take some seconds to draw.</p>
        <button type="button" onClick={() => setWanted(true)}>
          Draw the plots
        </button>
      </Notice>
    )
  if (error)
    return (
      <Notice title="The plots cannot be drawn">
        <p>{error}</p>
        <button type="button" onClick={() => setError(undefined)}>
          Try again
        </button>
      </Notice>
    )
  return (
    <>
      {height === 0 && <p class="loading">Drawing the plots…</p>}
      <iframe
        title="The run's plots"
        sandbox="allow-same-origin"
        src={toUrl(`/runs/${run.run_id}/plots`)}
        height={height || 1}
        onLoad={({ currentTarget }) => onLoad(currentTarget)}
      />
    </>
  )
}

/** A plain link would save an error as if it were the table. */
function Downloads({ run }: { run: ShownRun }): VNode {
  const { act, isBusy, error } = useActions()
  async function download(format: string): Promise<void> {
    await drain()
    const response = await send(toUrl(`/runs/${run.run_id}/table`, { format }))
    const href = URL.createObjectURL(await response.blob())
    Object.assign(document.createElement('a'), { href, download: `${run.job}.${format}` }).click()
    URL.revokeObjectURL(href)
  }
  return (
    <div class="downloads">
      {Object.entries(DOWNLOADS).map(([format, name]) => (
        <button key={format} type="button" disabled={isBusy} onClick={() => act(() => download(format))}>
          Download {name}
        </button>
      ))}
      {error && <Banner>{error.message}</Banner>}
    </div>
  )
}
