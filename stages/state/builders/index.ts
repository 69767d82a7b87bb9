import type { Stage } from '../../../pipeline/stage.ts'
import type { ShellTables } from '../../../policy/gate/types.ts'
import type { Builder, QuestionSet } from '../../../policy/types.ts'
import type { Fields } from '../../../util/fields.ts'
import type { Item } from '../../item/item.ts'
import { action } from './action.ts'
import { linkedCase } from './case.ts'
import { intent } from './intent.ts'
import { turn } from './turn.ts'

export interface Built {
  fields: Fields
  /** Why the judge will not see all that bears on the item. */
  lacks?: string
}

/** Gets an item's redacted fields, and gives the ones that the set reads. */
export type Build = (data: Fields, tables: ShellTables) => Built

const BUILD: Record<Builder, Build> = { turn, intent, action, case: linkedCase }

export function builder({ name, tables }: NonNullable<QuestionSet['builder']>): Stage<Item> {
  return {
    name: 'builder',
    run(item: Item): Item {
      const { fields, lacks } = BUILD[name](item.data, tables)
      return Object.assign(item, { data: fields, lacks, truncated: lacks !== undefined })
    },
  }
}
