import { existsSync, readFileSync } from 'node:fs'
import { askSet } from './ask.ts'
import { check } from './check.ts'
import { compile } from './compile.ts'
import { dataHome, repoPolicyPath, shippedPath, userPolicyPath } from './locate.ts'
import { extend } from './merge.ts'
import { suggest } from './nearest.ts'
import { type Layer, type ParsedFile, PolicyError, parseFile } from './parse.ts'
import { tighten } from './tighten.ts'
import { isTrusted } from './trust.ts'
import type { Policy, QuestionSet } from './types.ts'

/** The files in policy/ whose sets every policy can use. The first holds the default settings. */
const SHIPPED = ['default', 'content']

export interface PolicyOptions {
  /** A policy file. Without it: `$BOUNCER_POLICY`, else the user's policy with the repository's on top. */
  path?: string
  /** Policy YAML, in place of a file. */
  text?: string
  /** Yes/no questions, each optionally `name=question`, that become the policy's own set. */
  ask?: string[]
  cwd?: string
  home?: string
  env?: NodeJS.ProcessEnv
}

interface Resolved {
  layer: Layer
  /** The file that had the last word. */
  file: ParsedFile
  warnings: string[]
}

export function loadPolicy(options: PolicyOptions = {}): Policy {
  const files = SHIPPED.map((name) => readPolicyFile(shippedPath(name)))
  const shipped: Resolved = { layer: files.reduce<Layer>(extend, NOTHING), file: files[0] as ParsedFile, warnings: [] }
  let { layer, file, warnings } = resolve(options, shipped)
  if (options.ask?.length) {
    file = askSet(readPolicyFile(shippedPath('ask')), options.ask)
    layer = { settings: layer.settings, sets: { ...layer.sets, ...file.sets } }
  }
  return compile(layer, shipped.layer.settings, file, warnings)
}

/** The named set; else the policy's only set, else its gate. */
export function chooseSet(policy: Policy, name?: string): QuestionSet {
  const { sets, ownSets } = policy
  const wanted = name ?? (ownSets.length === 1 ? ownSets[0] : ownSets.find((own) => own === 'gate'))
  if (wanted === undefined) throw new PolicyError(`choose a set with --set: ${Object.keys(sets).join(', ')}`)
  if (!Object.hasOwn(sets, wanted)) {
    throw new PolicyError(`${policy.path} has no set "${wanted}"${suggest(wanted, Object.keys(sets))}`)
  }
  return sets[wanted] as QuestionSet
}

export function readPolicyFile(path: string): ParsedFile {
  let text: string
  try {
    text = readFileSync(path, 'utf8')
  } catch (error) {
    throw new PolicyError(`cannot read the policy ${path}: ${(error as Error).message}`)
  }
  return parseFile(text, path)
}

const NOTHING: Layer = { settings: {}, sets: {} }

function resolve(options: PolicyOptions, shipped: Resolved): Resolved {
  const { env = process.env, cwd = process.cwd(), home = dataHome(env), text } = options
  if (text !== undefined) return standAlone(parseFile(text, options.path ?? 'policy'), shipped)
  const named = options.path ?? env.BOUNCER_POLICY
  if (named) return standAlone(readPolicyFile(named), shipped)

  const own = userPolicyPath(home)
  const user = existsSync(own) ? standAlone(readPolicyFile(own), shipped) : shipped
  const repoPath = repoPolicyPath(cwd)
  if (!repoPath) return user
  try {
    const repo = readPolicyFile(repoPath)
    const alone = standAlone(repo, shipped)
    return isTrusted(home, repoPath, repo.text) ? alone : untrusted(repo, user, shipped)
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error
    return { ...user, warnings: [...user.warnings, `ignoring the repository's policy: ${error.message}`] }
  }
}

/** A file as its author meant it. Shipped sets that it does not name stay available. */
function standAlone(file: ParsedFile, shipped: Resolved): Resolved {
  const layer = extend(file.extendsDefault ? shipped.layer : NOTHING, file)
  check(file, layer)
  return { layer: { ...layer, sets: { ...shipped.layer.sets, ...layer.sets } }, file, warnings: file.warnings }
}

function untrusted(repo: ParsedFile, user: Resolved, shipped: Resolved): Resolved {
  const base = { ...user.layer, settings: { ...shipped.layer.settings, ...user.layer.settings } }
  const { layer, ignored } = tighten(base, repo)
  const warnings = [...user.warnings, ...repo.warnings]
  if (ignored.length > 0) {
    warnings.push(`${repo.path} is not trusted, so this is ignored: ${ignored.join(', ')}. "bouncer trust" accepts it`)
  }
  return { layer, file: repo, warnings }
}
