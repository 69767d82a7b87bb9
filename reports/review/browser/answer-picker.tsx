import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Question } from '../../../policy/types.ts'
import { useKeys } from './keys.ts'
import { listOptions, type Option } from './parts.tsx'

/** A question with more answers than there are digits gets a list to search. */
const MOST_KEYED = 9

interface Props {
  question: Question
  /** The answer that the user gave before. */
  chosen?: string | null
  /** The answer that a long list starts on, so that Enter alone accepts it. */
  suggested?: string | null
  onPick(label: string): unknown
}

/** Shows a question and takes its answer, by one key or from a list. */
export function AnswerPicker(props: Props): VNode {
  const options = listOptions(props.question)
  const Options = options.length > MOST_KEYED ? SearchedOptions : KeyedOptions
  return (
    <>
      <h2 class="question" dir="auto">
        {props.question.instructions}
      </h2>
      <Options {...props} options={options} />
    </>
  )
}

function KeyedOptions({ question, options, chosen, onPick }: Props & { options: Option[] }): VNode {
  const toKey = (at: number): string =>
    ({ noul: 'yn'.charAt(at), choice: String(at + 1), score: String(at) })[question.type]
  useKeys(Object.fromEntries(options.map(({ label }, at) => [toKey(at), () => onPick(label)])))
  return (
    <div class={`options ${question.type}`}>
      {options.map((option, at) => (
        <button
          key={option.label}
          type="button"
          aria-pressed={option.label === chosen}
          onClick={() => onPick(option.label)}
        >
          <kbd>{toKey(at)}</kbd>
          <OptionName {...option} />
        </button>
      ))}
    </div>
  )
}

function SearchedOptions({ options, chosen, suggested, onPick }: Props & { options: Option[] }): VNode {
  const [search, setSearch] = useState('')
  const [active, setActive] = useState(options.findIndex(({ label }) => label === suggested))
  const field = useRef<HTMLInputElement>(null)
  const found = searchOptions(options, search)
  useKeys({ '/': () => field.current?.focus() })
  // The field takes the focus, since the letters of a label would otherwise act as keys.
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), [])
  useLayoutEffect(() => {
    const option = document.getElementById(`option-${active}`)
    option?.parentElement?.scrollTo({ top: option.offsetTop - 3 * option.offsetHeight })
  }, [active])

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step) {
      event.preventDefault()
      setActive(Math.max(0, Math.min(active + step, found.length - 1)))
    }
    if (event.key === 'Enter' && !event.repeat && !event.isComposing && found[active]) onPick(found[active].label)
  }

  return (
    <>
      <input
        ref={field}
        role="combobox"
        aria-label="Search the labels"
        aria-expanded="true"
        aria-controls="options"
        aria-activedescendant={`option-${active}`}
        placeholder={`Search ${options.length} labels`}
        value={search}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          setSearch(currentTarget.value)
          setActive(0)
        }}
      />
      <div class="options long" id="options" role="listbox" aria-label="Labels" tabIndex={-1}>
        {found.map((option, at) => (
          <button
            key={option.label}
            id={`option-${at}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            class={option.label === chosen ? 'chosen' : ''}
            onClick={() => onPick(option.label)}
          >
            <OptionName {...option} />
          </button>
        ))}
        {found.length === 0 && <p class="soft">No label has those words.</p>}
      </div>
      <small>Enter picks the marked label. Esc frees the other keys, and / comes back.</small>
    </>
  )
}

/** Keeps the options that have every word. The shortest name with them comes first, so that a whole name finds itself. */
function searchOptions(options: Option[], search: string): Option[] {
  const words = search
    .toLowerCase()
    .split(/[\s_]+/)
    .filter(Boolean)
  if (words.length === 0) return options
  const hasWords = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word))
  const rank = ({ name }: Option): number => (hasWords(name) ? name.length : Number.MAX_SAFE_INTEGER)
  return options.filter(({ name, hint }) => hasWords(`${name} ${hint ?? ''}`)).sort((a, b) => rank(a) - rank(b))
}

function OptionName({ name, hint }: Option): VNode {
  return (
    <span>
      <bdi>{name}</bdi>
      {hint && <small>{hint}</small>}
    </span>
  )
}
