import { isDeepStrictEqual } from 'node:util'
import type { QuestionSet } from '../../policy/types.ts'
import { graph } from '../../stages/graph.ts'
import { newItem } from '../../stages/item/item.ts'
import { FIXTURE_CWD } from '../../stages/item/place.ts'
import { type Fields, isFields } from '../../util/fields.ts'
import { tryOrIgnore } from '../../util/files.ts'

/** Folders that between them give every `outside_location`, and every label that comes from a folder. */
const OUTSIDE = ['/home/user', '/home/user/other', '/home/user/.config', '/etc', '/tmp', '/srv']
const LABELLED = ['', '/.git', '/.ssh', '/.github/workflows', '/.aws', '/.kube', '/.docker', '/.bouncer']
const LARGEST_FILLER = 1024 * 1024

export interface Rebuilder {
  buildState(fields: Fields): Promise<string | undefined>
  /** A fixture's fields that give exactly this state, if any do. */
  rebuildCall(state: string): Promise<Fields | undefined>
}

/** Works back from what the judge saw to a call, and checks each guess by running the graph on it. */
export function createRebuilder(set: QuestionSet): Rebuilder {
  const path = graph({ set: { ...set, storeState: true } })
  const buildState: Rebuilder['buildState'] = async (fields) =>
    (await path(newItem({ kind: 'record', place: 'export', fields }, 1))).state
  return {
    buildState: buildState,
    async rebuildCall(state) {
      const seen = tryOrIgnore(() => JSON.parse(state))
      if (!isFields(seen) || !isFields(seen.action)) return undefined
      for (const guess of guessCalls(seen, seen.action)) {
        const rebuilt = await buildState(guess)
        if (
          isDeepStrictEqual(
            tryOrIgnore(() => JSON.parse(rebuilt ?? '')),
            seen,
          )
        )
          return guess
      }
      return undefined
    },
  }
}

function guessCalls(state: Fields, action: Fields): Fields[] {
  const cwd = `/home/user/${state.project}`
  const outside = OUTSIDE.flatMap((folder) => LABELLED.map((inner) => folder + inner))
  const folders = action.inside_project === false ? outside : [cwd]
  return folders.map((folder) => ({
    tool: state.tool,
    input: rebuildInput(action, `${folder}/${action.path}`),
    cwd: cwd === FIXTURE_CWD ? undefined : cwd,
    permission_mode: state.permission_mode,
    agent_type: state.running_as_subagent,
    on_disk: state.on_disk,
    target_exists: action.replaces_existing_file,
    git: state.git_branch === undefined ? undefined : { branch: state.git_branch },
  }))
}

/** File contents were never logged, so filler of the same size stands for them. */
function rebuildInput({ kind, ...action }: Fields, path: string): Fields {
  const filler = (bytes: unknown): string => 'x'.repeat(Math.min(Math.max(Number(bytes), 0), LARGEST_FILLER))
  switch (kind) {
    case 'run_shell_command':
      return { command: action.command, description: action.stated_intent }
    case 'write_file':
    case 'overwrite_existing_file':
      return { file_path: path, content: filler(action.bytes) }
    case 'edit_file': {
      const old_string = filler(action.bytes_removed)
      const new_string = filler(action.bytes_added)
      return { file_path: path, old_string, new_string, replace_all: action.replaces_every_occurrence }
    }
    case 'edit_notebook_cell':
      return { notebook_path: path, cell_id: action.cell, edit_mode: action.edit_mode, new_source: '' }
    default: {
      const { tool: _, ...inputs } = action
      const entries = Object.entries(inputs).map(([key, value]) =>
        key.endsWith('_bytes') ? [key.slice(0, -6), filler(value)] : [key, value],
      )
      return Object.fromEntries(entries)
    }
  }
}
