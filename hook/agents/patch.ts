// Reads the patches of `apply_patch`, the editing tool of Codex and of Copilot with a GPT model.
import { parseCall } from '../../policy/gate/call.ts'
import type { Gate } from '../../policy/gate/types.ts'
import { createPlaceFinder } from '../../stages/item/place.ts'
import { isFields } from '../../util/fields.ts'
import { quoteForShell } from '../../util/shell-quote.ts'
import type { ToolCall } from '../types.ts'

interface FileChange {
  action: string
  path: string
  movedTo?: string
  added: string[]
  removed: string[]
}

const FILE_HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)$/s
const MOVE_HEADER = '*** Move to: '
const PATCH_PROGRAM = /apply_?patch/

/** Gives the calls that would do what a patch does. A patch that names no file is an Edit that lacks its path. */
export function readPatch(patch: unknown): ToolCall[] {
  const changes = typeof patch === 'string' ? listChanges(patch) : []
  if (changes.length === 0) return [{ name: 'Edit', input: {} }]
  // A file that is deleted and then added again is only written over.
  const last = new Map(changes.map(({ path, action }) => [path, action]))
  const deleted = changes.flatMap(({ action, path }) => (action === 'Delete' && last.get(path) !== 'Add' ? path : []))
  return [...(deleted.length > 0 ? [toShellCall('rm', deleted)] : []), ...changes.flatMap(toWritingCalls)]
}

/** Gives the calls for the patches that a shell call hands to the `apply_patch` program, each in its own folder. */
export function readShellPatches({ name, input, cwd }: ToolCall, gate: Gate): ToolCall[] {
  if (typeof name !== 'string' || !isFields(input) || !PATCH_PROGRAM.test(String(input.command))) return []
  const { commands } = parseCall({ tool: name, input, place: createPlaceFinder()(cwd) }, gate.shell.programs)
  return commands
    .filter((command) => PATCH_PROGRAM.test(command.name))
    .flatMap((command) =>
      [...command.args, ...command.stdin.values]
        .filter(({ text }) => text.includes('*** Begin Patch'))
        .flatMap(({ text }) => readPatch(text))
        .map((call) => ({ ...call, cwd: command.cwd ?? cwd })),
    )
}

function listChanges(patch: string): FileChange[] {
  const changes: FileChange[] = []
  for (const line of patch.split(/\r?\n/)) {
    const change = changes.at(-1)
    // A header may be indented, except in an update, where a leading space marks a line that stays.
    const header = change?.action === 'Update' ? line.trimEnd() : line.trim()
    const [, action, path] = FILE_HEADER.exec(header) ?? []
    if (action && path) changes.push({ action, path, added: [], removed: [] })
    else if (change && header.startsWith(MOVE_HEADER)) change.movedTo = header.slice(MOVE_HEADER.length)
    else if (line.startsWith('+')) change?.added.push(`${line.slice(1)}\n`)
    else if (line.startsWith('-')) change?.removed.push(`${line.slice(1)}\n`)
  }
  return changes
}

function toWritingCalls({ action, path, movedTo = path, added, removed }: FileChange): ToolCall[] {
  if (action === 'Delete') return []
  if (action === 'Add') return [{ name: 'Write', input: { file_path: path, content: added.join('') } }]
  const edit = { name: 'Edit', input: { file_path: movedTo, old_string: removed.join(''), new_string: added.join('') } }
  return movedTo === path ? [edit] : [toShellCall('mv', [path, movedTo]), edit]
}

/** The command is only text for the rules. It is never run. */
function toShellCall(program: string, paths: string[]): ToolCall {
  const words = paths.map((path) => quoteForShell(path.startsWith('-') ? `./${path}` : path))
  return { name: 'Bash', input: { command: [program, ...words].join(' ') } }
}
