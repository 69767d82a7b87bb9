import { redactor } from '../../policy/redaction.ts'
import type { ColumnType } from '../../stages/item/original.ts'
import { literal } from '../store/sql.ts'
import { isNumberType, isTimeType, settleType } from './column-types.ts'
import type { ExportedRun } from './exported-run.ts'
import type { OutputFormat } from './formats.ts'
import type { InputColumns } from './input-columns.ts'
import type { TypedColumn } from './table.ts'

/**
 * The items' own fields, as the store holds them, in the input's order and with the input's types. The store has only JSON,
 * in which a timestamp is text and 1.0 is 1.
 */
export function listStoredFields({ set, columns }: ExportedRun, met: InputColumns): TypedColumn[] {
  const redactText = redactor(set.redact)
  const findIndex = (name: string): number => met.byName.get(name)?.index ?? met.byName.size
  return [...columns.fields]
    .sort(([a], [b]) => findIndex(a) - findIndex(b))
    .map(([name, stored]) => {
      const input = met.byName.get(name)?.type
      // The names in a nested type come from the input, so one may be a secret.
      const type = settleType(input, (member) => redactText(member) === member)
      return { name, type: stored === undefined || canRestore(stored, type) ? type : stored }
    })
}

/** A number that was redacted, or that a double would round, is stored as text, and then its column stays text. */
function canRestore(stored: string, input: ColumnType): boolean {
  if (stored === 'VARCHAR') return typeof input === 'object' || isTimeType(input)
  return isNumberType(stored) && isNumberType(input)
}

/** SQL that gives a field's stored text its type, as far as the format has that type. */
export function castStoredText(text: string, type: ColumnType, format: OutputFormat): string {
  const hasTypes = format === 'parquet' || format === 'arrow'
  if (typeof type === 'object') {
    const json = `TRY_CAST(${text} AS JSON)`
    if (hasTypes) return `json_transform(${json}, ${literal(formatStructure(type))})`
    return format === 'json' ? json : text
  }
  if (hasTypes || format === 'xlsx') return `TRY_CAST(${text} AS ${type})`
  return isTimeType(type) ? text : `TRY_CAST(${text} AS ${type})`
}

function formatStructure(type: ColumnType | undefined): string {
  if (typeof type !== 'object') return JSON.stringify(type)
  if ('list' in type) return `[${formatStructure(type.list)}]`
  return `{${[...type.struct].map(([name, member]) => `${JSON.stringify(name)}:${formatStructure(member)}`).join(',')}}`
}
