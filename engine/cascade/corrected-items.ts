import type { QuestionSet } from '../../policy/types.ts'
import type { Correction, Item } from '../../stages/item/item.ts'
import { isAwaitingLearner } from '../../stages/learned.ts'
import { HeldItems } from './held-items.ts'

interface CorrectedItem {
  index: number
  stateKey: string
  givenAt: number
  /** The cheap tier answers it as it would with no correction. */
  isAsBefore: boolean
}

/** The items that a person has answered in full. They wait here until it is known which of them stay in a target's batch. */
export class CorrectedItems {
  list: CorrectedItem[] = []
  private readonly held: HeldItems

  constructor(set: QuestionSet, path: string) {
    this.held = new HeldItems(set, set.storeState ? `${path}-corrected` : undefined)
  }

  add(item: Item): void {
    const { spared, givenAt } = item.correction as Correction
    const isAsBefore =
      isAwaitingLearner(item) || spared.every((name) => name in item.answers || !(name in item.questions))
    this.list.push({ index: this.list.length, stateKey: item.stateKey as string, givenAt, isAsBefore })
    this.held.add(item)
  }

  get({ index }: CorrectedItem): Item {
    return this.held.get(index)
  }

  /** Removes and gives those that were corrected after a time. */
  *takeAfter(time: number): Generator<Item> {
    const taken = this.list.filter(({ givenAt }) => givenAt > time)
    this.list = this.list.filter(({ givenAt }) => givenAt <= time)
    for (const each of taken) yield this.get(each)
  }

  close(): void {
    this.held.close()
  }
}
