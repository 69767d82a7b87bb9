import { type Call, parseCall } from '../../policy/gate/call.ts'
import type { Gate } from '../../policy/gate/types.ts'
import type { Command } from '../../policy/shell/types.ts'
import { addNothingToDefault } from './merged-branches.ts'

const DELETE_FLAGS = ['-D', '-d', '-f', '-q', '--delete', '--force', '--quiet']

/** `branch_adds_nothing_to_default`, for a call that does nothing but delete branches by their plain names. */
export function branchesAreMerged(call: Call, gate: Gate, timeoutMs: number): boolean {
  const { commands, plain } = parseCall(call, gate.shell.programs)
  // Any other command might move a branch before it is deleted.
  const [only, ...others] = commands.filter(({ name }) => name !== 'cd')
  if (!plain || !only?.cwd || others.length > 0 || commands.at(-1) !== only) return false
  const names = deletedBranches(only)
  return names.length > 0 && addNothingToDefault(names, only.cwd, timeoutMs)
}

function deletedBranches({ name, flags, operands: [subcommand, ...names] }: Command): string[] {
  const isDelete =
    name === 'git' &&
    subcommand?.text === 'branch' &&
    flags.every((flag) => flag.name === '-C' || DELETE_FLAGS.includes(flag.name)) &&
    flags.some((flag) => /^(?:-d|--delete)$/i.test(flag.name))
  return isDelete && names.every(({ text }) => /^\w[\w./+-]*$/.test(text)) ? names.map(({ text }) => text) : []
}
