import type { Judgment } from '../../stages/item/judgment.ts'

export interface Cause {
  kind: string
  count: number
  /** The first case met. */
  example: string
}

export const describePlace = ({ item, place }: Judgment): string => (item === place ? place : `${item} (${place})`)

export function countCause(causes: Map<string, Cause>, kind: string, example: string): void {
  const cause = causes.get(kind) ?? { kind, count: 0, example }
  cause.count++
  causes.set(kind, cause)
}
