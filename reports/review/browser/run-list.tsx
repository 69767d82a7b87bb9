import type { VNode } from 'preact'
import { countNoun, formatCount } from '../../../util/terminal.ts'
import type { ShownRun } from '../runs.ts'
import { toHref } from './address.ts'
import { Await, describeModels, describeQuestions, formatTime, isRunning, Notice, RunStatus } from './parts.tsx'
import { toUrl, useLoaded } from './requests.ts'

/** Every job with its runs, the newest first. */
export function RunList(): VNode {
  const loaded = useLoaded<ShownRun[]>(toUrl('/runs'), (runs) => runs.length === 0 || runs.some(isRunning))
  return (
    <Await loaded={loaded}>
      {(runs) =>
        runs.length === 0 ? (
          <Notice title="There is no run yet">
            <p>Start one in a terminal, and it appears here.</p>
            <code>bouncer judge messages.csv --ask "Is this spam?"</code>
          </Notice>
        ) : (
          <>
            <h1>Jobs</h1>
            {[...new Set(runs.map(({ job }) => job))].map((job) => (
              <Job key={job} name={job} runs={runs.filter((run) => run.job === job)} />
            ))}
          </>
        )
      }
    </Await>
  )
}

function Job({ name, runs }: { name: string; runs: ShownRun[] }): VNode {
  return (
    <section class="card flush">
      <header>
        <h2>{name}</h2>
        <span class="soft">{countNoun(runs.length, 'run')}</span>
      </header>
      <table class="runs">
        <thead>
          <tr>
            <th>Run</th>
            <th>Models</th>
            <th class="number">Items</th>
            <th class="number">Escalated</th>
            <th>Status</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {runs.map((run, at) => (
            <tr key={run.run_id}>
              <td class="main">
                <a class="clamp" href={toHref(`/runs/${run.run_id}`)}>
                  {describeQuestions(run)}
                </a>
                <small>
                  {formatTime(run)} · {run.command}
                </small>
              </td>
              <td class="optional">
                <span class="clamp">{describeModels(run)}</span>
              </td>
              <td class="number" data-unit={run.items === 1 ? 'item' : 'items'}>
                {formatCount(run.items ?? 0)}
              </td>
              <td class="number" data-unit="escalated">
                {formatCount(run.escalated ?? 0)}
              </td>
              <td>
                <RunStatus run={run} />
              </td>
              <td class="number">
                {runs[at + 1] && (
                  <a href={toHref(`/runs/${run.run_id}/compare`, { with: runs[at + 1]?.run_id })}>Compare</a>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
