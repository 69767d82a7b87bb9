// npm run bench -- [names] [--scale <share of the full sizes>]. Every figure is judged against another from the same run.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { findJgrep } from './find-jgrep.mjs'
import * as engine from './scale/engine.mjs'
import * as learned from './scale/learned.mjs'
import * as limits from './scale/limits.mjs'
import * as memory from './scale/memory.mjs'
import * as workers from './scale/workers.mjs'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string', default: '1' } },
})

/** It is a script with parts of its own, which `npm run bench:jgrep` can choose among. */
function jgrep(scale) {
  const script = fileURLToPath(new URL('jgrep.mjs', import.meta.url))
  if (spawnSync(process.execPath, [script, '--scale', scale], { stdio: 'inherit' }).status !== 0) process.exitCode = 1
}

const benchmarks = { ...engine, ...learned, ...memory, ...limits, ...workers, jgrep }
const names = positionals.length > 0 ? positionals : Object.keys(benchmarks)
const unknown = names.find((name) => !benchmarks[name])
if (unknown) throw new Error(`no benchmark "${unknown}"; there are ${Object.keys(benchmarks).join(', ')}`)
if (names.includes('jgrep')) findJgrep()
for (const name of names) await benchmarks[name](Number(values.scale))
