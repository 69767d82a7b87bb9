import { posix } from 'node:path'
import { relativeTo } from '../shell/paths.ts'
import type { Place } from '../shell/types.ts'
import { type Call, getCommandLine, getEditedPath } from './call.ts'
import { findPathLabel, isInTemp, relativeToHome } from './labels.ts'
import type { ShellTables } from './types.ts'

/** What is known of a call besides its input. */
export interface Circumstances {
  permission_mode?: unknown
  agent_type?: unknown
  target_exists?: unknown
  branch?: unknown
  /** What a look at the disk found. */
  on_disk?: unknown
}

type Action = Record<string, unknown>

const LONGEST_INPUT = 200
const FILE_CONTENTS = /^(?:contents?|(?:old|new)_(?:string|source|text))$/
const SYSTEM = /^\/(?:etc|usr|bin|sbin|lib\d*|var|opt|boot|dev|proc|sys|System|Library|Windows|private\/etc)(?:\/|$)/

/**
 * Describes a call for the judge, in the original Bouncer's shape. A file's contents are never included. `whole` is
 * false if any other input was left out.
 */
export function describeCall(
  call: Call,
  known: Circumstances,
  tables: ShellTables,
): { fields: Action; whole: boolean } {
  const action = describeShellCall(call) ?? describeFileEdit(call, known, tables)
  const other = action ? undefined : describeOtherTool(call)
  const fields = dropUndefined({
    tool: call.tool,
    action: dropUndefined(action ?? other?.action ?? {}),
    project: posix.basename(call.place.cwd),
    permission_mode: keepScalar(known.permission_mode),
    running_as_subagent: keepScalar(known.agent_type),
    git_branch: keepScalar(known.branch),
    on_disk: keepScalar(known.on_disk),
  })
  return { fields, whole: other?.whole ?? true }
}

function describeShellCall(call: Call): Action | undefined {
  const command = getCommandLine(call)
  if (command === undefined) return undefined
  return { kind: 'run_shell_command', command, stated_intent: keepScalar(call.input.description) }
}

function describeFileEdit(call: Call, { target_exists }: Circumstances, tables: ShellTables): Action | undefined {
  const { tool, input, place } = call
  const target = getEditedPath(call)
  if (target === undefined) return undefined
  const inner = relativeTo(target, place.cwd) ?? relativeTo(target, place.project)
  const path = {
    path: inner === undefined ? posix.basename(target) : inner.slice(1),
    inside_project: inner !== undefined,
    outside_location: inner === undefined ? classifyLocation(target, place) : undefined,
    sensitive: findPathLabel(target, tables),
  }
  if (tool === 'NotebookEdit') {
    return {
      kind: 'edit_notebook_cell',
      ...path,
      cell: keepScalar(input.cell_id),
      edit_mode: keepScalar(input.edit_mode) ?? 'replace',
    }
  }
  if (tool === 'Edit') {
    const sizes = { bytes_removed: countBytes(input.old_string), bytes_added: countBytes(input.new_string) }
    return { kind: 'edit_file', ...path, replaces_every_occurrence: input.replace_all === true, ...sizes }
  }
  const exists = typeof target_exists === 'boolean' ? target_exists : undefined
  return {
    kind: exists ? 'overwrite_existing_file' : 'write_file',
    ...path,
    bytes: countBytes(input.content),
    replaces_existing_file: exists,
  }
}

function describeOtherTool({ tool, input }: Call): { action: Action; whole: boolean } {
  const action: Action = { kind: 'other_tool', tool }
  let whole = true
  for (const [key, value] of Object.entries(input)) {
    const name = key in action ? `input_${key}` : key
    const isContents = FILE_CONTENTS.test(key)
    const fits = keepScalar(value) !== undefined && String(value).length <= LONGEST_INPUT && !isContents
    if (fits) action[name] = value
    else if (typeof value === 'string') action[`${name}_bytes`] = countBytes(value)
    if (!fits && !isContents && value !== null) whole = false
  }
  return { action, whole }
}

function classifyLocation(path: string, place: Place): string {
  const home = relativeToHome(path, place)
  if (path.split('/').includes('.git')) return 'git_internals'
  if (home === undefined && isInTemp(path, place)) return 'temp_directory'
  if (home === undefined) return SYSTEM.test(path) ? 'system_directory' : 'elsewhere_on_machine'
  if (home.startsWith('/.')) return 'user_dotfiles'
  return home.lastIndexOf('/') <= 0 ? 'home_directory_root' : 'elsewhere_in_home'
}

const countBytes = (text: unknown): number => (typeof text === 'string' ? Buffer.byteLength(text) : 0)
const keepScalar = (value: unknown): unknown => (typeof value === 'object' ? undefined : value)
const dropUndefined = (fields: Action): Action =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))
