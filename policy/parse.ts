import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import { describeChoices } from '../util/nearest.ts'
import { type PolicyFile, policyFile, type SetFile } from './schema.ts'

export type Settings = Omit<PolicyFile, 'version' | 'extends' | 'gate' | 'policies'>

/** Settings and sets, from one file or merged from several. */
export interface Layer {
  settings: Settings
  sets: Record<string, SetFile>
}

export interface ParsedFile extends Layer {
  path: string
  text: string
  extendsDefault: boolean
  warnings: string[]
  /** `file:line: key.path` for a place inside one of the sets. */
  placeIn(set: string, ...keys: PropertyKey[]): string
}

export class PolicyError extends Error {}

/** In characters, each of which is at most four bytes. */
export const LARGEST_POLICY = 1024 * 1024

/** Reads one file's YAML. Unknown keys become warnings; any other fault throws, naming its line. */
export function parseFile(text: string, path: string): ParsedFile {
  if (text.length > LARGEST_POLICY) throw new PolicyError(`${path}: a policy may be at most 1 MiB`)
  const lines = new LineCounter()
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), {
    lineCounter: lines,
    prettyErrors: false,
    stringKeys: true,
  })
  const [broken] = document.errors
  if (broken) throw new PolicyError(`${path}:${lines.linePos(broken.pos[0]).line}: ${broken.message}`)
  if (!document.contents) throw new PolicyError(`${path}: is empty; "bouncer init" writes a starter policy`)

  const place = (keys: PropertyKey[]): string =>
    `${path}:${lines.linePos(findOffset(document, keys)).line}${keys.length > 0 ? `: ${formatKeyPath(keys)}` : ''}`
  const warnings: string[] = []
  const { version: _, extends: base, gate, policies, ...settings } = validate(toJS(document, path), place, warnings)
  if (gate && policies) throw new PolicyError(`${place(['gate'])}: use "gate" or "policies", not both`)

  return {
    path,
    text,
    settings,
    sets: gate ? { gate } : (policies ?? {}),
    extendsDefault: base !== undefined,
    warnings,
    placeIn: (set, ...keys) => place([...(gate ? ['gate'] : ['policies', set]), ...keys]),
  }
}

function toJS(document: Document, path: string): unknown {
  try {
    // The round trip copies aliased mappings, and refuses one that contains itself.
    return JSON.parse(JSON.stringify(document.toJS()))
  } catch (error) {
    throw new PolicyError(`${path}: ${(error as Error).message}`)
  }
}

function validate(value: unknown, place: (keys: PropertyKey[]) => string, warnings: string[]): PolicyFile {
  const result = policyFile.safeParse(value, {
    // Generating code for a schema takes longer than checking one file.
    jitless: true,
    error(issue) {
      if (issue.input === undefined) return 'is missing'
      if (issue.code !== 'invalid_value' || typeof issue.input !== 'string') return undefined
      return describeChoices(issue.input, issue.values.map(String))
    },
  })
  if (result.success) return result.data

  const known = warnings.length
  for (const issue of result.error.issues) {
    if (issue.code !== 'unrecognized_keys') continue
    const holder = issue.path.reduce((at, key) => at[key as never], value as object)
    for (const [index, key] of issue.keys.entries()) {
      if (!Object.hasOwn(holder, key)) continue
      warnings.push(`${place([...issue.path, key])}: ${issue.message.split('\n')[index]}`)
      Reflect.deleteProperty(holder, key)
    }
  }
  if (warnings.length > known) return validate(value, place, warnings)
  // A mistyped key is often the cause of the fault, so the warnings go with it.
  const faults = result.error.issues.map((issue) => `${place(issue.path)}: ${issue.message}`)
  throw new PolicyError([...faults, ...warnings].join('\n'))
}

/** Where the deepest of these keys that exists is written. */
function findOffset(document: Document, keys: PropertyKey[]): number {
  let node: unknown = document.contents
  let offset = 0
  for (const key of keys) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined
    node = isSeq(node) ? node.items[key as number] : pair?.value
    const written = pair?.key ?? node
    if (!isNode(written)) break
    offset = written.range?.[0] ?? offset
  }
  return offset
}

/** List positions count from 1, as rules do. */
function formatKeyPath(keys: PropertyKey[]): string {
  return keys
    .map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`))
    .join('')
    .slice(1)
}
