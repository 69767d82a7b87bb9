import { existsSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import type { Stage } from '../pipeline/stage.ts'
import { type Call, commandOf, faultOf, targetOf } from '../policy/gate/call.ts'
import { describeCall } from '../policy/gate/describe.ts'
import type { Gate } from '../policy/gate/types.ts'
import { dataHome, projectRoot } from '../policy/locate.ts'
import { secretsIn } from '../policy/redaction.ts'
import { resolvePath, slashed } from '../policy/shell/paths.ts'
import { literal, type Place } from '../policy/shell/types.ts'
import type { Fields } from './entry.ts'
import { fieldOf, isEmpty, isFields } from './fields.ts'
import { type Item, ItemError } from './item.ts'

export interface ToolCallOptions {
  /** The call is about to happen here, so the disk can say whether its target exists. */
  live?: boolean
}

/** Where a fixture with no `cwd` takes place, as in the original Bouncer. */
export const FIXTURE_CWD = '/home/user/project'

/** Sets a tool call apart for the rules, and leaves in its place a description without file contents. */
export function toolCall(gate: Gate, { live }: ToolCallOptions): Stage<Item> {
  const folder = (path: string): string => resolvePath(literal(path), slashed(process.cwd()))
  const machine = {
    home: folder(homedir()),
    temp: folder(tmpdir()),
    data: folder(dataHome()),
    policy: folder(gate.policyPath),
  }
  const placeOf = (cwd: string): Place => ({ ...machine, cwd: folder(cwd), project: folder(projectRoot(cwd)) })

  return {
    name: 'tool-call',
    run(item: Item): Item {
      const { data } = item
      const field = (name: string): unknown => fieldOf(data, name)
      const command = field('command')
      const tool = field('tool') ?? field('tool_name') ?? (typeof command === 'string' ? 'Bash' : undefined)
      if (tool === undefined) return item
      item.data = {}
      const input = inputOf(field('input') ?? field('tool_input') ?? (command === undefined ? undefined : { command }))
      if (typeof tool !== 'string' || !input)
        throw new ItemError('bad_item', 'a tool call needs a "tool" name and an "input" object')
      const cwd = field('cwd')
      const call: Call = { tool, input, place: placeOf(typeof cwd === 'string' && !isEmpty(cwd) ? cwd : FIXTURE_CWD) }
      const fault = faultOf(call)
      if (fault) throw new ItemError('bad_item', fault)

      const target = live ? targetOf(call) : undefined
      const known = {
        permission_mode: field('permission_mode'),
        agent_type: field('agent_type'),
        branch: field('git.branch'),
        target_exists: target === undefined ? field('target_exists') : existsSync(target),
      }
      const { fields, whole } = describeCall(call, known, gate.shell)
      return Object.assign(item, { call, data: fields, truncated: !whole || hidesCommands(call) })
    },
  }
}

/** The judge would not see what a redaction takes with it. */
function hidesCommands(call: Call): boolean {
  return secretsIn(commandOf(call) ?? '').some(({ value }) => /[;|`]|&&|\$\(|\n\w+ -/.test(value))
}

/** In a CSV the input is JSON text. */
function inputOf(given: unknown): Fields | undefined {
  try {
    const input = typeof given === 'string' ? JSON.parse(given) : given
    return isFields(input) ? input : undefined
  } catch {
    return undefined
  }
}
