import type { VNode } from 'preact'
import type { QuestionDifference, Shift } from '../../../engine/calibrate/scoring/differences.ts'
import type { Question } from '../../../policy/types.ts'
import { countNoun, formatCount } from '../../../util/terminal.ts'
import { formatMean, formatShare, MOST_LABELS } from '../../calibration/format-shift.ts'
import type { Comparison } from '../comparison.ts'
import type { ShownRun } from '../runs.ts'
import { changeQuery, type Query, toHref } from './address.ts'
import { Answer, Await, describeModels, describeQuestions, formatTime, Notice } from './parts.tsx'
import { toUrl, useLoaded } from './requests.ts'

/** This run, as B, beside another, as A. The other is at first the job's run before it, or else after it. */
export function Compare({ run, query }: { run: ShownRun; query: Query }): VNode {
  return (
    <Await loaded={useLoaded<ShownRun[]>(toUrl('/runs'))}>
      {(runs) => {
        const others = runs.filter(({ run_id }) => run_id !== run.run_id)
        const ofJob = others.filter(({ job }) => job === run.job)
        const nearest = ofJob.find(({ run_id }) => run_id < run.run_id) ?? ofJob.at(-1)
        const other = others.find(({ run_id }) => run_id === query.with) ?? nearest ?? others[0]
        if (!other)
          return (
            <Notice title="There is no other run">
              <p>Reword the question or change the model, and run it again on the same items.</p>
            </Notice>
          )
        return (
          <>
            <div class="toolbar">
              <label for="other">Compare with</label>
              <select
                id="other"
                class="grow"
                value={other.run_id}
                onChange={({ currentTarget }) => changeQuery({ with: currentTarget.value })}
              >
                {others.map((each) => (
                  <option key={each.run_id} value={each.run_id}>
                    {each.job} · {formatTime(each)} · {describeQuestions(each)}
                  </option>
                ))}
              </select>
            </div>
            <div class="sides">
              <Side name="A" run={other} />
              <Side name="B, this run" run={run} />
            </div>
            <Differences key={other.run_id} earlier={other} later={run} />
          </>
        )
      }}
    </Await>
  )
}

function Side({ name, run }: { name: string; run: ShownRun }): VNode {
  return (
    <section class="card">
      <h2 class="id">{name}</h2>
      <a href={toHref(`/runs/${run.run_id}`)}>{describeQuestions(run)}</a>
      <small>
        {formatTime(run)} · {describeModels(run)} · {countNoun(run.items ?? 0, 'item')}
      </small>
    </section>
  )
}

function Differences({ earlier, later }: Record<'earlier' | 'later', ShownRun>): VNode {
  return (
    <Await loaded={useLoaded<Comparison>(toUrl(`/runs/${earlier.run_id}/compare/${later.run_id}`))}>
      {(comparison) =>
        comparison.questions.some(({ n }) => n > 0) ? (
          <div>
            {comparison.questions.map((each) => (
              <Difference key={each.question} difference={each} later={later} texts={comparison.texts} />
            ))}
          </div>
        ) : (
          <Notice title="These runs have no answer in common">
            <p>Items are matched by their ids, and questions by their names and kinds.</p>
          </Notice>
        )
      }
    </Await>
  )
}

function Difference({
  difference,
  later,
  texts,
}: {
  difference: QuestionDifference
  later: ShownRun
  texts: Comparison['texts']
}): VNode {
  const { question: name, n, yeses, mean, shares = [], accuracy, flipped, flips } = difference
  const question = later.questions[name] as Question
  return (
    <section class="card flush">
      <header>
        <h2 class="grow">{question.instructions}</h2>
        <span class="soft">
          {formatCount(flipped)} of {countNoun(n, 'answer')} changed
          {flips.length < flipped && `; the first ${flips.length} are listed`}
        </span>
      </header>
      <div class="shifts">
        {accuracy && <Figure title={`Accuracy on ${countNoun(accuracy.n, 'label')}`} shift={accuracy} />}
        {yeses && <Figure title="Share of yeses" shift={yeses} />}
        {mean && <Figure title="Mean score" shift={mean} format={formatMean} />}
        {shares.slice(0, MOST_LABELS).map((share) => (
          <Figure key={share.label} title={`Share of ${share.label}`} shift={share} />
        ))}
      </div>
      {flips.length > 0 && (
        <table class="flips">
          <thead>
            <tr>
              <th>Id</th>
              <th>Text</th>
              <th>A</th>
              <th>B</th>
              <th>Label</th>
            </tr>
          </thead>
          <tbody>
            {flips.map(({ item, before, after, label }, at) => {
              const [old, own] = [texts.earlier, texts.later].map((side) => side.find((each) => each.item === item))
              return (
                <tr key={at}>
                  <td class="id">
                    <span class="clamp">{item}</span>
                  </td>
                  <td class="main">
                    <div class="pair">
                      {old && old.text !== own?.text && <span dir="auto">{old.text}</span>}
                      {own && (
                        <a
                          dir="auto"
                          href={toHref(`/runs/${later.run_id}/review`, { question: name, seq: String(own.seq) })}
                        >
                          {own.text}
                        </a>
                      )}
                    </div>
                  </td>
                  <td data-name="A">
                    <Answer question={question} label={before} />
                  </td>
                  <td data-name="B">
                    <Answer question={question} label={after} />
                  </td>
                  <td data-name="Label">
                    <Answer question={question} label={label} />
                  </td>
                </tr>
              )
            })}
          </tbody>
        </table>
      )}
    </section>
  )
}

function Figure({
  title,
  shift,
  format = formatShare,
}: {
  title: string
  shift: Shift
  format?: typeof formatShare
}): VNode {
  const [before, after, change] = format(shift)
  const [low = 0, high = 0] = shift.interval ?? []
  return (
    <div>
      <small>{title}</small>
      <b>
        {before} → {after}
      </b>
      {change}
      {shift.interval && (
        <small>
          {low > 0 || high < 0 ? 'The 95% interval leaves out 0.' : 'The 95% interval holds 0, so this may be chance.'}
        </small>
      )}
    </div>
  )
}
