// Edits a JSON settings file by splicing its text, so that its comments, order and layout stay as they were.
// jsonc-parser's own `modify` reformats the neighbours of a change and drops their comments.
import { isUtf8 } from 'node:buffer'
import { lstatSync, readFileSync } from 'node:fs'
import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
} from 'jsonc-parser/lib/esm/main.js'
import { isFile } from '../../../policy/locate.ts'

export type { Node }
export { getNodeValue }

/** Gives nothing if there is no such file. Throws unless it is UTF-8 text, which can be written back unchanged. */
export function readText(path: string): string | undefined {
  if (!lstatSync(path, { throwIfNoEntry: false })) return undefined
  if (!isFile(path)) throw new Error('it is not a file, nor a link to one')
  const bytes = readFileSync(path)
  if (!isUtf8(bytes)) throw new Error('it is not saved as UTF-8')
  return bytes.toString()
}

/** Throws unless the text is one JSON object. */
export function parseObject(text: string, { allowsComments = true } = {}): Node {
  const errors: ParseError[] = []
  const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { disallowComments: !allowsComments })
  const [first] = errors
  if (first) {
    const line = text.slice(0, first.offset).split('\n').length
    throw new Error(`it is not valid JSON (${printParseErrorCode(first.error)} on line ${line})`)
  }
  if (root?.type !== 'object') throw new Error('it is not a JSON object')
  return root
}

/** Of two members with one key, the last counts, as for `JSON.parse`. */
export function findMember(object: Node | undefined, key: string): Node | undefined {
  if (object?.type !== 'object') return undefined
  return object.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1]
}

const getEnd = ({ offset, length }: Node): number => offset + length

export function replaceValue(text: string, node: Node, value: unknown): string {
  return text.slice(0, node.offset) + JSON.stringify(value) + text.slice(getEnd(node))
}

/** Adds a value at the end of a list or, with a `key`, of an object. */
export function appendChild(text: string, parent: Node, value: unknown, key?: string): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n'
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const margin = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', parent.offset) + 1))?.[0] ?? ''
  const child = `\n${key ? `${JSON.stringify(key)}: ` : ''}${JSON.stringify(value, null, step)}`
  const last = parent.children?.at(-1)
  const afterContent = text.slice(0, getEnd(parent) - 1).trimEnd().length
  const before = last
    ? `${text.slice(0, getEnd(last))},${text.slice(getEnd(last), afterContent)}`
    : text.slice(0, afterContent)
  const closing = parent.length === 2 ? newline + margin : ''
  return before + child.replaceAll('\n', newline + margin + step) + closing + text.slice(afterContent)
}

/** Removes an item of a list or a member of an object, with its comma. */
export function removeChild(text: string, child: Node): string {
  const siblings = child.parent?.children ?? []
  const previous = siblings[siblings.indexOf(child) - 1]
  let before = text.slice(0, child.offset)
  let after = text.slice(getEnd(child))
  if (previous) before = before.slice(0, getEnd(previous)) + dropFirstComma(before.slice(getEnd(previous)))
  else if (siblings.length > 1) after = dropFirstComma(after)
  else if (/[[{]$/.test(before.trimEnd()) && !endsInLineComment(before)) after = after.trimStart()
  const needsLineBreak = endsInLineComment(before) && !/^[ \t]*\r?\n/.test(after)
  return (needsLineBreak ? before : before.trimEnd()) + after
}

export function hasComments(text: string, node: Node): boolean {
  const part = text.slice(node.offset, getEnd(node))
  return stripComments(part) !== part
}

function endsInLineComment(text: string): boolean {
  return !stripComments(`${text.trimEnd()}0`).endsWith('0')
}

function dropFirstComma(text: string): string {
  return text.replace(/^((?:\s|\/\/.*\r?\n|\/\*[\s\S]*?\*\/)*),/, '$1')
}
