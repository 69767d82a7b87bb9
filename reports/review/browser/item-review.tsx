import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Question } from '../../../policy/types.ts'
import { countNoun, formatCount } from '../../../util/terminal.ts'
import type { WholeItem } from '../items.ts'
import { changeQuery, readAddress, toHref } from './address.ts'
import { AnswerPicker } from './answer-picker.tsx'
import type { QuestionProps } from './item-table.tsx'
import { useActions, useKeys } from './keys.ts'
import { drain, enqueue, useOutbox } from './outbox.ts'
import { Answer, Banner, ItemCard, ItemText, KeyButton, Notice, nameAnswer, Probability, TIER_NAMES } from './parts.tsx'
import { request, toUrl } from './requests.ts'
import { Walk } from './walk.ts'

/** A place in the walk. There is no item past its end. */
interface Shown {
  at: number
  item?: WholeItem
}

/** One item at a time: those of the table that the user came from, or else the uncorrected ones, most doubtful first. */
export function ItemReview({ run, question, query: { seq, ...filter } }: QuestionProps): VNode {
  const path = `/runs/${run.run_id}/items`
  const [walk] = useState(() => new Walk(path, filter.sort ? filter : { ...filter, sort: 'doubt', tier: 'models' }))
  const [shown, setShown] = useState<Shown>()
  /** What `shown` will be once it is drawn, for an action that waited its turn. */
  const now = useRef<Shown>({ at: 0 })
  /** Each answer given here, the latest last. Once stored, it has the one that it replaced, which may be another tab's. */
  const [history] = useState<(Required<Shown> & { replaced?: string | null })[]>([])
  const isOpen = useRef(true)
  const [stored, setStored] = useState('')
  const { act, answer, isBusy, error } = useActions()
  const { waiting } = useOutbox()
  const { at = 0, item } = shown ?? {}

  async function show(place: number): Promise<void> {
    let next = await walk.read(place)
    // An answer belongs to a text, so it also changes the other items that have that text.
    if (history.some((given) => given.item.state === next?.state)) next = await readAgain(place)
    now.current = { at: place, item: next }
    setShown(now.current)
    const page = filter.sort && next ? walk.pages.get(next.seq)?.toString() : filter.page
    if (isOpen.current) changeQuery({ seq: next?.seq.toString(), page }, { replace: true })
  }

  async function readAgain(place: number): Promise<WholeItem | undefined> {
    await drain()
    walk.forget()
    return walk.read(place)
  }

  function store(target: WholeItem, label: string | null, onStored: (replaced: string | null) => void): void {
    setStored('')
    const url = toUrl(`${path}/${target.seq}`, { question: filter.question })
    enqueue(url, target.item, async () => {
      const body = { question: filter.question, label }
      onStored((await request<{ replaced: string | null }>(url, body)).replaced)
      setStored(
        label === null
          ? `Withdrew your answer to ${target.item}`
          : `Stored “${nameAnswer(question, label)}” for ${target.item}`,
      )
    })
  }

  const correct = (label: string | null): unknown =>
    answer(async () => {
      if (!item || item.state === null) return
      const given: (typeof history)[number] = { at, item }
      history.push(given)
      store(item, label, (replaced) => Object.assign(given, { replaced }))
      await show(label === null ? at : at + 1)
    })
  const undo = (): Promise<void> =>
    act(async () => {
      await drain()
      const last = history.at(-1)
      if (!last) return
      if (last.replaced === undefined) history.pop()
      else store(last.item, last.replaced, () => history.pop())
      await readAgain(last.at)
      await show(last.at)
    })
  const start = (): Promise<void> => act(async () => show(seq ? await walk.locate(Number(seq)) : 0))
  const back = (): unknown => act(async () => show(Math.max(0, now.current.at - 1)))
  const skip = (): unknown => act(async () => now.current.item && show(now.current.at + 1))
  const agree = (): unknown => item?.answer && correct(item.answer)
  const withdraw = (): unknown => item?.person && correct(null)
  useLayoutEffect(
    () => () => {
      isOpen.current = false
    },
    [],
  )
  useKeys({ u: undo, a: agree, w: withdraw, s: skip, ArrowRight: skip, ArrowLeft: back })
  useEffect(() => {
    // The address is read anew, since `seq` lags behind quick keys.
    if (!shown || readAddress().query.seq !== now.current.item?.seq.toString()) start()
  }, [seq])

  if (!shown)
    return error ? (
      <Notice title="This cannot be shown">
        <p>{error.message}</p>
        <button type="button" onClick={start}>
          Try again
        </button>
      </Notice>
    ) : (
      <p class="loading">Loading…</p>
    )
  return (
    <>
      <div class="toolbar">
        {item && (
          <span>
            <b>{formatCount(walk.offset + at + 1)}</b> of {formatCount(Math.max(walk.total, walk.seqs.length))}
            {!filter.sort && <span class="soft">, most doubtful first</span>}
          </span>
        )}
        <span class="stored grow" role="status">
          {waiting > 0 ? <span class="soft">Storing {countNoun(waiting, 'answer')}…</span> : stored}
        </span>
        <KeyButton name="Undo" keyName="u" disabled={history.length === 0} onClick={undo} />
        <KeyButton name="Back" keyName="←" disabled={at === 0} onClick={back} />
        <KeyButton name="Skip" keyName="→" disabled={!item} onClick={skip} />
      </div>
      {error && <Banner>{error.message}</Banner>}
      {item ? (
        <div class="item" aria-busy={isBusy}>
          <ItemCard key={item.seq} id={item.item}>
            {item.state === null ? (
              <p class="soft">No text was stored for this item, so it cannot be corrected.</p>
            ) : (
              <ItemText state={item.state} />
            )}
            {item.truncated && <p class="soft">The text was cut here, as it was for the models.</p>}
          </ItemCard>
          <aside class="card" hidden={item.state === null}>
            {item.state !== null && (
              <AnswerPicker
                key={item.seq}
                question={question}
                chosen={item.person}
                suggested={item.answer}
                onPick={correct}
              />
            )}
            <div class="toolbar">
              {item.person !== null && <KeyButton name="Withdraw your answer" keyName="w" onClick={withdraw} />}
              {item.person === null && item.state !== null && item.answer !== null && (
                <KeyButton name={`Agree with “${nameAnswer(question, item.answer)}”`} keyName="a" onClick={agree} />
              )}
            </div>
          </aside>
          <Opinions item={item} question={question} />
        </div>
      ) : (
        <Notice title={at === 0 ? 'There is nothing to review' : 'That was the last item'}>
          <a href={toHref(path, { question: filter.question, tier: 'person' })}>See your answers</a>
        </Notice>
      )}
    </>
  )
}

function Opinions({ item, question }: { item: WholeItem; question: Question }): VNode {
  const yours = item.person === null ? [] : [{ tier: 'person', answer: item.person, p: null, model: null }]
  return (
    <section class="card opinions">
      <h2 class="id">Answers so far{question.type === 'noul' && ', with the probability of yes'}</h2>
      {[...item.opinions, ...yours].map(({ tier, answer, p, model }) => (
        <div key={tier} class="opinion">
          <span class="grow">
            {TIER_NAMES[tier]} {tier === item.tier && <span class="final">final</span>}
            <small>{model}</small>
          </span>
          <Answer question={question} label={answer} />
          <Probability p={p} />
          {tier === 'reasoning' && item.reason && <blockquote dir="auto">{item.reason}</blockquote>}
        </div>
      ))}
      {item.label !== null && (
        <div class="opinion">
          <span class="grow soft">Label in the input</span>
          <Answer question={question} label={item.label} />
        </div>
      )}
      {item.opinions.length === 0 && <p class="soft">No model answered this question.</p>}
      {item.error && <p class="fault">{item.error}</p>}
    </section>
  )
}
