import type { QuestionSet } from '../../policy/types.ts'
import type { Item } from '../../stages/item/item.ts'
import { getField } from '../../util/fields.ts'
import type { Summary } from './types.ts'

/** Records whose keys are data could otherwise make the summary as large as the input. */
const MAX_NAMES = 1000

/** Collects the names of the fields that a run sends to its models, and of those that it withholds. */
export class FieldUse {
  private readonly sent = new Set<string>()
  private readonly withheld = new Set<string>()
  /** The fields that the set selects. Without a selection, all of an item's data is sent. */
  private readonly selected: string[] | undefined

  constructor(set: QuestionSet) {
    this.selected = set.state?.map(({ name }) => name)
  }

  add({ data, aside, state, omitted }: Item): void {
    if (state === undefined) return
    for (const name in aside) addName(this.withheld, name)
    for (const name in data) addName(this.selected || omitted?.includes(name) ? this.withheld : this.sent, name)
    for (const name of this.selected ?? []) if (getField(data, name) !== undefined) addName(this.sent, name)
  }

  list(): Summary['fields'] {
    const sent = [...this.sent]
    // A selection matches in any letter case, and `a.b` sends a part of `a`.
    const used = new Set(sent.flatMap((name) => [name, name.split('.')[0] as string]).map((name) => name.toLowerCase()))
    return { sent, withheld: [...this.withheld].filter((name) => !used.has(name.toLowerCase())) }
  }
}

function addName(names: Set<string>, name: string): void {
  if (names.size < MAX_NAMES) names.add(name)
}
