// npm run bench:jgrep -- [one] [instant] [slow] [--scale <share of the full sizes>]
// Times Bouncer and jgrep (`pip install jev-grep`) from start to exit, on one loopback server and with default flags.
// $JGREP is jgrep's path, where it is not on the PATH. No text is asked about twice, so neither answers from its cache.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { findJgrep } from './find-jgrep.mjs'
import { BIN, path, row, textOf, withServer } from './scale/harness.mjs'

const JGREP = findJgrep()
const QUESTION = 'Is it spam?'
/** Enough that each command meets the fold of the journals that its earlier calls left. */
const ROUNDS = 40
const MANY_ROUNDS = 3

/** Each gives a program and its arguments. */
const COMMANDS = {
  jgrep: ({ lines }) => [JGREP, 'spam', lines],
  grep: ({ lines, backend }) => [process.execPath, BIN, 'grep', QUESTION, lines, '--backend', backend],
  judge: ({ records, backend }) => [process.execPath, BIN, 'judge', records, '--ask', QUESTION, '--backend', backend],
  check: ({ records, backend }) => [process.execPath, BIN, 'check', records, '--set', 'content', '--backend', backend],
}
/** The exit statuses that are results: for jgrep 1 is no match, and for Bouncer 3 and 4 are verdicts. */
const isResult = (name, code) => (name === 'jgrep' ? [0, 1] : [0, 3, 4]).includes(code)

let textsWritten = 0

function writeNewTexts(count) {
  const texts = Array.from({ length: count }, () => textOf(textsWritten++, 200))
  const files = { lines: path('items.txt'), records: path('items.jsonl') }
  writeFileSync(files.lines, texts.map((text) => `${text}\n`).join(''))
  writeFileSync(files.records, texts.map((text) => `${JSON.stringify({ text })}\n`).join(''))
  return files
}

/** Gives the milliseconds of one call. The server's count shows that every item was sent. */
async function timeCall(name, count, home, { url, backend, seen }) {
  const [program, ...args] = COMMANDS[name]({ ...writeNewTexts(count), backend })
  const env = {
    PATH: process.env.PATH,
    HOME: path(home),
    JEV_GATEWAY_URL: `${url}/v1/systemone`,
    JEV_GATEWAY_API_KEY: 'made-up',
  }
  const before = (await seen()).requests
  const started = performance.now()
  const child = spawn(program, args, { env, cwd: path('.'), stdio: ['ignore', 'ignore', 'pipe'] })
  const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'close')])
  const ms = performance.now() - started
  const sent = (await seen()).requests - before
  if (!isResult(name, code) || sent !== count)
    throw new Error(`${name} sent ${sent} of ${count} items, and exited with ${code}: ${stderr.join('')}`)
  return ms
}

/** The commands take turns, so that a change in the machine's load touches all alike. Each has one home throughout. */
function timeInTurns(names, { count, rounds, latency }) {
  return withServer({ latency, readsQuestions: true }, async (server) => {
    const times = Object.fromEntries(names.map((name) => [name, []]))
    for (let round = 0; round < rounds; round++)
      for (const name of names) times[name].push(await timeCall(name, count, `${name}-${count}`, server))
    return times
  })
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

async function one(scale) {
  const { jgrep, ...own } = await timeInTurns(Object.keys(COMMANDS), { count: 1, rounds: ROUNDS * scale })
  for (const [name, times] of Object.entries(own)) {
    const share = median(jgrep) / median(times)
    const measured =
      `${share.toFixed(2)} of jgrep's speed (medians of ${median(times).toFixed(0)} and ${median(jgrep).toFixed(0)} ms); ` +
      `${(mean(jgrep) / mean(times)).toFixed(2)} by the mean; the slowest call took ${Math.max(...times).toFixed(0)} ms`
    row(`one item with ${name}`, measured, share >= 0.7)
  }
}

async function compareMany(count, latency) {
  const { jgrep, grep } = await timeInTurns(['jgrep', 'grep'], { count, latency, rounds: MANY_ROUNDS })
  const perSecond = (times) => Math.round((1000 * count) / median(times))
  const ratio = median(jgrep) / median(grep)
  const measured = `${ratio.toFixed(1)} times jgrep's speed (${perSecond(grep)} and ${perSecond(jgrep)} a second)`
  row(`${count} items at ${latency} ms a call`, measured, ratio >= 1)
}

const benchmarks = {
  one,
  instant: (scale) => compareMany(10_000 * scale, 0),
  slow: (scale) => compareMany(3000 * scale, 300),
}
const options = { scale: { type: 'string', default: '1' } }
const { values, positionals } = parseArgs({ allowPositionals: true, options })
for (const name of positionals.length > 0 ? positionals : Object.keys(benchmarks)) {
  if (!benchmarks[name]) throw new Error(`no benchmark "${name}"; there are ${Object.keys(benchmarks).join(', ')}`)
  await benchmarks[name](Number(values.scale))
}
