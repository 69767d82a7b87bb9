// The build runs this in an empty folder, to do once what would slow each start: it makes the empty store and the code cache.

import { copyFileSync, writeFileSync } from 'node:fs'
import { PassThrough } from 'node:stream'
import { withDatabase } from '../../datasets/store/attach.ts'
import { EMPTY_STORE, initialise } from '../../datasets/store/migrations.ts'
import type { Surroundings } from '../command.ts'
import { CODE_CACHE, loadBundle } from './load-bundle.ts'

const QUESTION = 'Is it a greeting?'
/** V8 compiles a function at its first call, so these are run before the code cache is saved. They send nothing. */
const CALLS = [
  ['judge', 'item.jsonl', '--ask', QUESTION, '--backend', 'mock'],
  ['check', 'item.jsonl', '--set', 'content', '--backend', 'mock'],
  ['grep', QUESTION, 'item.txt', '--backend', 'mock'],
  ['judge', 'item.jsonl', '--ask', QUESTION, '--backend', 'jev', '--dry-run'],
  ['sql', 'FROM runs'],
]

async function makeEmptyStore(): Promise<void> {
  await withDatabase('empty.duckdb', 'create', {}, (db) => initialise(db, '.'))
  copyFileSync('empty.duckdb', EMPTY_STORE)
}

async function saveCodeCache(): Promise<void> {
  const { script, commands } = loadBundle()
  const discarded = new PassThrough().resume() as unknown as Surroundings['stdout']
  const { env, stdin } = process
  const surroundings = { openStdin: () => stdin, stdout: discarded, stderr: discarded, env, cwd: process.cwd() }
  writeFileSync('item.jsonl', '{"text":"Hello"}\n')
  writeFileSync('item.txt', 'Hello\n')
  for (const args of CALLS) await commands.run(args, surroundings)
  writeFileSync(CODE_CACHE, script.createCachedData())
}

makeEmptyStore().then(saveCodeCache)
