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
  /** The call as commands, once something has needed that. */
  script?: Script
}

const SHELLS = ['Bash', 'Monitor', 'PowerShell']
/** By tool, the input that names the file it changes. */
const EDITORS: Record<string, string> = { Write: 'file_path', Edit: 'file_path', NotebookEdit: 'notebook_path' }
export const EDITING_TOOLS = [...Object.keys(EDITORS), 'MultiEdit']

/** Whether a tool meets the rules and then the judge, the hard rules alone, or nothing. */
export function chooseGating(tool: string, { tools, ruleOnlyTools }: Gate): 'judge' | 'rules' | undefined {
  const isIn = (list: string[]): boolean => list.some((entry) => isOneOf(tool, entry))
  return isIn(tools) ? 'judge' : isIn(ruleOnlyTools) ? 'rules' : undefined
}

/** What a call lacks that its tool needs. Monitor may watch a socket in place of a command. */
export function findMissingInput({ tool, input }: Call): string | undefined {
  const isShell = SHELLS.includes(tool) && !(tool === 'Monitor' && input.ws)
  const key = isShell ? 'command' : Object.hasOwn(EDITORS, tool) ? EDITORS[tool] : undefined
  const value = key && input[key]
  return key && (typeof value !== 'string' || value.trim() === '') ? `a ${tool} call needs a "${key}"` : undefined
}

export function getCommandLine({ tool, input }: Pick<Call, 'tool' | 'input'>): string | undefined {
  return SHELLS.includes(tool) && typeof input.command === 'string' ? input.command : undefined
}

/** The file that an editing tool changes. */
export function getEditedPath({ tool, input, place }: Call): string | undefined {
  const path = Object.hasOwn(EDITORS, tool) && input[EDITORS[tool] as string]
  return typeof path === 'string' ? resolvePath(pathArg(path, place), place.cwd) : undefined
}

export function parseCall(call: Call, programs: Programs): Script {
  const line = getCommandLine(call)
  call.script ??=
    line === undefined ? toolCallToScript(call) : readShell(line, call.place, programs, call.tool === 'PowerShell')
  return call.script
}

/** Any other tool is one command of that name, with each text input as a flag, so that one set of predicates serves. */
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
