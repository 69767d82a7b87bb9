import type { Layer, ParsedFile, Settings } from './parse.ts'
import type { SetFile } from './schema.ts'
import type { Policy, QuestionSet, Questions } from './types.ts'

/** Fills what a file leaves out from the shipped settings, and gives the form that the stages read. */
export function compile(layer: Layer, defaults: Settings, file: ParsedFile, warnings: string[]): Policy {
  const settings = { ...defaults, ...layer.settings } as Required<Settings>
  const { confidence_floor, accuracy_bar } = defaults.calibration ?? {}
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
    sets: Object.fromEntries(Object.entries(layer.sets).map(([name, set]) => [name, compileSet(name, set, settings)])),
    ownSets: Object.keys(file.sets),
    warnings,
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
