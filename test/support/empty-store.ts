// Running the migrations takes a third of a second, and most tests begin with no store. So each worker runs them once,
// and its later stores start as copies of that file. A command in a process of its own always runs them.
import { randomUUID } from 'node:crypto'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Store } from '../../datasets/store/store.ts'

const { createEmpty } = Store.prototype
if (!createEmpty) throw new Error('Store.createEmpty is gone; update test/support/empty-store.ts')
let template

Store.prototype.createEmpty = async function () {
  if (!template) {
    const migrated = await createEmpty.call(this)
    template = { bytes: readFileSync(migrated), mode: statSync(migrated).mode }
    return migrated
  }
  const copy = join(this.scratch, randomUUID())
  writeFileSync(copy, template.bytes, { mode: template.mode })
  return copy
}
