import type { Reason } from '../../stages/item/item.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { toOneLine } from '../../util/terminal.ts'

/** A call in one line, from its redacted state. */
export function formatCall({ state, tool }: { state?: string; tool?: string }, widest = 100): string {
  const parsed = tryOrIgnore(() => JSON.parse(state ?? ''))
  const { command, path, file_path } = parsed?.action ?? {}
  const text = String(command ?? `${parsed?.tool ?? tool ?? 'an unreadable call'} ${path ?? file_path ?? ''}`)
  return toOneLine(text.trim(), widest)
}

/** The hard rule or the question that stopped a call. With neither, it was the judge's failure. */
export function nameDecidingRule(reason: Reason | undefined): string {
  if (reason?.kind === 'hard-rule') return reason.name
  if (reason?.kind === 'rule') return reason.question
  return reason?.kind === 'doubt' ? 'doubt' : 'on_error'
}

export function incrementCount(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1)
}

export function sortCounts(counts: Map<string, number>): Record<string, number> {
  return Object.fromEntries([...counts].sort((a, b) => b[1] - a[1]))
}

export function listCounts(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([name, n]) => `${name} ${n}`)
    .join(', ')
}
