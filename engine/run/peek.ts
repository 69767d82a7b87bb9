import { setTimeout as sleep } from 'node:timers/promises'
import type { Entry, Skip } from '../../stages/item/entry.ts'
import { estimateSize } from './intake.ts'
import type { SourceOpener } from './types.ts'

/** Reading ahead stops at this many characters, since long texts are slow for the embedded judge too. */
const MAX_PEEKED_WEIGHT = 64 * 1024 * 1024
/** A sample is enough once it has this many entries or characters, or once it has the fewest and has taken this long. */
const ENOUGH = { entries: 2000, weight: 8 * 1024 * 1024, fewest: 20, ms: 3000 }
/** How long a sample waits for a source to measure its input, which for a large folder it does in the background. */
const MEASURING = { tries: 100, everyMs: 50 }

export interface InputSample {
  /** The first entries. */
  entries: Entry[]
  /** How many entries the source has, estimated unless all were read. It is absent for a long pipe. */
  total?: number
  /** Has all the entries, the sampled ones included. */
  source: SourceOpener
}

/** Reads ahead to tell whether a source has at least `count` entries. The source that it gives back has them all. */
export async function peekSource(
  open: SourceOpener,
  count: number,
): Promise<{ isLarge: boolean; source: SourceOpener }> {
  const ahead = new ReadAhead(open)
  while (ahead.entries.length < count && ahead.canRead) await ahead.read()
  return { isLarge: ahead.entries.length >= count || ahead.weight >= MAX_PEEKED_WEIGHT, source: ahead.source }
}

/** Reads the start of a source, up to `limit` entries, and estimates its size from the share of the input that they took. */
export async function sampleSource(open: SourceOpener, limit: number): Promise<InputSample> {
  const ahead = new ReadAhead(open)
  const { entries, source } = ahead
  const deadline = performance.now() + ENOUGH.ms
  const canRead = (): boolean => ahead.canRead && entries.length < limit
  const isEnough = (): boolean =>
    entries.length >= ENOUGH.entries ||
    ahead.weight >= ENOUGH.weight ||
    (entries.length >= ENOUGH.fewest && performance.now() > deadline)
  while (canRead() && !isEnough()) await ahead.read()
  for (let tries = 0; canRead() && ahead.progress() === undefined && tries < MEASURING.tries; tries++)
    await sleep(MEASURING.everyMs)

  // A reader takes its input in chunks, so the entries match the share that was read only at the end of a chunk.
  const share = ahead.progress()
  while (canRead() && share !== undefined && ahead.progress() === share) await ahead.read()
  if (ahead.hasEnded || entries.length >= limit) return { entries, source, total: entries.length }
  const read = share || ahead.progress()
  return { entries, source, total: read ? Math.round(entries.length / read) : undefined }
}

/** Holds the entries that were read ahead, with the skips and the failure among them, for the run that reads the source. */
class ReadAhead {
  readonly entries: Entry[] = []
  weight = 0
  hasEnded = false
  private readonly skipped: Skip[] = []
  private onSkip = (skip: Skip): void => void this.skipped.push(skip)
  private failure: { error: unknown } | undefined
  private readonly opened: ReturnType<SourceOpener>
  private readonly rest: AsyncGenerator<Entry>

  constructor(open: SourceOpener) {
    const opened = open((skip) => this.onSkip(skip))
    this.opened = opened
    this.rest = (async function* () {
      yield* opened
    })()
  }

  get canRead(): boolean {
    return !this.hasEnded && this.weight < MAX_PEEKED_WEIGHT
  }

  readonly progress = (): number | undefined => this.opened.progress?.()

  readonly source: SourceOpener = (onSkip) => Object.assign(this.replay(onSkip), { progress: this.progress })

  async read(): Promise<void> {
    try {
      const next = await this.rest.next()
      this.hasEnded = next.done === true
      if (next.done) return
      this.entries.push(next.value)
      this.weight += estimateSize(next.value)
    } catch (error) {
      this.failure = { error }
      this.hasEnded = true
    }
  }

  private async *replay(onSkip: (skip: Skip) => void): AsyncGenerator<Entry> {
    this.onSkip = onSkip
    for (const skip of this.skipped) onSkip(skip)
    yield* this.entries.splice(0)
    if (this.failure) throw this.failure.error
    yield* this.rest
  }
}
