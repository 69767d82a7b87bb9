import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Question } from '../../../policy/types.ts'
import { formatCount } from '../../../util/terminal.ts'
import type { WholeItem } from '../items.ts'
import { changeQuery, toHref } from './address.ts'
import { AnswerPicker } from './answer-picker.tsx'
import type { QuestionProps } from './item-table.tsx'
import { useActions, useKeys } from './keys.ts'
import { Answer, ItemText, KeyButton, Notice, nameAnswer, Probability, TIER_NAMES } from './parts.tsx'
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
  /** Each answer given here, with the one that it replaced. The latest is last. */
  const [history] = useState<(Required<Shown> & { replaced: string | null })[]>([])
  /** The next item is read while the user reads this one. */
  const ahead = useRef<Promise<Shown | undefined>>(undefined)
  const [stored, setStored] = useState('')
  const { act, isBusy, error } = useActions()
  const { at = 0, item } = shown ?? {}
  const toItemUrl = (wanted: number): string => toUrl(`${path}/${wanted}`, { question: filter.question })

  async function load(place: number): Promise<Shown> {
    const wanted = await walk.find(place)
    return { at: place, item: wanted === undefined ? undefined : await request<WholeItem>(toItemUrl(wanted)) }
  }

  async function show(place: number): Promise<void> {
    const early = place === at + 1 ? await ahead.current : undefined
    const next = early?.item && early.item.state !== item?.state ? early : await load(place)
    setShown(next)
    ahead.current = load(place + 1).catch(() => undefined)
    if (location.hash.includes('/review')) changeQuery({ seq: next.item?.seq.toString() }, { replace: true })
  }

  /** Gives the answer that this one replaced, which another tab may have given. */
  async function store(target: WholeItem, label: string | null): Promise<string | null> {
    setStored('')
    const { replaced } = await request<{ replaced: string | null }>(toItemUrl(target.seq), {
      question: filter.question,
      label,
    }).catch(({ message }: Error) => {
      throw new Error(`Not stored. ${message}`)
    })
    setStored(
      label === null
        ? `Withdrew your answer to ${target.item}`
        : `Stored “${nameAnswer(question, label)}” for ${target.item}`,
    )
    return replaced
  }

  const correct = (label: string | null): Promise<void> =>
    act(async () => {
      if (!item || item.state === null) return
      history.push({ at, item, replaced: await store(item, label) })
      await show(label === null ? at : at + 1)
    })
  const undo = (): Promise<void> =>
    act(async () => {
      const last = history.at(-1)
      if (!last) return
      await store(last.item, last.replaced)
      history.pop()
      await show(last.at)
    })
  const start = (): Promise<void> => act(async () => show(seq ? await walk.locate(Number(seq)) : 0))
  const back = (): unknown => at > 0 && act(() => show(at - 1))
  const skip = (): unknown => item && act(() => show(at + 1))
  const agree = (): unknown => item?.answer && correct(item.answer)
  const withdraw = (): unknown => item?.person && correct(null)
  useKeys({ u: undo, a: agree, w: withdraw, s: skip, ArrowRight: skip, ArrowLeft: back })
  useEffect(() => {
    if (!shown || seq !== item?.seq.toString()) start()
  }, [seq])

  const banner = error && (
    <p class="banner" role="alert">
      {error.message}
    </p>
  )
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
          {stored}
        </span>
        <KeyButton name="Undo" keyName="u" disabled={history.length === 0} onClick={undo} />
        <KeyButton name="Back" keyName="←" disabled={at === 0} onClick={back} />
        <KeyButton name="Skip" keyName="→" disabled={!item} onClick={skip} />
      </div>
      {banner}
      {item ? (
        <div class="item" aria-busy={isBusy}>
          <article class="card">
            <h2 class="id">{item.item}</h2>
            {item.state === null ? (
              <p class="soft">No text was stored for this item, so it cannot be corrected.</p>
            ) : (
              <ItemText state={item.state} />
            )}
            {item.truncated && <p class="soft">The text was cut here, as it was for the models.</p>}
          </article>
          <aside class="card">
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
