// Time and peak memory of `calibrate --from` on a stored run, as ratios between a run and one ten times its size.
// npm run bench:rescore -- [--answers <n>]
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { judge } from '../../dist/index.js'

const { answers } = parseArgs({ options: { answers: { type: 'string', default: '1000000' } } }).values
const bin = fileURLToPath(new URL('../../bin/bouncer.cjs', import.meta.url))

/** Every probability differs, which is the hard case for ranking. */
const scripted = {
  name: 'scripted',
  model: 'scripted',
  ask: async ({ state }) => ({ model: 'scripted', answers: { answer: { p: JSON.parse(state).p } } }),
}

function* items(n) {
  for (let at = 0; at < n; at++) {
    const p = (at * Math.SQRT2) % 1
    yield { id: `item-${at}`, p, label: (at * Math.PI) % 1 < p }
  }
}

async function rescore(n) {
  const home = mkdtempSync(join(tmpdir(), 'bouncer-bench-'))
  try {
    for await (const _ of judge(items(n), { ask: 'Is it?', backend: scripted, home }));
    const meter = join(home, 'meter.cjs')
    writeFileSync(meter, "process.on('exit', () => console.error(process.resourceUsage().maxRSS))")
    const args = ['--require', meter, bin, 'calibrate', '--from', 'last', '--suggest', '--json']
    const started = performance.now()
    const { stdout, stderr } = spawnSync(process.execPath, args, {
      env: { BOUNCER_HOME: home },
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    })
    const seconds = (performance.now() - started) / 1000
    if (JSON.parse(stdout).questions?.answer.n !== n) throw new Error(`not every answer was scored: ${stderr}`)
    return {
      answers: n,
      seconds: Number(seconds.toFixed(1)),
      MiB: Math.round(Number(/\d+$/.exec(stderr.trim())) / 1024),
    }
  } finally {
    rmSync(home, { recursive: true, force: true })
  }
}

const [small, large] = [await rescore(Math.round(answers / 10)), await rescore(Number(answers))]
const ratio = Object.fromEntries(Object.keys(small).map((key) => [key, Number((large[key] / small[key]).toFixed(1))]))
console.table({ small, large, ratio })
