// npm run bench -- [names] [--scale <share of the full sizes>]. Every figure is judged against another from the same run.
import { parseArgs } from 'node:util'
import * as engine from './scale/engine.mjs'
import * as learned from './scale/learned.mjs'
import * as limits from './scale/limits.mjs'
import * as memory from './scale/memory.mjs'
import * as workers from './scale/workers.mjs'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string', default: '1' } },
})
const benchmarks = { ...engine, ...learned, ...memory, ...limits, ...workers }
for (const name of positionals.length > 0 ? positionals : Object.keys(benchmarks)) {
  if (!benchmarks[name]) throw new Error(`no benchmark "${name}"; there are ${Object.keys(benchmarks).join(', ')}`)
  await benchmarks[name](Number(values.scale))
}
