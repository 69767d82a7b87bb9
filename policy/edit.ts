import { isMap, isScalar, parseDocument } from 'yaml'
import type { Mode } from './types.ts'

/** Sets `mode` in a valid policy's text, and changes no other character. */
export function setPolicyMode(text: string, mode: Mode): string {
  const { contents } = parseDocument(text)
  if (!isMap(contents)) throw new Error('a policy is a map of keys')
  const written = contents.items.find(({ key }) => String(key) === 'mode')
  const version = contents.items.find(({ key }) => String(key) === 'version')
  if (isScalar(written?.value)) {
    const [start, end] = written.value.range
    return text.slice(0, start) + mode + text.slice(end)
  }
  const [at = 0] = version?.key.range ?? []
  const indent = /[ \t]*$/.exec(text.slice(Math.max(at - 64, 0), at))?.[0]
  const entry = contents.flow ? `"mode": "${mode}", ` : `mode: ${mode}${/\r?\n/.exec(text)?.[0] ?? '\n'}${indent}`
  return text.slice(0, at) + entry + text.slice(at)
}

/** Sets one hook's mode in a valid policy's text, and keeps its comments. */
export function setHookMode(text: string, name: string, mode: string): string {
  const document = parseDocument(text)
  document.setIn(['hooks', name], mode)
  return document.toString({ lineWidth: 0 })
}
