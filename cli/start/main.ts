// The entry of the bundle that holds every command. `load-bundle.ts` runs it.
import type { Surroundings } from '../command.ts'
import { BOUNCER } from '../commands.ts'
import { runAndExit, runCommand } from '../program.ts'

export function main(): Promise<void> {
  return runAndExit(BOUNCER)
}

export function run(args: string[], surroundings: Surroundings): Promise<number> {
  return runCommand(BOUNCER, args, surroundings)
}
