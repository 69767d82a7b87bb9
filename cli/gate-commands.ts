import { allowCommand } from './allow.ts'
import { explainCommand } from './explain.ts'
import { hooksCommand } from './hooks.ts'
import { modeCommand } from './mode.ts'
import type { AddCommand } from './program.ts'
import { statusCommand } from './status.ts'

/** The plugin offers these too, so they import neither DuckDB nor anything else that needs installing. */
export const GATE_COMMANDS: AddCommand[] = [statusCommand, explainCommand, modeCommand, hooksCommand, allowCommand]
