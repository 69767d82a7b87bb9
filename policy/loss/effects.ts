import { createMatcher, isDryRun } from '../gate/predicates.ts'
import type { Effect, ShellTables } from '../gate/types.ts'
import { lookUp } from '../shell/table.ts'
import type { Command, Place, Script } from '../shell/types.ts'
import { SAVING_EFFECTS } from './types.ts'

/** Gives each command's effect on files, or nothing if no command could lose or make one. It opens no file. */
export function findEffects(script: Script, place: Place, tables: ShellTables): Map<Command, Effect> | undefined {
  const effects = new Map<Command, Effect>()
  const holds = createMatcher(script, place, tables)
  for (const command of script.commands) {
    const { name, operands } = command
    const uses = lookUp(tables.effects, `${name} ${operands[0]?.text}`) ?? lookUp(tables.effects, name)
    const effect = uses?.find((use) => holds(use.paths_in ? { mentions: [use.paths_in], ...use } : use, command))
    if (effect && !isDryRun(command, tables)) effects.set(command, effect)
  }
  const saving: readonly string[] = SAVING_EFFECTS
  return [...effects.values()].some(({ does }) => !saving.includes(does)) ? effects : undefined
}
