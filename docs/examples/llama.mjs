import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'

const inClone = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url))

/** Starts llama.cpp with a small model on a free port, and fetches both the first time. */
export async function llamaServer(...flags) {
  execFileSync(inClone('.ci/get-llama'), { stdio: 'inherit' })
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  const model = ['-m', inClone('.ci/llama/SmolLM2-360M-Instruct.gguf'), '--alias', 'SmolLM2-360M-Instruct']
  const args = [...model, '--host', '127.0.0.1', '--port', port, '-c', '512', '-np', '1', ...flags]
  const child = spawn(inClone('.ci/llama/bin/llama-server'), args, { stdio: 'ignore' })
  await once(child, 'spawn')
  const url = `http://127.0.0.1:${port}`
  while (!(await fetch(`${url}/health`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null) throw new Error('llama-server could not serve the model')
    await sleep(200)
  }
  return { url, stop: () => void child.kill('SIGKILL') }
}
