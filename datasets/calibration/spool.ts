import { join } from 'node:path'
import { writeWholeFile } from '../export/whole-file.ts'
import { toJson } from '../store/journal.ts'
import { ownedName } from '../store/owner.ts'
import { identifier, literal } from '../store/sql.ts'

const CHUNK = 256 * 1024

/** Writes rows to a scratch file, and gives the SQL that reads them back with these column types. */
export async function spool(
  scratch: string,
  rows: AsyncIterable<object>,
  columns: Record<string, string>,
): Promise<string> {
  async function* chunks(): AsyncGenerator<string> {
    let text = ''
    for await (const row of rows) {
      text += `${toJson(row)}\n`
      if (text.length < CHUNK) continue
      yield text
      text = ''
    }
    yield text
  }
  const path = join(scratch, ownedName('spool'))
  await writeWholeFile(path, chunks())
  const types = Object.entries(columns).map(([name, type]) => `${identifier(name)}: ${literal(type)}`)
  return `read_json(${literal(path)}, format = 'newline_delimited', columns = {${types.join(', ')}})`
}
