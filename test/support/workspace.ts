import { spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { inject, onTestFinished } from 'vitest'
import { inProcess, isFree } from './in-process.ts'
import { systemOne } from './system-one.ts'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const BIN = join(ROOT, 'bin/bouncer.cjs')

export const jsonl = (rows) => rows.map((row) => `${typeof row === 'string' ? row : JSON.stringify(row)}\n`).join('')
export const messages = (n) => Array.from({ length: n }, (_, i) => ({ id: `m${i}`, text: `message ${i}` }))

/** The hooks have bundles of their own, and `openrouter` hands over its terminal. */
const OWN_PROCESS = ['doctor', 'pretooluse', 'event', 'stop', 'session-start', 'openrouter']
const FOREIGN = /^(BOUNCER|TYPESAFE|CLAUDE|COPILOT|ANTHROPIC|OPENAI|AZURE_OPENAI|GEMINI|GOOGLE|OPENROUTER|OLLAMA)_/
const inherited = Object.entries(process.env).filter(([name]) => !FOREIGN.test(name))

const withJson = (args, ended) => ({
  ...ended,
  json: args.includes('--json') && ended.stdout ? JSON.parse(ended.stdout) : undefined,
})

/** A folder to run the command in, with a data folder of its own and none of the caller's keys. */
export function workspace(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'bouncer-')))
  const home = join(dir, '.home')
  // `install` and `doctor` must not reach the settings of whoever runs the tests.
  const agents = { CODEX_HOME: join(dir, 'codex'), GEMINI_CLI_HOME: dir, COPILOT_HOME: join(dir, 'copilot') }
  const env = { ...Object.fromEntries(inherited), ...agents, BOUNCER_HOME: home }
  // A hook that judges in the background may still be writing, and only this form lists the folder again on a retry.
  onTestFinished(() => rm(dir, { recursive: true, force: true, maxRetries: 5 }))

  const path = (name) => join(dir, name)
  const read = (name) => readFileSync(path(name), 'utf8')
  function write(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true })
    writeFileSync(path(name), Array.isArray(content) ? jsonl(content) : content)
  }
  for (const [name, content] of Object.entries(files)) write(name, content)

  function start(args, options = {}) {
    const [command, ...rest] = [...(options.prefix ?? []), process.execPath, options.bin ?? BIN, ...args]
    const child = spawn(command, rest, { cwd: options.cwd ?? dir, env: { ...env, ...options.env } })
    onTestFinished(() => void child.kill('SIGKILL'))
    const running = { child, stdout: '', stderr: '', done: undefined }
    child.stdout.setEncoding('utf8').on('data', (text) => {
      running.stdout += text
    })
    child.stderr.setEncoding('utf8').on('data', (text) => {
      running.stderr += text
    })
    child.stdin.on('error', () => {})
    if (!options.keepStdin) child.stdin.end(options.input)
    running.done = new Promise((resolve) =>
      child.on('close', (code) => resolve(withJson(args, { code, stdout: running.stdout, stderr: running.stderr }))),
    )
    return running
  }
  /** A unit test's command runs in this process where it can. `start` always gives it one of its own. */
  async function run(args, options = {}) {
    const isApart = inject('ownProcesses') || OWN_PROCESS.includes(args[0]) || options.prefix || options.bin
    if (isApart || !isFree()) return start(args, options).done
    return withJson(args, await inProcess(args, { cwd: dir, ...options, env: { ...env, ...options.env } }))
  }

  async function sql(query) {
    const { code, stdout, stderr } = await run(['sql', query, '--format', 'json'])
    if (code !== 0) throw new Error(stderr)
    return JSON.parse(stdout)
  }
  return { dir, home, env, path, read, write, start, run, sql }
}

export async function until(condition) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 5))
}

/** A workspace with a loopback server, and `judge` set to ask it one question. */
export async function judging(files, handle) {
  const space = workspace(files)
  const server = await systemOne(handle)
  const args = (...rest) => ['judge', ...rest, '--ask', 'Is it spam?', '--backend', server.backend, '--json']
  return { ...space, server, args, judge: (...rest) => space.run(args(...rest)) }
}
