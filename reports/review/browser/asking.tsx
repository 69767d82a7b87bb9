import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { PersonLabels, WaitingItem } from '../../../models/reasoners/person.ts'
import { countNoun, formatCount } from '../../../util/terminal.ts'
import type { AskingState } from '../asking-routes.ts'
import { AnswerPicker } from './answer-picker.tsx'
import { useActions, useKeys } from './keys.ts'
import { Banner, ItemCard, ItemText, KeyButton, Notice } from './parts.tsx'
import { request, toUrl } from './requests.ts'

/** Puts a running job's questions to the user. No model's answer is shown, so that none sways them. */
export function Asking(): VNode {
  const [state, setState] = useState<AskingState>()
  const [isLost, setLost] = useState(false)
  useEffect(() => {
    const events = new EventSource(toUrl('/asking'))
    events.onerror = () => setLost(true)
    events.onmessage = ({ data }) => {
      const latest: AskingState = JSON.parse(data)
      setState(latest)
      setLost(false)
      if (latest.isOver) events.close()
    }
    return () => events.close()
  }, [])

  if (state?.isOver)
    return (
      <Notice title="The run has no more questions">
        <p>
          You answered {countNoun(state.answered, 'item')}, and all are stored. The terminal says how the run ended.
        </p>
        <p>
          To look at its results, run <code>bouncer review last</code>.
        </p>
      </Notice>
    )
  if (isLost)
    return (
      <Notice title="The run is not answering">
        <p>Your answers are stored. Run the same command again to go on.</p>
      </Notice>
    )
  return state ? <Questions state={state} /> : <p class="loading">Loading…</p>
}

function Questions({ state: { next, answered, waiting, canUndo } }: { state: AskingState }): VNode {
  const { act, answer: answerNow, isBusy, error } = useActions()
  // An item's answers are sent together, once each of its questions has one.
  const [draft, setDraft] = useState<{ id?: number; labels: PersonLabels }>({ labels: {} })
  const labels = draft.id === next?.id ? draft.labels : {}
  const given = Object.keys(labels)
  const questions = Object.entries(next?.questions ?? {})
  const current = questions[given.length]

  async function post(path: string, body = {}): Promise<void> {
    await request(toUrl(`/asking/${path}`), body).catch(({ message }: Error) => {
      throw new Error(`Not stored. ${message}`)
    })
    setDraft({ labels: {} })
  }

  function answer({ id }: WaitingItem, name: string, label: string): unknown {
    const filled = { id, labels: { ...labels, [name]: label } }
    return given.length + 1 < questions.length ? setDraft(filled) : answerNow(() => post('answer', filled))
  }

  const undo = (): unknown => (given.length > 0 ? setDraft({ labels: {} }) : act(() => post('undo')))
  useKeys({ u: undo })
  return (
    <>
      <h1>The run is asking you</h1>
      <div class="toolbar">
        <span class="soft grow" role="status">
          {formatCount(answered)} answered and stored · {formatCount(waiting)} waiting
        </span>
        <KeyButton name="Undo" keyName="u" disabled={!canUndo && given.length === 0} onClick={undo} />
        <button type="button" onClick={() => act(() => post('quit'))}>
          Stop for now
        </button>
      </div>
      {error && <Banner>{error.message}</Banner>}
      {next && current ? (
        <div class="item" aria-busy={isBusy}>
          <ItemCard key={next.id} id={next.item}>
            <ItemText state={next.state} />
          </ItemCard>
          <aside class="card">
            {questions.length > 1 && (
              <p class="soft">
                Question {given.length + 1} of {questions.length}
              </p>
            )}
            <AnswerPicker
              key={`${next.id} ${current[0]}`}
              question={current[1]}
              onPick={(label) => answer(next, current[0], label)}
            />
          </aside>
        </div>
      ) : (
        <Notice title="The run is working out what to ask next">
          <progress />
        </Notice>
      )}
    </>
  )
}
