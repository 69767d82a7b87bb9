import { isFields } from '../../util/fields.ts'

/** The keys of a chat message: who speaks, and what is said. The second pair is ShareGPT's. */
const MESSAGE_KEYS = [
  { who: ['role'], what: ['content', 'parts', 'text', 'message', 'tool_calls', 'function_call'] },
  { who: ['from'], what: ['value'] },
  { who: ['speaker'], what: ['text', 'content', 'utterance', 'message'] },
]

/** Whether a value is a list of chat messages, which is one item. Its first is enough, since tool calls have other keys. */
export function isConversation(value: unknown): boolean {
  if (!Array.isArray(value) || value.length === 0 || !value.every(isFields)) return false
  return hasMessageKeys((key) => key in (value[0] as object))
}

/** Whether JSON text, which may be cut short, starts with a list of chat messages. */
export function startsWithConversation(text: string): boolean {
  if (!/^\s*\[\s*\{/.test(text)) return false
  const [first = ''] = text.split(/\}\s*,\s*\{/, 1)
  return hasMessageKeys((key) => new RegExp(`"${key}"\\s*:`).test(first))
}

function hasMessageKeys(has: (key: string) => boolean): boolean {
  return MESSAGE_KEYS.some(({ who, what }) => who.some(has) && what.some(has))
}
