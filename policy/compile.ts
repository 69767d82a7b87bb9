import { resolve } from 'node:path'
import { compileGate, extendTables } from './gate/merge.ts'
import type { ShellFile } from './gate/schema.ts'
import type { Layer, ParsedFile, Settings } from './parse.ts'
import type { SetFile } from './schema.ts'
import type { Policy, QuestionSet, Questions } from './types.ts'

export interface Resolved {
  layer: Layer
  /** The file that had the last word. */
  file: ParsedFile
  warnings: string[]
  broken?: string[]
}

/** Fills what a file leaves out from the shipped settings, and gives the form that the stages read. */
export function compile({ layer, file, warnings, broken = [] }: Resolved, shipped: Layer, tables: ShellFile): Policy {
  const defaults = shipped.settings
  const settings = { ...defaults, ...layer.settings } as Required<Settings>
  const { confidence_floor, accuracy_bar } = defaults.calibration ?? {}
  const sets = Object.fromEntries(
    Object.entries(layer.sets).map(([name, set]) => [name, compileSet(name, set, settings)]),
  )
  if (sets.gate) {
    const shell = extendTables(tables, layer.settings.shell)
    sets.gate.gate = compileGate(layer.sets.gate ?? {}, shipped.sets.gate ?? {}, shell, resolve(file.path))
  }
  return {
    path: file.path,
    text: file.text,
    backend: settings.backend,
    model: settings.model,
    mode: settings.mode,
    timeoutMs: settings.timeout_ms,
    onError: settings.on_error,
    skipPermissionModes: settings.skip_permission_modes,
    calibration: { confidence_floor, accuracy_bar, ...layer.settings.calibration } as Policy['calibration'],
    prices: settings.prices ?? {},
    sets,
    ownSets: Object.keys(file.sets),
    warnings,
    broken,
  }
}

function compileSet(name: string, set: SetFile, settings: Settings): QuestionSet {
  const written = Object.entries({ ...set.questions, ...set.probe_questions })
  return {
    name,
    questions: wordings(set.questions),
    probes: wordings(set.probe_questions),
    needs: Object.fromEntries(written.flatMap(([question, entry]) => (entry?.needs ? [[question, entry.needs]] : []))),
    rules: set.rules ?? [],
    escalate: set.escalate,
    state: set.state,
    long: set.long ?? settings.long ?? 'cut',
    redact: [...(settings.redact ?? []), ...(set.redact ?? [])],
    storeState: set.store_state !== false && settings.store_state !== false,
  }
}

function wordings(questions: SetFile['questions'] = {}): Questions {
  return Object.fromEntries(Object.entries(questions).flatMap(([name, at]) => (at ? [[name, at.question]] : [])))
}
