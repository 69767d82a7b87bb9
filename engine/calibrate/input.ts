// The labelled items of a calibration, which is the one kind of run that reads its input more than once.
import { existsSync, statSync } from 'node:fs'
import { shippedFixtures } from '../../policy/locate.ts'
import type { QuestionSet } from '../../policy/types.ts'
import type { LabelledInput } from './settings.ts'

/** Files, or else items in memory. */
export interface ResolvedInput {
  paths: string[]
  items?: unknown[]
  /** The caller named nothing, so `paths` holds the set's shipped fixtures, if it has any. */
  isDefault?: boolean
}

/** An iterable is read to its end here, since a generator could not be read again. */
export async function resolveInput(input: LabelledInput, set: QuestionSet): Promise<ResolvedInput> {
  if (input === undefined) return { paths: [shippedFixtures(`${set.name}.jsonl`)].filter(existsSync), isDefault: true }
  if (typeof input === 'string') return { paths: [input] }
  const items: unknown[] = []
  for await (const item of input) items.push(item)
  if (items.length > 0 && items.every((item) => typeof item === 'string')) return { paths: items }
  return { paths: [], items }
}

export function isPipe({ paths }: ResolvedInput): boolean {
  return paths.some((path) => path === '-' || statSync(path, { throwIfNoEntry: false })?.isFIFO())
}

export function refusePipe(input: ResolvedInput): void {
  if (isPipe(input)) throw new Error('a pipe can be read only once; save it to a file')
}
