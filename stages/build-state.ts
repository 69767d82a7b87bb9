import type { Window } from '../models/backend.ts'
import { ItemError } from '../models/fault.ts'
import type { Stage } from '../pipeline/stage.ts'
import type { QuestionSet, Questions, StateField } from '../policy/types.ts'
import { type Fields, findKey, getField, isEmpty, sliceText } from '../util/fields.ts'
import { createFactFinder } from './facts.ts'
import type { Item } from './item/item.ts'
import { TOO_DEEP } from './redact.ts'
import { createFullnessMeasure, cutFields, splitFields } from './state/long-text.ts'
import { isBlank, isBlankRecord, omitNonText } from './state/not-text.ts'

const LARGEST_CALL = 4096

/** Works out the facts, and chooses what the judge sees and is asked. `window` is the model's, where it has one. */
export function buildState(set: QuestionSet, window?: Window): Stage<Item> {
  const all = { ...set.questions, ...set.probes }
  const largest = set.gate && LARGEST_CALL
  const full = createFullnessMeasure(window, largest)
  const findFacts = set.facts && createFactFinder(set.facts)
  return {
    name: 'build-state',
    run(item: Item): Item {
      let sent = chooseFields(item, set)
      if (Object.keys(sent).length === 0) throw new ItemError('bad_item', describeMissingFields(item, set))
      item.isBlank = hasNothingToRead(item, sent, set)
      const unread = findUnreadEvidence(item, sent, set)
      if (unread && item.isBlank) throw new ItemError('bad_item', unread)
      if (unread) Object.assign(item, { truncated: true, lacks: unread })
      item.questions = selectQuestions(all, set, item.data)
      if (item.questions !== all) item.unasked = Object.keys(all).filter((name) => !(name in item.questions))
      if (findFacts) {
        const { facts, sentences } = findFacts(item.data)
        item.facts = facts
        // An item's own `facts` field is renamed, so that the judge cannot mistake it for the computed facts.
        sent = {
          ...sent,
          ...('facts' in sent && { item_facts: sent.facts }),
          facts: sentences.length > 0 ? sentences : undefined,
        }
      }

      const whole = JSON.stringify(sent)
      const fits = full(whole) <= 1
      const isCut = !fits && set.long === 'cut'
      // A tool call keeps both of its ends, because the command that matters often follows a long heredoc.
      item.state = isCut ? cutFields(sent, full, { largest, bothEnds: !!item.call }) : whole
      if (!fits && !isCut) item.parts = splitFields(sent, full)
      item.truncated ||= whole.includes(TOO_DEEP)
      if (isCut && !item.truncated) item.wholeState = whole
      item.truncated ||= isCut
      item.unsent = item.truncated ? item.data : findUnsentFields(item.data, sent)
      return item
    },
  }
}

/** A field that the set names is sent whatever it holds, and so is a tool call or what a builder has made. */
function chooseFields(item: Item, set: QuestionSet): Fields {
  const { data } = item
  if (set.state) return selectFields(data, set.state)
  if (set.gate || set.builder) return data
  const sent = omitNonText(data)
  if (sent !== data) item.omitted = Object.keys(data).filter((name) => !Object.hasOwn(sent, name))
  return sent
}

/** A file's name is not its text. Facts and builders draw on fields that are not sent, so those must be blank too. */
function hasNothingToRead({ entry, data, truncated }: Item, sent: Fields, set: QuestionSet): boolean {
  if (set.gate || truncated) return false
  if (set.facts || set.builder) return isBlank(data)
  if (entry.isTotal) return true
  if (entry.kind === 'file' && 'text' in sent) return isBlank(sent.text)
  return set.state ? isBlank(sent) : isBlankRecord(sent)
}

/** Says why the source could not read a field that bears on the verdict. Facts and builders may draw on any field. */
function findUnreadEvidence({ entry, data }: Item, sent: Fields, set: QuestionSet): string | undefined {
  if (!entry.unread || entry.isTotal) return undefined
  const used = set.facts ? data : sent
  const bears = set.builder || entry.unread.fields.some((name) => findKey(used, name) !== undefined)
  return bears ? entry.unread.because : undefined
}

function selectFields(data: Fields, wanted: StateField[]): Fields {
  return Object.fromEntries(
    wanted.flatMap(({ name, cap }) => {
      const value = getField(data, name)
      if (value === undefined) return []
      if (cap === undefined) return [[name, value]]
      const text = typeof value === 'string' ? value : JSON.stringify(value)
      return [[name, text.length > cap ? sliceText(text, 0, cap) : value]]
    }),
  )
}

function findUnsentFields(data: Fields, sent: Fields): Fields {
  return sent === data ? {} : Object.fromEntries(Object.entries(data).filter(([key, value]) => sent[key] !== value))
}

function selectQuestions(all: Questions, set: QuestionSet, data: Fields): Questions {
  const dropped = Object.keys(set.needs).filter((name) =>
    set.needs[name]?.some((need) => isEmpty(getField(data, need))),
  )
  return dropped.length === 0
    ? all
    : Object.fromEntries(Object.entries(all).filter(([name]) => !dropped.includes(name)))
}

function describeMissingFields({ data }: Item, { state }: QuestionSet): string {
  const has = Object.keys(data)
  if (!state || has.length === 0) return 'has no field to judge besides its id, labels and meta'
  return `has none of the fields to send (${state.map(({ name }) => name).join(', ')}); it has ${has.join(', ')}`
}
