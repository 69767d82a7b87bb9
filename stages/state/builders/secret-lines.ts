import { type Call, getCommandLine } from '../../../policy/gate/call.ts'
import type { ShellTables } from '../../../policy/gate/types.ts'
import { literal } from '../../../policy/shell/types.ts'
import { hasSecretName, WITHHELD_FILE } from './secret-files.ts'

const LONGEST_NAME = 300
const MAX_SEPARATORS = 8
/** What starts a file's part of a diff, and of `head`'s output. */
const HEADING = /^(?:diff -.*|==> .* <==|Index: .*)$/
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes
const COLOUR = /\x1b\[[\d;]*[mK]/g

/** The output of a search or a diff over many files, less what it shows to have come from secret ones. */
export function removeSecretLines(output: string, call: Call, tables: ShellTables): string {
  if (getCommandLine(call) === undefined && !/grep|search|diff/i.test(call.tool.replace('WebSearch', ''))) return output
  const known = new Map<string, boolean>()
  function isSecretPath(path: string): boolean {
    if (!/[./]|^id_/.test(path)) return false
    if (!known.has(path)) known.set(path, hasSecretName(literal(path), call.place.cwd, call.place, tables))
    return known.get(path) as boolean
  }
  /** `grep` puts `file:` before a match and `file-` before its context. A name with spaces has a slash too. */
  function findSecretFilePrefix(line: string): string | undefined {
    const ends = [...line.slice(0, LONGEST_NAME).matchAll(/[:-]/g)].slice(0, MAX_SEPARATORS)
    return ends
      .map(({ index }) => line.slice(0, index))
      .find(
        (name) => (!/\s/.test(name) || /^\S*\/|^[\w ]+\/\S+$/.test(name)) && !/[(=]/.test(name) && isSecretPath(name),
      )
  }

  let inside: 'part' | 'matches' | undefined
  const kept = output.split('\n').flatMap((written) => {
    const line = written
      .slice(0, 4 * LONGEST_NAME)
      .replace(COLOUR, '')
      .trimEnd()
    if (HEADING.test(line)) {
      inside = line.split(/[ "]+/).some(isSecretPath) ? 'part' : undefined
      return inside ? [line, WITHHELD_FILE] : written
    }
    if (inside === 'part') return []
    // ripgrep can put a file's name on a line of its own, above its numbered matches.
    if (inside && /^(?:\d+[:-]|--$)/.test(line)) return WITHHELD_FILE
    inside = line.length < LONGEST_NAME && !/[\s:]/.test(line) && isSecretPath(line) ? 'matches' : undefined
    const file = findSecretFilePrefix(line)
    return file ? `${file}: ${WITHHELD_FILE}` : written
  })
  return kept.join('\n')
}
