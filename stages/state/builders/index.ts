import type { Stage } from '../../../pipeline/stage.ts'
import type { ShellTables } from '../../../policy/gate/types.ts'
import type { Builder, QuestionSet } from '../../../policy/types.ts'
import type { Fields } from '../../../util/fields.ts'
import type { Item } from '../../item/item.ts'
import { buildActionState } from './action.ts'
import { buildCaseState } from './case.ts'
import { buildIntentState } from './intent.ts'
import { buildTurnState } from './turn.ts'

export interface BuiltState {
  fields: Fields
  /** Why the judge will not see all that bears on the item. */
  lacks?: string
}

/** Gets an item's redacted fields, and gives the ones that the set reads. */
export type StateBuilder = (data: Fields, tables: ShellTables) => BuiltState

const BUILDERS: Record<Builder, StateBuilder> = {
  turn: buildTurnState,
  intent: buildIntentState,
  action: buildActionState,
  case: buildCaseState,
}

export function builder({ name, tables }: NonNullable<QuestionSet['builder']>): Stage<Item> {
  return {
    name: 'builder',
    run(item: Item): Item {
      const { fields, lacks } = BUILDERS[name](item.data, tables)
      return Object.assign(item, { data: fields, lacks, truncated: lacks !== undefined })
    },
  }
}
