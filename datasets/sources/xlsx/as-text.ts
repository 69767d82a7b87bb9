import type { DocumentText } from '../documents/messages.ts'
import { findSheet } from './choose-sheet.ts'
import { NO_SAVED_VALUE, readRows } from './rows.ts'
import { readWorkbook } from './workbook.ts'

/** Streams the visible sheets, or the one that is `wanted`, as lines of tab-separated cells under each sheet's name. */
export function streamWorkbookText(path: string, wanted?: string): AsyncIterable<DocumentText> {
  return readWorkbook(path, async function* (workbook) {
    const { sheets } = workbook
    for (const sheet of wanted ? [findSheet(sheets, wanted)] : sheets.filter(({ isHidden }) => !isHidden)) {
      let heading = `Sheet: ${sheet.name}\n`
      for await (const { cells, uncalculated } of readRows(workbook, sheet)) {
        const values: unknown[] = []
        for (const [column, { value }] of cells) values[column] = value
        yield { text: `${heading}${values.join('\t')}\n`, lacks: uncalculated.length > 0 ? NO_SAVED_VALUE : undefined }
        heading = ''
      }
    }
  })
}
