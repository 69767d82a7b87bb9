import { isMap, isScalar, parseDocument } from 'yaml'
import type { Mode } from './types.ts'

/** A valid policy's text with another mode. Every other character stays. */
export function setPolicyMode(text: string, mode: Mode): string {
  const { contents } = parseDocument(text)
  if (!isMap(contents)) throw new Error('a policy is a map of keys')
  const [written, version] = ['mode', 'version'].map((key) => contents.items.find((pair) => String(pair.key) === key))
  if (isScalar(written?.value)) {
    const [start, end] = written.value.range
    return text.slice(0, start) + mode + text.slice(end)
  }
  const [at = 0] = version?.key.range ?? []
  const indent = /[ \t]*$/.exec(text.slice(Math.max(at - 64, 0), at))?.[0]
  const entry = contents.flow ? `"mode": "${mode}", ` : `mode: ${mode}${/\r?\n/.exec(text)?.[0] ?? '\n'}${indent}`
  return text.slice(0, at) + entry + text.slice(at)
}

/** A valid policy's text with one hook's mode changed. Comments stay. */
export function setHookMode(text: string, name: string, mode: string): string {
  const document = parseDocument(text)
  document.setIn(['hooks', name], mode)
  return document.toString({ lineWidth: 0 })
}
