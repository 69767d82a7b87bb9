import type { Questions } from '../../../policy/types.ts'
import { type Fields, isEmpty } from '../../../util/fields.ts'
import { listSpellings } from '../../calibrate/scoring/columns.ts'

type LabelReader = (labels: Fields, place: string) => [question: string, label: string][]

/** Reads an item's labels as people write them, as `labelSql` does in the store. Throws for one that is no label. */
export function createLabelReader(questions: Questions): LabelReader {
  const loosen = (text: string): string => text.trim().toLowerCase()
  const tables = Object.entries(questions).map(([name, question]) => {
    const spellings = listSpellings(question)
    const loose = spellings.flatMap(([label, texts]) => texts.map((text): [string, string] => [loosen(text), label]))
    return { name, exact: new Set(spellings.map(([label]) => label)), loose: new Map(loose.reverse()) }
  })
  return (labels, place) =>
    tables.flatMap(({ name, exact, loose }): [string, string][] => {
      const written = String(labels[name]).trim()
      if (!Object.hasOwn(labels, name) || isEmpty(labels[name]) || written === '') return []
      const label = exact.has(written) ? written : loose.get(loosen(written))
      if (label === undefined) throw new Error(`${place}: its label for "${name}" is none of the question's labels`)
      return [[name, label]]
    })
}
