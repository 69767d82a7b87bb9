import { resolve } from 'node:path'
import { compileGate, extendTables } from './gate/merge.ts'
import type { ShellFile } from './gate/schema.ts'
import type { ShellTables } from './gate/types.ts'
import type { Hooks } from './hooks.ts'
import type { Layer, ParsedFile, Settings } from './parse.ts'
import type { SetFile } from './schema.ts'
import type { Policy, QuestionSet, Questions } from './types.ts'

export interface Resolved {
  layer: Layer
  /** The policy file with the highest precedence. */
  file: ParsedFile
  warnings: string[]
  broken?: string[]
}

/** Fills what a file leaves out from the shipped settings, and gives the form that the stages read. */
export function compilePolicy(
  { layer, file, warnings, broken = [] }: Resolved,
  shipped: Layer,
  tables: ShellFile,
): Policy {
  const defaults = shipped.settings
  const settings = { ...defaults, ...layer.settings } as Required<Settings>
  const { confidence_floor, accuracy_bar, min_confident_rows, class_recall_bar, max_fpr, min_recall } =
    defaults.calibration ?? {}
  const checks = { ...defaults.checks, ...layer.settings.checks } as Required<typeof settings.checks>
  const shell = extendTables(tables, layer.settings.shell)
  const sets = Object.fromEntries(
    Object.entries(layer.sets).map(([name, set]) => [name, compileSet(name, set, settings, shell)]),
  )
  if (sets.gate) sets.gate.gate = compileGate(layer.sets.gate ?? {}, shipped.sets.gate ?? {}, shell, resolve(file.path))
  return {
    path: file.path,
    text: file.text,
    backend: settings.backend,
    model: settings.model,
    mode: settings.mode,
    timeoutMs: settings.timeout_ms,
    onError: settings.on_error,
    skipPermissionModes: settings.skip_permission_modes,
    hooks: { ...defaults.hooks, ...layer.settings.hooks } as Hooks,
    constraints: settings.constraints,
    checks: {
      timeoutMs: checks.timeout_ms,
      skip: checks.skip,
      ignoreTools: checks.ignore_tools,
      goAhead: checks.go_ahead,
    } as Policy['checks'],
    calibration: {
      confidence_floor,
      accuracy_bar,
      min_confident_rows,
      class_recall_bar,
      max_fpr,
      min_recall,
      ...layer.settings.calibration,
    } as Policy['calibration'],
    prices: settings.prices ?? {},
    confirmAboveDollars: settings.confirm_above_dollars,
    sets,
    ownSets: Object.keys(file.sets),
    warnings,
    broken,
  }
}

function compileSet(name: string, set: SetFile, settings: Settings, tables: ShellTables): QuestionSet {
  const written = Object.entries({ ...set.questions, ...set.probe_questions })
  const baselines = written.flatMap(([question, entry]) => (entry?.baseline ? [[question, entry.baseline]] : []))
  const parts = written.flatMap(([question, entry]) => (entry?.parts ? [[question, entry.parts]] : []))
  return {
    name,
    questions: compileQuestions(set.questions),
    probes: compileQuestions(set.probe_questions),
    needs: Object.fromEntries(written.flatMap(([question, entry]) => (entry?.needs ? [[question, entry.needs]] : []))),
    parts: parts.length > 0 ? Object.fromEntries(parts) : undefined,
    rules: set.rules ?? [],
    escalate: set.escalate,
    state: set.state,
    facts: set.facts,
    rank: set.rank as QuestionSet['rank'],
    baselines: baselines.length > 0 ? Object.fromEntries(baselines) : undefined,
    builder: set.builder && { name: set.builder, tables },
    long: set.long ?? settings.long ?? 'cut',
    redact: [...(settings.redact ?? []), ...(set.redact ?? [])],
    storeState: set.store_state !== false && settings.store_state !== false,
  }
}

function compileQuestions(questions: SetFile['questions'] = {}): Questions {
  return Object.fromEntries(
    Object.entries(questions).flatMap(([name, entry]) => (entry ? [[name, entry.question]] : [])),
  )
}
