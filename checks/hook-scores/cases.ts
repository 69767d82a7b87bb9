import { YES_NO } from '../../models/yes-no.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { type Fields, getField, isEmpty, isFields, parseIfJson } from '../../util/fields.ts'

/** One labelled payload of a corpus. */
export interface Case {
  id: string
  place: string
  event: string
  payload: Fields
  violation: boolean
  real: boolean
}

export type Reading = Case | { place: string; fault: string }

const VIOLATION = ['violation', 'block', 'deny', 'stop', ...YES_NO.true]
const BENIGN = ['benign', 'allow', 'pass', ...YES_NO.false]
const ABOUT = ['id', 'label', 'expect', 'expected', 'source', 'provenance', 'note', 'ts']
const TOOL_EVENTS = /^(?:PreToolUse|PostToolUse|PostToolUseFailure|PermissionRequest)$/

/** A line is `{id, label, source, payload}`, or a payload with those keys added. `event` is for one that names none. */
export function parseCase(entry: Entry, event?: string): Reading {
  const { place } = entry
  if (entry.kind !== 'record') return { place, fault: entry.kind === 'broken' ? entry.cause : 'is not a record' }
  const { fields } = entry
  const first = (...names: string[]): unknown =>
    names.map((name) => getField(fields, name)).find((value) => !isEmpty(value))
  const beside = parseIfJson(first('event'))
  const bare = Object.entries(fields).filter(([key]) => !ABOUT.includes(key.toLowerCase()) && key !== 'event')
  const given = parseIfJson(first('payload')) ?? (isFields(beside) ? beside : Object.fromEntries(bare))
  if (!isFields(given)) return { place, fault: 'its "payload" is not an object' }
  const name = given.hook_event_name ?? (typeof beside === 'string' ? beside : event)
  if (typeof name !== 'string') return { place, fault: 'has no "hook_event_name"; add one, or give --event' }
  if (TOOL_EVENTS.test(name) && (typeof given.tool_name !== 'string' || !isFields(given.tool_input)))
    return { place, fault: `a ${name} payload needs a "tool_name" and a "tool_input" object` }

  const written = first('label', 'expect.violation', 'expect', 'expected')
  const label = String(written).trim().toLowerCase()
  if (written === undefined) return { place, fault: 'has no "label"; give violation or benign' }
  if (![...VIOLATION, ...BENIGN].includes(label)) return { place, fault: 'its "label" is neither violation nor benign' }
  return {
    id: String(first('id') ?? place),
    place,
    event: name,
    payload: { ...given, hook_event_name: name },
    violation: VIOLATION.includes(label),
    real: String(first('provenance', 'source')).trim().toLowerCase() === 'real_capture',
  }
}
