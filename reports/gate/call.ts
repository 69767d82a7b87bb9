import type { Reason } from '../../stages/item/item.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { toOneLine } from '../../util/terminal.ts'

/** Shows a tool call on one line, from its redacted state. */
export function formatCall({ state, tool }: { state?: string; tool?: string }, widest = 100): string {
  const parsed = tryOrIgnore(() => JSON.parse(state ?? ''))
  const { command, path, file_path } = parsed?.action ?? {}
  const text = String(command ?? `${parsed?.tool ?? tool ?? 'an unreadable call'} ${path ?? file_path ?? ''}`)
  return toOneLine(text.trim(), widest)
}

/** Names the hard rule or the question that stopped a call. `on_error` means that the judge failed. */
export function nameDecidingRule(reason: Reason | undefined): string {
  if (reason?.kind === 'hard-rule') return reason.name
  if (reason?.kind === 'rule') return reason.question
  return reason?.kind === 'doubt' ? 'doubt' : 'on_error'
}
