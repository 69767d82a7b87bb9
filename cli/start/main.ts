// The entry of the bundle that holds every command. `load-bundle.ts` runs it.
import { setFlagsFromString } from 'node:v8'
import type { Surroundings } from '../command.ts'
import { BOUNCER } from '../commands.ts'
import { runAndExit, runCommand } from '../program.ts'

/**
 * undici parses HTTP in WebAssembly. By default its first reply makes V8 optimise that code, which takes over 100 ms, and a
 * process cannot exit before it is done. With a hundred times V8's usual budget, only a long run sets it off.
 */
const OPTIMISE_WASM_LATER = '--wasm-tiering-budget=180000000'

export function main(): Promise<void> {
  setFlagsFromString(OPTIMISE_WASM_LATER)
  return runAndExit(BOUNCER)
}

export function run(args: string[], surroundings: Surroundings): Promise<number> {
  return runCommand(BOUNCER, args, surroundings)
}
