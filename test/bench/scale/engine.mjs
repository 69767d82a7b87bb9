import { execFileSync } from 'node:child_process'
import { appendFileSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { DuckDBInstance } from '@duckdb/node-api'
import { BARE, BIN, judge, median, path, remove, row, textOf, timed, withServer, writeItems } from './harness.mjs'

const MOST_MIB = 512
const EVERYTHING = ['--out', path('out.jsonl'), '--manifest', path('manifest.json')]
const shown = ({ seconds, MiB }) => `${seconds.toFixed(1)} s, ${MiB} MiB`

export async function rate(scale) {
  const items = 100_000 * scale
  const input = writeItems('small.jsonl', items)
  await withServer({}, async ({ url, backend }) => {
    const pairs = []
    for (let turn = 0; turn < 3; turn++) {
      const [bare, own] = [await timed(BARE, [input, url, 128]), await judge(input, backend, 'rate', ...EVERYTHING)]
      pairs.push({ ratio: bare.seconds / own.seconds, bare: items / bare.seconds, own: items / own.seconds })
      remove('rate')
    }
    const [ratio, bare, own] = ['ratio', 'bare', 'own'].map((key) => median(pairs.map((pair) => pair[key])))
    row(
      'rate against a bare loop',
      `${ratio.toFixed(2)} (${Math.round(own)} and ${Math.round(bare)} a second)`,
      ratio >= 0.55,
    )
  })
}

export async function million(scale) {
  const [small, large] = [writeItems('small.jsonl', 100_000 * scale), writeItems('large.jsonl', 1_000_000 * scale)]
  await withServer({}, async ({ backend }) => {
    const [tenth, whole] = [
      await judge(small, backend, 'tenth', ...EVERYTHING),
      await judge(large, backend, 'whole', ...EVERYTHING),
    ]
    const [memory, time] = [whole.MiB / tenth.MiB, whole.seconds / tenth.seconds]
    row(
      'memory at a million',
      `${whole.MiB} MiB, ${memory.toFixed(2)} times ${tenth.MiB}`,
      whole.MiB <= MOST_MIB && memory <= 1.5,
    )
    row(
      'time at a million',
      `${whole.seconds.toFixed(0)} s, ${time.toFixed(1)} times ${tenth.seconds.toFixed(1)}`,
      time <= 12,
    )
  })
  const readers = {
    sql: ['sql', 'SELECT verdict, count(*), avg(p) FROM judgments JOIN answers USING (run_id, seq) GROUP BY ALL'],
    'sql, latest': ['sql', 'SELECT verdict, count(*) FROM latest GROUP BY ALL'],
    status: ['status'],
    report: ['report', '--out', path('report.html')],
  }
  for (const [name, args] of Object.entries(readers)) {
    const run = await timed(BIN, args, 'whole')
    const size = name === 'report' ? `, a page of ${(statSync(path('report.html')).size / 1e6).toFixed(1)} MB` : ''
    row(`${name} over a million`, shown(run) + size, run.seconds < 1.5)
  }
  remove('tenth', 'whole', 'large.jsonl')
}

export async function resume(scale) {
  const [items, done] = [1_000_000 * scale, 900_000 * scale]
  const input = writeItems('large.jsonl', items)
  const fresh = await judge(input, 'mock', 'resume', '--limit', done)
  const size = () => statSync(path('resume/bouncer.duckdb')).size
  const before = size()
  const again = await judge(input, 'mock', 'resume', '--limit', done)
  const progress = again.seconds < 10 || / of .*\/s/.test(again.stderr)
  row(
    'resuming 900,000',
    `${shown(again)}, against ${shown(fresh)} on mock`,
    again.seconds <= fresh.seconds && progress && again.MiB <= MOST_MIB,
  )
  row(
    'store after the rerun',
    `${(size() / before).toFixed(2)} times ${Math.round(before / 1e6)} MB`,
    size() < 1.5 * before,
  )
  remove('resume', 'large.jsonl')
}

export async function sources(scale, only = process.env.BOUNCER_BENCH_SOURCE) {
  const [items, bytes] = [250_000 * scale, 4000]
  const makers = {
    folder() {
      for (let index = 0; index < 200_000 * scale; index++) {
        if (index === 0) mkdirSync(path('folder'))
        writeFileSync(path(`folder/${index}.txt`), textOf(index))
      }
    },
    'big.json': () =>
      appendFileSync(
        writeItems('big.json', items, (id, text, at) => `${at ? ',' : '['}{"id":"${id}","text":"${text}"}`, bytes),
        ']',
      ),
    'big.csv': () => writeItems('big.csv', items, (id, text, at) => `${at ? '' : 'id,text\n'}${id},"${text}"\n`, bytes),
    'big.parquet': () => parquet('big.parquet', ', ROW_GROUP_SIZE 2048'),
    // DuckDB's own default for long text is pages of 100 MB, which a reader must hold whole.
    'huge-pages.parquet': () => parquet('huge-pages.parquet', ''),
  }
  async function parquet(name, options) {
    const from = writeItems('big.jsonl', items, undefined, bytes)
    const engine = await DuckDBInstance.create()
    await (await engine.connect()).run(`COPY (FROM '${from}') TO '${path(name)}' (COMPRESSION uncompressed${options})`)
    engine.closeSync()
    remove('big.jsonl')
  }
  for (const [name, make] of Object.entries(makers).filter(([name]) => !only || name.match(only))) {
    await make()
    // Or the run would wait for the input to be written out.
    execFileSync('sync')
    await withServer({}, async ({ backend, seen }) => {
      const run = await judge(path(name), backend, 'source', ...EVERYTHING)
      const first = ((await seen()).first - run.started) / 1000
      row(name, `first request in ${first.toFixed(1)} s; ${shown(run)}`, first <= 2 && run.MiB <= MOST_MIB)
    })
    remove(name, 'source')
  }
}
