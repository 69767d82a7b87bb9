// The build runs this in an empty folder. V8 compiles a function at its first call, so the commands that must start
// quickly are run before the code cache is saved. Nothing is sent anywhere.
import { writeFileSync } from 'node:fs'
import { PassThrough } from 'node:stream'
import type { Surroundings } from '../command.ts'
import { CODE_CACHE, loadBundle } from './load-bundle.ts'

const QUESTION = 'Is it a greeting?'
const CALLS = [
  ['sql', 'FROM runs'],
  ['judge', 'item.jsonl', '--ask', QUESTION, '--backend', 'mock'],
  ['check', 'item.jsonl', '--set', 'content', '--backend', 'mock'],
  ['grep', QUESTION, 'item.txt', '--backend', 'mock'],
  ['judge', 'item.jsonl', '--ask', QUESTION, '--backend', 'jev', '--dry-run'],
]

async function warmUp(): Promise<void> {
  const { script, commands } = loadBundle()
  const discarded = new PassThrough().resume() as unknown as Surroundings['stdout']
  const { env, stdin } = process
  const surroundings = { openStdin: () => stdin, stdout: discarded, stderr: discarded, env, cwd: process.cwd() }
  writeFileSync('item.jsonl', '{"text":"Hello"}\n')
  writeFileSync('item.txt', 'Hello\n')
  for (const args of CALLS) await commands.run(args, surroundings)
  writeFileSync(CODE_CACHE, script.createCachedData())
}

warmUp()
