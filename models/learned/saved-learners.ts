// Where saved learners are kept, and how they are named.

import { existsSync, readdirSync } from 'node:fs'
import { chmod, mkdir, readFile, stat } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { tryOrIgnore } from '../../util/files.ts'
import { localPath } from '../../util/local-path.ts'
import { toOneLine } from '../../util/terminal.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import { decodeLearner, LARGEST_BYTES, type SavedLearner } from './saved-file.ts'

const FOLDER = 'learners'
const EXTENSION = '.learner'
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,49}$/u

/** Gives the path of the learner with this name. Throws for a name that could lead out of its folder. */
export function locateLearner(home: string, name: string): string {
  if (typeof name !== 'string' || !NAME.test(name)) {
    throw new Error(
      `"${toOneLine(String(name), 80)}" cannot name a learner: use up to 50 letters, digits, "-", "_" and ".", and start with a letter or digit`,
    )
  }
  return resolve(home, FOLDER, name.normalize('NFC') + EXTENSION)
}

export async function writeLearner(path: string, bytes: Buffer): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
  // A replaced file keeps its mode, which a copy from elsewhere may have left open.
  if (existsSync(path)) await chmod(path, 0o600)
  await writeWholeFile(path, [bytes], 0o600)
}

/** `address` is a learner's name, or a path if it holds a slash. */
export async function readLearner(home: string, address: string): Promise<SavedLearner> {
  const isPath = /[/\\]/.test(address)
  const path = isPath ? localPath(address) : locateLearner(home, address)
  if (!existsSync(path)) throw new Error(isPath ? `there is no file ${path}` : describeMissing(home, address))
  const stats = await stat(path)
  if (!stats.isFile() || stats.size > LARGEST_BYTES) throw new Error(`${path} is not a saved learner's file`)
  return decodeLearner(await readFile(path), path)
}

function describeMissing(home: string, name: string): string {
  const files = tryOrIgnore(() => readdirSync(join(home, FOLDER))) ?? []
  const names = files.filter((file) => file.endsWith(EXTENSION)).map((file) => file.slice(0, -EXTENSION.length))
  const saved = names.length > 0 ? `the saved ones are ${names.sort().join(', ')}` : '"bouncer learn" saves one'
  return `no learner is named "${name}"; ${existsSync(name) ? `for the file, write learned@./${name}` : saved}`
}
