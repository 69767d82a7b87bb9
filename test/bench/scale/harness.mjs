import { fork, spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
export const BIN = process.env.BOUNCER_BENCH_BIN ?? here('../../../bin/bouncer.cjs')
export const BARE = here('bare.mjs')

const folder = mkdtempSync(join(tmpdir(), 'bouncer-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
export const path = (name) => join(folder, name)
// On Linux `maxRSS` starts from the size of the process that forked this one.
const PEAK =
  process.platform === 'linux'
    ? "/VmHWM:\\s*(\\d+)/.exec(require('node:fs').readFileSync('/proc/self/status', 'utf8'))[1]"
    : 'process.resourceUsage().maxRSS'
writeFileSync(path('meter.cjs'), `process.on('exit', () => console.error('peak', ${PEAK}))`)

const WORDS = 'order refund parcel invoice meeting account delay thanks offer price update please today team'.split(' ')

/** No two are alike. */
export function textOf(index, bytes = 600) {
  let [text, state] = [`${index}`, index + 1]
  while (text.length < bytes) {
    state = (state * 48271) % 2147483647
    text += ` ${WORDS[state % WORDS.length]}${state % 7 ? '' : state % 9973}`
  }
  return text.slice(0, bytes)
}

export function writeItems(name, count, line = (id, text) => `{"id":"${id}","text":"${text}"}\n`, bytes = 600) {
  mkdirSync(join(path(name), '..'), { recursive: true })
  writeFileSync(path(name), '')
  for (let from = 0; from < count; from += 5000) {
    const indices = Array.from({ length: Math.min(5000, count - from) }, (_, at) => from + at)
    appendFileSync(path(name), indices.map((index) => line(`item-${index}`, textOf(index, bytes), index)).join(''))
  }
  return path(name)
}

/** Lends a loopback server. `seen()` gives its counts. */
export async function withServer(options, use) {
  const child = fork(here('server.mjs'), [JSON.stringify(options)])
  const [url] = await once(child, 'message')
  const seen = async () => child.send('seen') && (await once(child, 'message'))[0]
  try {
    return await use({ url, backend: `jev@${url}`, seen })
  } finally {
    child.disconnect()
  }
}

/** Wall clock from start to exit, and peak resident memory. */
export async function timed(script, args, home = 'home') {
  const started = Date.now()
  const env = { PATH: process.env.PATH, BOUNCER_HOME: path(home) }
  const child = spawn(process.execPath, ['--require', path('meter.cjs'), script, ...args], { env, cwd: folder })
  const read = async (stream) => Buffer.concat(await stream.toArray()).toString()
  const [stdout, stderr, [code]] = await Promise.all([read(child.stdout), read(child.stderr), once(child, 'close')])
  if (code !== 0 && !args.includes('--limit')) throw new Error(`${args.join(' ')} exited with ${code}: ${stderr}`)
  const MiB = Math.round(Number(/peak (\d+)\n$/.exec(stderr)?.[1]) / 1024)
  return { started, seconds: (Date.now() - started) / 1000, MiB, stdout, stderr }
}

export async function judge(input, backend, home, ...flags) {
  const run = await timed(BIN, ['judge', input, '--ask', 'Is it spam?', '--backend', backend, '--json', ...flags], home)
  const summary = JSON.parse(run.stdout)
  if (summary.judged !== summary.items || !summary.items) throw new Error(`not every item was judged: ${run.stdout}`)
  return { ...run, summary }
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

export const remove = (...names) => names.map((name) => rmSync(path(name), { recursive: true, force: true }))

/** Prints a row of the table. A miss fails the benchmark. */
export function row(name, measured, met) {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${name}: ${measured}`)
  if (!met) process.exitCode = 1
}
