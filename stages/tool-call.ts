import { existsSync } from 'node:fs'
import { ItemError } from '../models/fault.ts'
import type { Stage } from '../pipeline/stage.ts'
import { type Call, findMissingInput, getCommandLine, getEditedPath, parseCall } from '../policy/gate/call.ts'
import { describeCall } from '../policy/gate/describe.ts'
import type { Gate } from '../policy/gate/types.ts'
import { findEffects } from '../policy/loss/effects.ts'
import type { LookOptions } from '../policy/loss/types.ts'
import { findSecrets } from '../policy/redaction.ts'
import { getField, isFields, parseIfJson } from '../util/fields.ts'
import type { Item } from './item/item.ts'
import { createPlaceFinder } from './item/place.ts'

export type ToolCallOptions = LookOptions

/**
 * Moves a tool call to `item.call`, where only rules read it, and works out what it would lose. The judge gets a
 * description without file contents.
 */
export function toolCall(gate: Gate, { live, history }: ToolCallOptions): Stage<Item> {
  const findPlace = createPlaceFinder(gate.policyPath)

  return {
    name: 'tool-call',
    run(item: Item): Item | Promise<Item> {
      const { data } = item
      const field = (name: string): unknown => getField(data, name)
      const command = field('command')
      const tool = field('tool') ?? field('tool_name') ?? (typeof command === 'string' ? 'Bash' : undefined)
      if (tool === undefined) return item
      item.data = {}
      const input = parseIfJson(
        field('input') ?? field('tool_input') ?? (command === undefined ? undefined : { command }),
      )
      if (typeof tool !== 'string' || !isFields(input))
        throw new ItemError('bad_item', 'a tool call needs a "tool" name and an "input" object')
      const call: Call = { tool, input, place: findPlace(field('cwd')) }
      const fault = findMissingInput(call)
      if (fault) throw new ItemError('bad_item', fault)

      function describe(): Item {
        const target = live ? getEditedPath(call) : undefined
        const known = {
          permission_mode: field('permission_mode'),
          agent_type: field('agent_type'),
          branch: field('git.branch'),
          target_exists: target === undefined ? field('target_exists') : existsSync(target),
          on_disk: call.losses?.summary ?? field('on_disk'),
        }
        const { fields, whole } = describeCall(call, known, gate.shell)
        return Object.assign(item, { call, data: fields, truncated: !whole || hidesCommands(call) })
      }

      const script = parseCall(call, gate.shell.programs)
      const effects = field('target_exists') === false ? undefined : findEffects(script, call.place, gate.shell)
      if (!effects) return describe()
      return import('../policy/loss/losses.ts').then(({ findLosses }) => {
        call.losses = findLosses(script, effects, call.place, gate.shell, { live, history })
        return describe()
      })
    },
  }
}

/** Whether a secret in the command holds shell syntax. Redacting it could then hide a command from the judge. */
function hidesCommands(call: Call): boolean {
  return findSecrets(getCommandLine(call) ?? '').some(({ value }) => /[;|`]|&&|\$\(|\n\w+ -/.test(value))
}
