// The real Ollama server. Its default window is lowered from 4,096 tokens, so that a short item passes it.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { rowsOf } from '../support/cascade.ts'
import { systemOne } from '../support/system-one.ts'
import { ROOT, workspace } from '../support/workspace.ts'

const OLLAMA = join(ROOT, '.ci/ollama/bin/ollama')
const DEFAULT_WINDOW = 64
const TEXT = `p=0.5 ${'Buy cheap pills now. '.repeat(16)}`
/** Threads that wait for each other are very slow on a busy machine. */
const MODELFILE = `FROM ${join(ROOT, '.ci/llama/SmolLM2-360M-Instruct.gguf')}
PARAMETER num_thread 1
PARAMETER temperature 0
`

let home
let server
let url

async function findFreePort() {
  const listener = createServer().listen(0, '127.0.0.1')
  await once(listener, 'listening')
  const { port } = listener.address()
  await once(listener.close(), 'close')
  return port
}

beforeAll(async () => {
  home = mkdtempSync(join(tmpdir(), 'ollama-'))
  url = `http://127.0.0.1:${await findFreePort()}`
  const env = { HOME: home, OLLAMA_HOST: url, OLLAMA_NO_CLOUD: '1', OLLAMA_CONTEXT_LENGTH: String(DEFAULT_WINDOW) }
  server = spawn(OLLAMA, ['serve'], { env, stdio: 'ignore' })
  await once(server, 'spawn')
  await vi.waitFor(() => fetch(url), { timeout: 60_000 })
  writeFileSync(join(home, 'Modelfile'), MODELFILE)
  await promisify(execFile)(OLLAMA, ['create', 'smol'], { env, cwd: home })
})

afterAll(async () => {
  if (server?.kill()) await once(server, 'exit')
  rmSync(home, { recursive: true, force: true })
})

async function reask(text, { model = 'smol', options = {} } = {}) {
  const space = workspace({ 'in.jsonl': rowsOf(text) })
  const judge = ['judge', 'in.jsonl', '--ask', 'Is it spam?', '--backend', (await systemOne()).backend, '--blind']
  const reasoning = ['--reasoning', `ollama@${url}`, '--reasoning-model', model, '--out', 'out.jsonl', '--json']
  const env = { BOUNCER_REASONING_EXTRA_BODY: JSON.stringify({ options }) }
  const ended = await space.run([...judge, ...reasoning], { env })
  return { ...ended, readRow: () => JSON.parse(space.read('out.jsonl')) }
}

test('the server, left to its defaults, cuts a long prompt and reports success', async () => {
  const body = {
    model: 'smol',
    stream: false,
    messages: [{ role: 'user', content: TEXT }],
    options: { num_predict: 1 },
  }
  const response = await fetch(`${url}/api/chat`, { method: 'POST', body: JSON.stringify(body) })
  expect(response.status).toBe(200)
  expect((await response.json()).prompt_eval_count).toBe(DEFAULT_WINDOW)
})

test('the same item is read whole', async () => {
  const { json, readRow } = await reask(TEXT)
  expect(json.reasoning.input_tokens).toBeGreaterThan(2 * DEFAULT_WINDOW)
  expect(readRow()).toMatchObject({ status: 'ok' })
})

test('an item that the window cannot hold is incomplete', async () => {
  const text = `p=0.5 ${'Unquestionably inexpensive pharmaceuticals. '.repeat(90)}`
  const { readRow } = await reask(text, { options: { num_ctx: 384 } })
  expect(readRow()).toMatchObject({ answered_by: 'reasoning', status: 'incomplete' })
})

test('a model that was never pulled stops the run, and is named', async () => {
  const { json, stdout, stderr } = await reask(TEXT, { model: 'absent' })
  expect(json.stopped_because).toBe('invalid_request')
  expect(stdout + stderr).toContain("model 'absent' not found")
})

test('a reply that would push the prompt out of the window is no answer', async () => {
  const { readRow } = await reask(TEXT, { options: { num_ctx: 192 } })
  expect(readRow().reasoning.error.message).toContain('fills the window')
})
