import type { Entry, Skip } from '../../stages/item/entry.ts'
import { estimateSize } from './intake.ts'
import type { SourceOpener } from './types.ts'

/** Reading ahead stops at this many characters, since long texts are slow for the embedded judge too. */
const MAX_PEEKED_WEIGHT = 64 * 1024 * 1024

/** Reads ahead to tell whether a source has at least `count` entries. The source that it gives back has them all. */
export async function peekSource(
  open: SourceOpener,
  count: number,
): Promise<{ isLarge: boolean; source: SourceOpener }> {
  const skipped: Skip[] = []
  let onSkip = (skip: Skip): void => void skipped.push(skip)
  const source = open((skip) => onSkip(skip))
  const rest = (async function* () {
    yield* source
  })()
  const peeked: Entry[] = []
  let weight = 0
  let failure: { error: unknown } | undefined
  try {
    while (peeked.length < count && weight < MAX_PEEKED_WEIGHT) {
      const next = await rest.next()
      if (next.done) break
      peeked.push(next.value)
      weight += estimateSize(next.value)
    }
  } catch (error) {
    failure = { error }
  }

  async function* replay(report: (skip: Skip) => void): AsyncGenerator<Entry> {
    onSkip = report
    for (const skip of skipped) report(skip)
    yield* peeked.splice(0)
    if (failure) throw failure.error
    yield* rest
  }
  return {
    isLarge: peeked.length >= count || weight >= MAX_PEEKED_WEIGHT,
    source: (report) => Object.assign(replay(report), { progress: () => source.progress?.() }),
  }
}
