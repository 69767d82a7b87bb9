// Sums up all of a turn's tool calls, in a size that does not grow with their number.
import { EDITING_TOOLS, getCommandLine } from '../../../policy/gate/call.ts'
import { asText, clip } from '../../../util/clip.ts'
import { type Fields, isFields, parseIfJson } from '../../../util/fields.ts'
import type { ToolUse } from './tool-use.ts'

const MOST = { files: 100, fileCharacters: 2500, commands: 12 }
const LONGEST = { path: 160, command: 120, output: 160 }
/** The commands whose results a closing message is likeliest to report. They are the last to be left out. */
const REPORTED = /test|spec|jest|check|lint|build|\b(?:make|tsc|tox|vet|mypy|ruff|clippy|commit|push|gh)\b/i

interface CommandRun {
  command: string
  is_error?: boolean
  output?: string
  edits_since: number
}

export interface WholeTurn {
  calls: number
  /** By an editing tool, and without an error. */
  files_edited: string[]
  /** The last run of each, oldest first. */
  commands: CommandRun[]
  /** How many files and commands there was no room for. */
  not_listed?: { files: number; commands: number }
  /** The turn's first calls are missing from `calls` and from the lists. */
  start_is_unread?: boolean
}

/** Paths inside `cwd` are given from there. Where there is no room for all, the latest are kept. */
export function summarizeTurn(calls: ToolUse[], cwd: string): WholeTurn {
  const files = new Set<string>()
  const runs = new Map<string, CommandRun>()
  let editsSince = 0
  for (const { name, input: given, output, is_error } of calls.toReversed()) {
    const input = isFields(given) ? given : readCutInput(given)
    const command = getCommandLine({ tool: name, input })
    if (command !== undefined && !runs.has(command))
      runs.set(command, { command, is_error, output, edits_since: editsSince })
    if (!EDITING_TOOLS.includes(name) || is_error) continue
    editsSince++
    const path = asText(input.file_path ?? input.notebook_path)
    const isInside = cwd !== '' && path.startsWith(cwd) && /[\\/]/.test(path.charAt(cwd.length))
    if (path) files.add(clip(isInside ? path.slice(cwd.length + 1) : path, LONGEST.path, 1 / 4))
  }

  let room = MOST.fileCharacters
  const listedFiles = [...files].slice(0, MOST.files).filter((path) => {
    room -= path.length
    return room >= 0
  })
  const commands = chooseCommands([...runs.values()])
  const left = { files: files.size - listedFiles.length, commands: runs.size - commands.length }
  return {
    calls: calls.length,
    files_edited: listedFiles.reverse(),
    commands: commands.reverse(),
    not_listed: left.files + left.commands > 0 ? left : undefined,
  }
}

/** A large input is kept as JSON text with its middle cut out, and its path comes before the cut. */
function readCutInput(input: unknown): Fields {
  const member = /"(?:file|notebook)_path":"(?:[^"\\]|\\.)*"/.exec(asText(input))?.[0]
  const parsed = parseIfJson(`{${member ?? ''}}`)
  return isFields(parsed) ? parsed : {}
}

function chooseCommands(latestFirst: CommandRun[]): CommandRun[] {
  const reported = latestFirst.filter(({ command }) => REPORTED.test(command))
  const chosen = new Set([...new Set([...reported, ...latestFirst])].slice(0, MOST.commands))
  return latestFirst
    .filter((run) => chosen.has(run))
    .map((run) => ({
      ...run,
      command: clip(run.command, LONGEST.command),
      output: run.output && clip(run.output, LONGEST.output, 1 / 4),
    }))
}
