import { existsSync, readFileSync, statSync } from 'node:fs'
import { suggestName } from '../util/nearest.ts'
import { once } from '../util/once.ts'
import { buildAskSet } from './ask.ts'
import type { Asked } from './asked.ts'
import { checkPolicyFile, warnOfUnknownSkips, warnOfUnreachableRules } from './check.ts'
import { compilePolicy, type Resolved } from './compile.ts'
import { warnOfUnknownLabels } from './gate/check.ts'
import { extendTables, mergeTables } from './gate/merge.ts'
import type { ShellFile } from './gate/schema.ts'
import { dataHome, repoPolicyPath, SHIPPED_SETS, shippedPath, userPolicyPath } from './locate.ts'
import { extendLayer } from './merge.ts'
import { LARGEST_POLICY, type Layer, type ParsedFile, PolicyError, parseFile } from './parse.ts'
import { PARSED_AT_BUILD } from './parsed-at-build.ts'
import { tightenLayer } from './tighten.ts'
import { isTrusted } from './trust.ts'
import type { Parts, Policy, QuestionSet } from './types.ts'

export interface PolicyOptions {
  /** A policy file. Without it: `$BOUNCER_POLICY`, else the user's policy with the repository's on top. */
  path?: string
  /** Policy YAML, in place of a file. */
  text?: string
  /** Questions, each optionally `name=question`, that become the policy's own set. */
  ask?: (string | Asked)[]
  /** How the parts of a long text combine, for the questions in `ask`. */
  parts?: Parts
  cwd?: string
  home?: string
  env?: NodeJS.ProcessEnv
  /** The shipped sets will judge an agent's work, so an untrusted repository cannot put its own in their place. */
  guarded?: boolean
  /** Keeps each file's last good text. With it, a broken file is reported in `broken` and nothing is thrown. */
  lastGood?: { keep(path: string, text: string): void; recall(path: string): string | undefined }
}

export function loadPolicy(options: PolicyOptions = {}): Policy {
  shipped ??= readShipped()
  const resolved = resolve(options, shipped)
  if (!options.ask?.length) return compilePolicy(resolved, shipped.layer, shipped.tables)
  const file = buildAskSet(readPolicyFile(shippedPath('ask')), options.ask, options.parts)
  const layer = { settings: resolved.layer.settings, sets: { ...resolved.layer.sets, ...file.sets } }
  return compilePolicy({ ...resolved, layer, file }, shipped.layer, shipped.tables)
}

type Shipped = Resolved & { tables: ShellFile }
let shipped: Shipped | undefined

function readShipped(): Shipped {
  const files = SHIPPED_SETS.map((name) => readPolicyFile(shippedPath(name)))
  const [shell, effects] = ['shell', 'effects'].map((name) => readPolicyFile(shippedPath(name)).settings.shell)
  const tables = mergeTables(shell, effects)
  return { layer: files.reduce<Layer>(extendLayer, EMPTY_LAYER), file: files[0] as ParsedFile, warnings: [], tables }
}

/** The named set; else the policy's only set, else its gate. */
export function chooseSet(policy: Policy, name?: string): QuestionSet {
  const { sets, ownSets } = policy
  const wanted = name ?? (ownSets.length <= 1 ? (ownSets[0] ?? 'gate') : ownSets.find((own) => own === 'gate'))
  if (wanted === undefined) throw new PolicyError(`choose a set with --set: ${Object.keys(sets).join(', ')}`)
  if (!Object.hasOwn(sets, wanted)) {
    throw new PolicyError(`${policy.path} has no set "${wanted}"${suggestName(wanted, Object.keys(sets))}`)
  }
  return sets[wanted] as QuestionSet
}

export function readPolicyFile(path: string): ParsedFile {
  const text = readText(path)
  const parsed = PARSED_AT_BUILD.get(text)
  if (!parsed) return parseFile(text, path)
  const parse = once(() => parseFile(text, path))
  return { ...parsed(), path, text, placeIn: (...place) => parse().placeIn(...place) }
}

function readText(path: string): string {
  try {
    if (statSync(path).size > 4 * LARGEST_POLICY) throw new Error('a policy may be at most 1 MiB')
    return readFileSync(path, 'utf8')
  } catch (error) {
    throw new PolicyError(`cannot read the policy ${path}: ${(error as Error).message}`)
  }
}

const EMPTY_LAYER: Layer = { settings: {}, sets: {} }

function resolve(options: PolicyOptions, shipped: Shipped): Resolved {
  const { env = process.env, cwd = process.cwd(), home = dataHome(env), text, lastGood } = options
  if (text !== undefined) return resolveAlone(parseFile(text, options.path ?? 'policy'), shipped)
  const broken: string[] = []

  /**
   * Reads and resolves a file. If it is broken and `tolerateFaults` is set, its last good version is used, if there is
   * one.
   */
  function open(path: string, { tolerateFaults }: { tolerateFaults: boolean }): Resolved | undefined {
    try {
      const resolved = resolveAlone(readPolicyFile(path), shipped)
      lastGood?.keep(path, resolved.file.text)
      return resolved
    } catch (error) {
      if (!tolerateFaults || !(error instanceof PolicyError)) throw error
      const earlier = lastGood?.recall(path)
      broken.push(
        `${earlier === undefined ? 'ignoring' : 'using the last good version of'} a broken policy: ${error.message}`,
      )
      return earlier === undefined ? undefined : resolveAlone(parseFile(earlier, path), shipped)
    }
  }

  function resolveLayers(): Resolved {
    const own = userPolicyPath(home)
    const user = (existsSync(own) && open(own, { tolerateFaults: !!lastGood })) || shipped
    const repoPath = repoPolicyPath(cwd)
    const repo = repoPath && open(repoPath, { tolerateFaults: true })
    if (!repo) return user
    if (!isTrusted(home, repoPath, repo.file.text)) return resolveUntrusted(repo.file, user, shipped, options)
    // A trusted repository's file replaces the user's, except for these settings, which it can only override or add to.
    const repoSettings = repo.file.settings
    const userSettings = user.layer.settings
    const kept = {
      mode: repoSettings.mode ?? userSettings.mode ?? shipped.layer.settings.mode,
      hooks: { ...userSettings.hooks, ...repoSettings.hooks },
      checks: { ...userSettings.checks, ...repoSettings.checks },
      constraints: [...(userSettings.constraints ?? []), ...(repoSettings.constraints ?? [])],
    }
    return { ...repo, layer: { ...repo.layer, settings: { ...repo.layer.settings, ...kept } } }
  }

  const named = options.path ?? env.BOUNCER_POLICY
  const resolved = (named && open(named, { tolerateFaults: !!lastGood })) || resolveLayers()
  return { ...resolved, warnings: [...new Set([...resolved.warnings, ...broken])], broken }
}

/** Resolves one file against the shipped policy alone. Shipped sets that it does not name stay available. */
function resolveAlone(file: ParsedFile, shipped: Shipped): Resolved {
  const inherits = (name: string): boolean =>
    file.sets[name]?.extends !== undefined || (file.extendsDefault && !onlySharesName(file, name))
  const sets = Object.fromEntries(Object.entries(shipped.layer.sets).filter(([name]) => inherits(name)))
  const layer = extendLayer({ settings: file.extendsDefault ? shipped.layer.settings : {}, sets }, file)
  checkPolicyFile(file, layer)
  const warnings = [...file.warnings, ...warnOfUnknownLabels(file, extendTables(shipped.tables, file.settings.shell))]
  const all = { ...shipped.layer.sets, ...layer.sets }
  return {
    layer: { ...layer, sets: all },
    file,
    warnings: [...warnings, ...warnOfUnknownSkips(file, all), ...warnOfUnreachableRules(file, layer)],
  }
}

/** Whether a set is complete in itself and only shares a shipped set's name, as one written before that set may. */
function onlySharesName({ sets }: Layer, name: string): boolean {
  const { questions = {}, rules, extends: base } = sets[name] ?? {}
  const written = Object.values(questions)
  return name !== 'gate' && name !== 'content' && !base && !!rules && written.length > 0 && written.every(Boolean)
}

/** Adds an untrusted repository's file to the user's policy, and warns of each key that could not be applied. */
function resolveUntrusted(repo: ParsedFile, user: Resolved, shipped: Resolved, { guarded }: PolicyOptions): Resolved {
  const binding = Object.entries(user.layer.sets).filter(
    ([name, set]) => guarded || set !== shipped.layer.sets[name] || !onlySharesName(repo, name),
  )
  const base = { sets: Object.fromEntries(binding), settings: { ...shipped.layer.settings, ...user.layer.settings } }
  const { layer, ignored } = tightenLayer(base, repo)
  const warnings = [...user.warnings, ...repo.warnings]
  if (ignored.length > 0) {
    warnings.push(`${repo.path} is not trusted, so this is ignored: ${ignored.join(', ')}. "bouncer trust" accepts it`)
  }
  return { layer, file: repo, warnings }
}
