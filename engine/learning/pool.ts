import { isDeepStrictEqual } from 'node:util'
import { hashFeatures, readStateText } from '../../models/learned/features.ts'
import type { Description } from '../../models/learned/question-model.ts'
import type { Item } from '../../stages/item/item.ts'
import { isAwaitingLearner } from '../../stages/learned.ts'
import { takeTurns } from '../../util/turns.ts'
import type { Batch } from '../cascade/batch.ts'
import { drawNumber, sortIndices } from '../cascade/order.ts'

/** One of the distinct items that the learner may ask about. */
export interface PoolItem {
  index: number
  content: number
  /** How many items of the batch have this content. */
  copies: number
  description: Description
  /** The item without its text. */
  item: Item
}

export interface Pool {
  /** In a random order. */
  items: PoolItem[]
  /** How many items of the batch each copy in the pool stands for. It is 1 when the pool holds the whole batch. */
  scale: number
}

const MAX_POOL_ITEMS = 50_000
/** Long texts fill the pool sooner, so that it takes at most about 64 MB. */
const MAX_POOL_FEATURES = 16_000_000

export const readItemText = ({ wholeState, state }: Item): string => readStateText(wholeState ?? (state as string))

/** The learner leaves alone an item that the judge failed on or doubted. */
export const canLearn = (item: Item): boolean =>
  isAwaitingLearner(item) || (item.outcome?.status === 'ok' && !item.doubt)

/** Draws distinct items uniformly by a hash of their content, so that the order of the input changes nothing. */
export async function drawPool(batch: Batch, seed: number): Promise<Pool> {
  const { contents } = batch
  const order = sortIndices(await drawByContent(batch, seed, 'pool'), batch.seqs.view())
  const items: PoolItem[] = []
  let features = 0
  let covered = 0
  await takeTurns(order.length, (at) => {
    const index = order[at] as number
    const content = contents.get(index)
    const last = items.at(-1)
    const isCopy = last?.content === content
    if (!isCopy && (items.length >= MAX_POOL_ITEMS || features >= MAX_POOL_FEATURES)) return
    covered++
    if (isCopy) {
      last.copies++
      return
    }
    const item = batch.get(index)
    if (!canLearn(item)) return
    const description = { features: hashFeatures(readItemText(item)) }
    features += description.features.length
    const { questions, answers, facts, truncated } = item
    const brief = { questions, answers, facts, truncated: truncated && !item.wholeState } as Item
    // Without a judge's answers, most items have the same brief and can share it.
    const shared = isDeepStrictEqual(brief, last?.item) ? (last?.item as Item) : brief
    items.push({ index, content, copies: 1, description, item: shared })
  })
  return { items, scale: batch.size / covered }
}

/** A random number for each item, which copies share. Another `purpose` gives independent numbers. */
export async function drawByContent({ contents }: Batch, seed: number, purpose: string): Promise<Float64Array> {
  const draws = new Float64Array(contents.length)
  await takeTurns(contents.length, (index) => {
    draws[index] = drawNumber(seed, `${purpose}:${contents.get(index)}`)
  })
  return draws
}
