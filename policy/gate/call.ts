import type { Losses } from '../loss/types.ts'
import { resolvePath } from '../shell/paths.ts'
import { readShell } from '../shell/read.ts'
import { type Arg, channel, literal, type Place, type Programs, type Script } from '../shell/types.ts'
import { isOneOf } from './patterns.ts'
import type { Gate } from './types.ts'

/** A tool call as the agent made it, secrets and file contents included. It is never sent or stored. */
export interface Call {
  tool: string
  input: Record<string, unknown>
  place: Place
  /** Set by `parseCall`, so that a call is parsed once. */
  script?: Script
  /** Present when the call has an effect on files. */
  losses?: Losses
}

const SHELLS = ['Bash', 'Monitor', 'PowerShell']
/** By tool, the input that names the file it changes. */
const PATH_INPUTS = new Map([
  ['Write', 'file_path'],
  ['Edit', 'file_path'],
  ['NotebookEdit', 'notebook_path'],
])
export const EDITING_TOOLS = [...PATH_INPUTS.keys(), 'MultiEdit']

/** How a tool's calls are checked: by the rules and then the judge, by the hard rules alone, or not at all. */
export function chooseGating(tool: string, { tools, ruleOnlyTools }: Gate): 'judge' | 'rules' | undefined {
  const isIn = (list: string[]): boolean => list.some((entry) => isOneOf(tool, entry))
  if (isIn(tools)) return 'judge'
  return isIn(ruleOnlyTools) ? 'rules' : undefined
}

/** Words the error for a call without its command or path. A Monitor call may have a socket, `ws`, instead. */
export function findMissingInput({ tool, input }: Call): string | undefined {
  const isShell = SHELLS.includes(tool) && !(tool === 'Monitor' && input.ws)
  const key = isShell ? 'command' : PATH_INPUTS.get(tool)
  const value = key && input[key]
  return key && (typeof value !== 'string' || value.trim() === '') ? `a ${tool} call needs a "${key}"` : undefined
}

export function getCommandLine({ tool, input }: Pick<Call, 'tool' | 'input'>): string | undefined {
  return SHELLS.includes(tool) && typeof input.command === 'string' ? input.command : undefined
}

/** The file that an editing tool changes. */
export function getEditedPath({ tool, input, place }: Call): string | undefined {
  const key = PATH_INPUTS.get(tool)
  const path = key && input[key]
  return typeof path === 'string' ? resolvePath(pathArg(path, place), place.cwd) : undefined
}

export function parseCall(call: Call, programs: Programs): Script {
  const line = getCommandLine(call)
  call.script ??=
    line === undefined
      ? toolCallToScript(call)
      : readShell(line, call.place, programs, { powershell: call.tool === 'PowerShell' })
  return call.script
}

/**
 * Presents a tool that is no shell as one command with a flag for each text input, so that the same predicates apply.
 */
function toolCallToScript(call: Call): Script {
  const { tool, input, place } = call
  const texts = Object.entries(input).filter((entry): entry is [string, string] => typeof entry[1] === 'string')
  const paths = texts.flatMap(([key, text]): Arg[] => {
    if (key === 'glob') return [{ ...literal(text), glob: true }]
    return /(?:^|_)path$/.test(key) ? [pathArg(text, place)] : []
  })
  const command = {
    name: tool,
    args: texts.map(([, text]) => literal(text)),
    flags: texts.map(([key, text]) => ({ name: `--${key}`, value: literal(text) })),
    operands: paths,
    paths,
    writes: getEditedPath(call) === undefined ? [] : paths,
    environment: [],
    echoes: false,
    cwd: place.cwd,
    stdin: channel(),
    stdout: { ...channel(), toAgent: true },
  }
  return { commands: [command], plain: false }
}

function pathArg(path: string, { home }: Place): Arg {
  return literal(path.replace(/^~(?=\/|$)/, () => home))
}
