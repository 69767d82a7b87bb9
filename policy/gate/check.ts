import { suggestName } from '../../util/nearest.ts'
import type { ReportFault } from '../check.ts'
import type { LossTest } from '../loss/types.ts'
import type { ParsedFile } from '../parse.ts'
import { credentialKinds } from '../redaction.ts'
import type { GateFile } from './schema.ts'
import type { ShellTables } from './types.ts'

export function checkHardRules(own: GateFile, whole: GateFile, report: ReportFault): void {
  for (const [index, { name }] of (own.hard_rules ?? []).entries()) {
    const rule = whole.hard_rules?.find((each) => each.name === name)
    if (own.hard_rules?.findIndex((each) => each.name === name) !== index) {
      report(`another rule is named "${name}"`, 'hard_rules', index, 'name')
    } else if (!rule?.when || !rule.because) {
      const inherited = whole.hard_rules?.flatMap((each) => (each.when && each.name !== name ? [each.name] : [])) ?? []
      const hint =
        rule?.when || inherited.length === 0 ? '' : `, or the name of an inherited rule${suggestName(name, inherited)}`
      report(`needs "when" and "because"${hint}`, 'hard_rules', index)
    }
  }
}

/** Warnings for labels and kinds that nothing has, since a rule that names one can never match. */
export function warnOfUnknownLabels(file: ParsedFile, { path_labels, path_kinds }: ShellTables): string[] {
  const labels = Object.keys(path_labels)
  const kinds = [...labels, ...Object.keys(path_kinds)]
  const known = {
    path_labelled: labels,
    target_labelled: labels,
    path: kinds,
    not_path: kinds,
    not_in: kinds,
    writes: kinds,
    loses: kinds,
    redacts_as: credentialKinds(),
  }
  return (file.sets.gate?.hard_rules ?? []).flatMap(({ when = [] }, index) =>
    Object.entries(known).flatMap(([key, names]) =>
      when
        .flatMap((each): (string | LossTest)[] => each[key as keyof typeof known] ?? [])
        .flatMap((each) => (typeof each === 'string' ? each : [...(each.kind ?? []), ...(each.not_kind ?? [])]))
        .filter((name) => !names.includes(name))
        .map(
          (name) =>
            `${file.placeIn('gate', 'hard_rules', index, 'when', key)}: unknown name "${name}"${suggestName(name, names)}`,
        ),
    ),
  )
}
