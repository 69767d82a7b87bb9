import { hooksCommand } from './agent/hooks.ts'
import type { AddCommand } from './command.ts'
import { allowCommand } from './gate/allow.ts'
import { explainCommand } from './gate/explain.ts'
import { modeCommand } from './gate/mode.ts'
import { statusCommand } from './gate/status.ts'

/** The plugin offers these too, so they import neither DuckDB nor anything else that needs installing. */
export const GATE_COMMANDS: AddCommand[] = [statusCommand, explainCommand, modeCommand, hooksCommand, allowCommand]
